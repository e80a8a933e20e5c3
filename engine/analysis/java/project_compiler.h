#pragma once

#include "engine/analysis/java/java_project.h"
#include "engine/jvm/compiler.h"

namespace duel {

/// The folders of compiled classes, below one that all of an analysis's JVMs share.
struct ClassFolders {
    QString root{};

    QString plain() const { return root + "/plain"; }
    QString switched() const { return root + "/switched"; }
    QString tests() const { return root + "/tests"; }
    QString support() const { return root + "/support"; }
};

struct UnitProblem {
    int unit = -1;
    int position = 0;
    int line = 0;
    QString report{}; ///< With the file's path and the line.
};

struct ProjectUnit {
    QString path{};
    QString text{};
    QString out{};  ///< The folder for its classes, if they are wanted.
    QString tree{}; ///< The file for its syntax tree. If any unit has one, no classes are written.
    DUEL_JSON(path, text, out, tree)
};

/// One job's compiler, in a JVM of its own that starts on first use.
class ProjectCompiler {
public:
    /// The copy and the project must outlive this.
    ProjectCompiler(const ScratchCopy& copy, const JavaProject& project, const ClassFolders& folders);

    /// `against` are class folders. Throws `EngineError` if the compiler fails.
    std::vector<UnitProblem> compile(const std::vector<ProjectUnit>& units, const QStringList& against,
                                     const std::stop_token& stop);

private:
    const JavaProject& project_;
    Worker worker_;
};

} // namespace duel
