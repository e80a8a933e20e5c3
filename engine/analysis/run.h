#pragma once

#include "engine/analysis/analysis.h"
#include "engine/analysis/git_changes.h"

#include <mutex>

namespace duel {

/// An analysis in progress: the state that the runners for Java, Perl and commands share. A runner finds mutants and
/// calls `plan`, returns if `listOnly` is set, runs the unchanged code, calls `begin`, and then `record` for each
/// mutant. It ends early by throwing `Cancelled`. Any thread may call `stage`, `record` and `amend`.
class AnalysisRun {
public:
    /// Throws `InputError` if the project is no folder, or `since` is no revision; and `Cancelled`.
    AnalysisRun(AnalysisOptions options, AnalysisListener listener, std::stop_token stop);

    /// `project` is canonical here, and `jobs` at least 1.
    const AnalysisOptions& options() const { return options_; }
    const std::stop_token& stop() const { return stop_; }
    /// After `plan`, other threads may read all but the results while the mutants run.
    const AnalysisReport& report() const { return report_; }

    void stage(const QString& text);

    /// Makes a user's path relative to the project. Throws `InputError` if it is missing or lies outside.
    QString inProject(const QString& given) const;
    /// False if `since` is set and the file has not changed.
    bool wants(const QString& path) const { return !changes_ || changes_->touches(path); }

    /// Takes the files into the report, with the mutants that `since` and `shard` leave, and sorts both. Returns
    /// the places of those mutants.
    std::vector<MutantPlace> plan(std::vector<AnalysedFile> files);
    const AnalysedFile& fileAt(MutantPlace place) const { return report_.files.at(place.file); }
    const AnalysedMutant& mutantAt(MutantPlace place) const { return fileAt(place).mutants.at(place.mutant); }

    /// Changes the report under the lock, to add tests and line coverage.
    void amend(const std::function<void(AnalysisReport&)>& change);
    /// Shows the plan to the listener, and starts the clock from which the time left is worked out.
    void begin();
    /// A survivor that a comment in the source sets aside is recorded as ignored.
    void record(MutantPlace place, MutantResult result);

    /// `job` is below `options().jobs`, and the calls for one job come one after the other, from one thread.
    using Task = std::function<void(int job, int index, const std::stop_token& stop)>;
    /// Calls the task for each index below `count`. The first exception stops the others, and is thrown here.
    void inParallel(int count, const Task& task) const;

private:
    void tellProgress() const;

    AnalysisOptions options_;
    AnalysisListener listener_;
    std::stop_token stop_;
    std::optional<GitChanges> changes_;
    std::mutex mutex_;
    AnalysisReport report_;
    AnalysisProgress progress_;
    std::chrono::steady_clock::time_point begun_;
};

} // namespace duel
