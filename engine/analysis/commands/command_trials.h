#pragma once

#include "engine/analysis/run.h"
#include "engine/analysis/scratch_copy.h"

#include <set>

namespace duel {

struct CommandVerdict {
    MutantStatus status = MutantStatus::Pending;
    QString reason{};
    QString output{}; ///< Of the tests.
};

/// Builds and tests a project by its own commands, with one scratch copy for each job. Every trial starts from the
/// project as the user has it, so no verdict depends on the mutants before it.
class CommandTrials {
public:
    /// The rest of the commands, and the timeout, are the run's. The commands also see `readable`.
    CommandTrials(const AnalysisRun& run, QString testCommand, QStringList readable = {});

    /// Runs the unchanged code in as many copies at once as `mutants` will use, and takes the time limits from that.
    /// `sources` are the files that will be mutated. Throws `InputError`, with the output, if the build or the tests
    /// fail.
    void checkUnchanged(const std::map<QString, QByteArray>& sources, int mutants);

    /// Tries the project with one file replaced. It takes the arguments of a task of `AnalysisRun::inParallel`.
    CommandVerdict judge(const QString& path, const QByteArray& mutant, int job, const std::stop_token& stop);

    /// Builds the unchanged project and tests it once more, with more variables in the environment and with `folder`
    /// writable. Returns whether the tests passed.
    bool observeUnchanged(const QStringList& environment, const QString& folder);

    /// Where the commands of `observeUnchanged` see the project.
    QString root() const { return copies_.front()->root(); }

private:
    struct Outcome {
        std::optional<int> status{}; ///< Nothing after a timeout.
        QString output{};
        std::chrono::milliseconds time{};
    };

    Outcome execute(int job, const QString& line, std::chrono::milliseconds limit, const std::stop_token& stop,
                    const QStringList& writable = {}, const QStringList& environment = {}) const;
    void checkUnchangedIn(int job, const std::map<QString, QByteArray>& sources, const std::stop_token& stop);
    void restoreUnchanged(int job, const std::stop_token& stop);
    static bool passes(const Outcome& outcome, const QString& passString);
    /// Why a mutant whose tests failed never compiled, or nothing.
    QString compileErrorOf(const QString& path, const QString& output, int job, const std::stop_token& stop) const;

    const AnalysisRun& run_;
    QString test_;
    QStringList readable_;
    std::vector<std::unique_ptr<ScratchCopy>> copies_;
    std::mutex mutex_;
    QString buildPassString_; ///< Empty if the build is judged by its exit status.
    std::chrono::milliseconds buildTime_{};
    std::chrono::milliseconds testTime_{};
    std::set<QString> checkable_; ///< The Perl files that compile on their own.
};

} // namespace duel
