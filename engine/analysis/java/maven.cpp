#include "engine/analysis/java/maven.h"

#include "engine/base/tr.h"

#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>

namespace duel {
namespace {

/// The compiler plugin prints its settings even when told to skip its work. Unlike the dependency plugin, it is in the
/// repository of anyone who has built the project.
QString mavenLog(const ScratchCopy& copy, const QString& maven, const QString& repository,
                 const std::stop_token& stop) {
    constexpr std::chrono::minutes limit{5};
    Command command = copy.command(maven, {"-B", "-o", "-X", "-Dmaven.repo.local=" + repository,
                                           // Take an artifact whichever mirror it came from.
                                           "-Daether.enhancedLocalRepository.trackingFilename=none",
                                           "-Dmaven.main.skip", "-Dmaven.test.skip", "test-compile"});
    command.environment.removeIf(
        [](const QString& each) { return each.startsWith("MAVEN_OPTS=") || each.startsWith("LC_ALL="); });
    command.environment << "MAVEN_OPTS=-XX:TieredStopAtLevel=1 -XX:+UseSerialGC"
                        << "LC_ALL=C.UTF-8";
    command.keptBytes = 16 << 20;
    Child child(command);
    child.wait(std::chrono::steady_clock::now() + limit, stop);
    return child.finish();
}

} // namespace

MavenAnswer askMaven(ScratchCopy& copy, const std::stop_token& stop) {
    static const QRegularExpression classPath(R"(\(f\) (?:testPath|classpathElements) = \[(.*)\])");
    static const QRegularExpression encoding(R"(\(f\) encoding = ([\w-]+))");
    static const QRegularExpression error(R"(\[ERROR\] (.*))");
    const QString maven = QStandardPaths::findExecutable("mvn");
    if (maven.isEmpty())
        return {.failure = Tr::tr("mvn is not on the PATH.")};
    QString failure;
    // Debian's packages install their jars into a repository of their own.
    const QStringList ofSystem =
        QStandardPaths::locateAll(QStandardPaths::GenericDataLocation, "maven-repo", QStandardPaths::LocateDirectory);
    for (const QString& repository : QStringList{QDir::home().filePath(".m2/repository")} + ofSystem) {
        if (!QFileInfo(repository).isDir())
            continue;
        const QString log = mavenLog(copy, maven, repository, stop);
        copy.reset();
        const QString settings = log.section(":testCompile' with", 1, 1);
        if (const QRegularExpressionMatch found = classPath.match(settings); found.hasMatch()) {
            QStringList entries = found.captured(1).split(", ", Qt::SkipEmptyParts);
            entries.removeIf(
                [&](const QString& each) { return each.startsWith(copy.root()) && !each.endsWith(".jar"); });
            return {entries, encoding.match(settings).captured(1)};
        }
        if (failure.isEmpty())
            failure = log.contains(error) ? error.match(log).captured(1) : log.section('\n', -1);
    }
    return {.failure = failure.isEmpty() ? Tr::tr("Maven has no local repository yet.") : failure};
}

} // namespace duel
