#pragma once

#include "engine/analysis/java/project_messages.h"
#include "engine/analysis/scratch_copy.h"
#include "engine/jvm/installation.h"

namespace duel {

/// A `Quick` JVM starts and warms up sooner, and refuses at once when a mutant asks for gigabytes. A `Large` one has
/// the usual heap and optimising compiler, for tests that compute or allocate much.
enum class JvmSize { Quick, Large };

/// One job's JVMs, in its own copy of the project. Each starts on first use, and again after it has ended.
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

    /// Runs tests, and puts back the files that they changed. It fills in `classPath`, `filter` and `filesWereReset`.
    /// An `Ordinary` run gets a new JVM of its own.
    Reply run(ProjectRunInput input, JvmSize size, std::chrono::milliseconds limit, const std::stop_token& stop);

    void retire();

private:
    Command commandFor(JvmSize size, const QStringList& lastArguments) const;
    Command workerCommand(JvmSize size) const;
    Reply runByClass(const ProjectRunInput& input, JvmSize size, std::chrono::milliseconds limit,
                     const std::stop_token& stop);
    Reply runInOneJvm(ProjectRunInput input, JvmSize size, std::chrono::milliseconds limit,
                      const std::stop_token& stop);
    std::optional<ProjectRunOutput> runOrdinary(ProjectRunInput input, JvmSize size, std::chrono::milliseconds limit,
                                                const std::stop_token& stop);

    ScratchCopy copy_;
    SuiteSetup setup_;
    QString work_;
    JavaInstallation java_;
    Worker quick_;
    Worker large_;
    std::set<JvmSize> unawareOfReset_; ///< Those that have not run since files were put back.
};

} // namespace duel
