#pragma once

#include "engine/analysis/java/project_build.h"

#include <deque>

namespace duel {

/// Tries to prove survivors equivalent, on jobs that have no tests left to run. The project must have been compiled.
/// What it finds is kept for the next analysis.
class SurvivorProofs {
public:
    /// The references must outlive this.
    SurvivorProofs(AnalysisRun& run, const std::vector<JavaMutant>& mutants, std::deque<ProjectCompiler>& compilers,
                   ClassFolders folders);

    /// Returns when each survivor so far has been tried, or taken by another job.
    void work(int job, const std::stop_token& stop);
    /// After the last verdict: tries the rest, and records the proved ones as `Ignored`, with the reason.
    void finish();

private:
    /// Stands for all that a mutant's proof and its words depend on.
    QString keyOf(int number) const;
    /// Some untried survivors of one file.
    std::vector<int> takeSurvivors();
    void prove(const std::vector<int>& numbers, ProjectCompiler& compiler, const QString& treeFile,
               const std::stop_token& stop);

    AnalysisRun& run_;
    const std::vector<JavaMutant>& mutants_;
    std::deque<ProjectCompiler>& compilers_;
    ClassFolders folders_;
    QString circumstances_;
    QString file_;
    QJsonObject earlier_; ///< The reasons of the last analysis, by key.
    std::mutex mutex_;
    std::map<int, QString> reasons_; ///< Of the mutants that were taken; empty without a proof.
};

} // namespace duel
