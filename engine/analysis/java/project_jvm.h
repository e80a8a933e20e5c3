#pragma once

#include "engine/analysis/java/java_project.h"
#include "engine/analysis/java/project_messages.h"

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

/// One job's JVM, in its own copy of the project. It starts on first use, and again after it has ended.
class ProjectJvm {
public:
    /// The project must outlive this.
    ProjectJvm(std::unique_ptr<ScratchCopy> copy, const JavaProject& project, ClassFolders folders);

    /// `against` are class folders. Throws `EngineError` if the compiler fails.
    std::vector<UnitProblem> compile(const std::vector<ProjectUnit>& units, const QStringList& against,
                                     const std::stop_token& stop);

    struct Reply {
        enum class Kind { Answered, TimedOut, Died };

        Kind kind = Kind::Answered;
        ProjectRunOutput output{};
        bool leftFiles = false;
    };

    /// Runs tests, and puts back the files that they changed. It fills in `folders` and `libraries`.
    Reply run(ProjectRunInput input, std::chrono::milliseconds limit, const std::stop_token& stop);

    void retire() { worker_.retire(); }

private:
    std::unique_ptr<ScratchCopy> copy_;
    const JavaProject& project_;
    ClassFolders folders_;
    Worker worker_;
    bool leftFiles_ = false;
};

} // namespace duel
