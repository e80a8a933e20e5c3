#pragma once

#include "engine/analysis/java/project_messages.h"
#include "engine/analysis/scratch_copy.h"
#include "engine/jvm/installation.h"

namespace duel {

/// One job's JVM, in its own copy of the project. It starts on first use, and again after it has ended.
class ProjectJvm {
public:
    /// `work` is the folder that holds the compiled classes.
    ProjectJvm(const AnalysisOptions& options, SuiteSetup setup, QString work, const std::stop_token& stop);

    struct Reply {
        enum class Kind { Answered, TimedOut, Died };

        Kind kind = Kind::Answered;
        ProjectRunOutput output{};
        bool leftFiles = false;
    };

    /// Runs tests, and puts back the files that they changed. It fills in `classPath` and `filter`. An `Ordinary` run
    /// gets a new JVM of its own.
    Reply run(ProjectRunInput input, std::chrono::milliseconds limit, const std::stop_token& stop);

    void retire() { worker_.retire(); }

private:
    Command commandFor(const QStringList& lastArguments) const;
    std::optional<ProjectRunOutput> runOrdinary(ProjectRunInput input, std::chrono::milliseconds limit,
                                                const std::stop_token& stop);

    ScratchCopy copy_;
    SuiteSetup setup_;
    QString work_;
    JavaInstallation java_;
    Worker worker_;
    bool leftFiles_ = false;
};

} // namespace duel
