#pragma once

#include "engine/analysis/commands/command_trials.h"

namespace duel {

/// Whether the user names a file of Jester's rules, or the project has one.
bool hasJesterRules(const AnalysisOptions& options);

/// Whether an option is set that only this runner takes, or all that `--source` names is in other languages than Java.
bool asksForCommands(const AnalysisRun& run);

/// Analyses a project in any language by its own commands, with mutants from Jester's rules.
void analyseByCommands(AnalysisRun& run);

/// Runs the planned mutants of any runner by the project's commands.
class PlannedTrials {
public:
    /// Runs the unchanged code.
    PlannedTrials(AnalysisRun& run, std::vector<MutantPlace> places, CommandTrials& trials);

    /// Begins the run and records each result, after `refine` has added details such as coverage.
    using Refine = std::function<void(MutantPlace, const CommandVerdict&, MutantResult&)>;
    void runAll(const Refine& refine = {});

private:
    AnalysisRun& run_;
    std::vector<MutantPlace> places_;
    CommandTrials& trials_;
    std::map<QString, TextFormat> formats_; ///< A mutant is written in the encoding and line ends of its file.
};

} // namespace duel
