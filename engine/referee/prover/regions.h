#pragma once

#include "engine/referee/prover/outline.h"

namespace duel::proof {

/// Whether two subtrees, of one tree or of two, have the same structure and refer to the same symbols.
bool sameCode(const Node& left, const Node& right);

/// Consecutive statements or one condition of the original, and the mutant's code in their place.
struct Region {
    /// What happens when execution reaches the region's end.
    enum class End { GoesOn, Returns, Continues };

    NodeList original{};
    NodeList mutant{};
    End end = End::GoesOn;

    bool covers(const Node& node) const;
};

/// A place where the versions differ, as a list of ever wider regions around it. The last is the whole routine.
struct Change {
    const Routine* original = nullptr;
    const Routine* mutant = nullptr;
    std::vector<Region> regions{};
    bool isOnly = false; ///< The routine has no other.
};

/// In source order. Throws `Unsupported` if the versions differ outside their routines. The exception is the value of a
/// private constant that tests cannot read, which counts as a change at each use.
std::vector<Change> changesOf(const Outline& original, const Outline& mutant);

/// The names of the local variables that either version may read once it has left a region.
std::set<QString> liveAfter(const Region& region, const Change& change);

/// Whether the region can be executed without the code around it, which might use its variables without naming them.
bool standsAlone(const Region& region, const Routine& routine);

/// Whether a statement is in the region's method, and that call of it can no longer get to the region from there.
bool comesAfter(const Node& statement, const Region& region);

/// The smallest pair of subtrees that contains every difference between the two nodes.
std::pair<const Node*, const Node*> coreOf(const Node& original, const Node& mutant);

} // namespace duel::proof
