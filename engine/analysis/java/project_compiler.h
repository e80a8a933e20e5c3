#pragma once

#include "engine/analysis/java/java_project.h"
#include "engine/jvm/compiler.h"

namespace duel {

/// The folders of compiled classes, below one that all of an analysis's JVMs share.
struct ClassFolders {
    QString root{};

    QString plain(int set) const { return root + "/plain" + QString::number(set); }
    QString switched(int set) const { return root + "/switched" + QString::number(set); }
    /// The source of the class that the switches call.
    QString stub() const { return root + "/stub"; }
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
    QString tree{}; ///< The file for its syntax tree, if that is wanted.
    DUEL_JSON(path, text, tree)
};

/// One job's compiler, in a JVM of its own that starts on first use.
class ProjectCompiler {
public:
    /// The copy and the project must outlive this.
    ProjectCompiler(const ScratchCopy& copy, const JavaProject& project, ClassFolders folders);

    /// Compiles sources of a set as its build would, against the plain classes and the folder `out`. With no `out`, it
    /// only writes trees. Throws `EngineError` if the compiler fails.
    std::vector<UnitProblem> compile(int set, std::vector<ProjectUnit> units, const QString& out,
                                     const std::stop_token& stop);

private:
    const JavaProject& project_;
    QString root_;
    ClassFolders folders_;
    Worker worker_;
};

} // namespace duel
