#pragma once

#include "engine/analysis/commands/command_trials.h"

namespace duel {

/// Which `.t` files run which statements. Only the reports use this: every mutant still meets every test.
struct PerlCoverage {
    QStringList tests{};
    /// For each line on which a statement starts, the indices of the tests that ran it.
    using Lines = std::map<int, std::set<int>>;
    std::map<QString, Lines> files{}; ///< Only those that a test loaded.
};

/// Runs the unchanged tests under Perl's debugging hooks. Empty if the tests fail there.
PerlCoverage measurePerlCoverage(CommandTrials& trials, const QStringList& files);

} // namespace duel
