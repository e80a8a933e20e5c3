#pragma once

#include "engine/referee/prover/outline.h"

namespace duel::proof {

/// Whether two pieces of code, of one tree or of two, say the same and name the same things.
bool sameCode(const Node& left, const Node& right);

/// Statements in a row, or one condition, and what the mutant has in their place.
struct Region {
    /// What it means to run off its end.
    enum class End { GoesOn, Returns, Continues };

    Code original{};
    Code mutant{};
    End end = End::GoesOn;

    bool covers(const Node& node) const;
};

/// A place where the two differ, as ever wider regions around it. The last reaches to the end of its routine.
struct Change {
    const Routine* original = nullptr;
    const Routine* mutant = nullptr;
    std::vector<Region> regions{};
};

/// In the order of the source. Throws `Unsupported` if the two differ outside their routines, except in the value of a
/// private constant that stays secret, which counts as a change of each use.
std::vector<Change> changesOf(const Outline& original, const Outline& mutant);

/// The names of the local variables that either version may read once it has left a region.
std::set<QString> liveAfter(const Region& region, const Change& change);

/// The smallest pair of subtrees that holds all the difference between two.
std::pair<const Node*, const Node*> coreOf(const Node& original, const Node& mutant);

} // namespace duel::proof
