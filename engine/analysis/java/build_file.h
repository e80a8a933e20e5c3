#pragma once

#include <QStringList>

namespace duel {

/// What a project's `pom.xml` or Gradle script says, as far as that can be read without running it. Folders are from
/// the project's, and need not exist.
struct BuildFile {
    QString module = "."; ///< Where the build file is, and the tests run.
    bool isMaven = false;
    bool hasDependencies = false; ///< Only for Maven, which may also inherit them.
    QString sources = "src/main/java";
    QString tests = "src/test/java";
    QStringList resources{"src/test/resources", "src/main/resources"};
    QString encoding{};
    QStringList jvmArguments{};
};

/// The usual layout if there is no such file. A build whose code is all in one module is read as that module. Throws
/// `InputError` for a `pom.xml` that is no XML.
BuildFile readBuildFile(const QString& project);

} // namespace duel
