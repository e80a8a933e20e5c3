#pragma once

#include "engine/base/range.h"

#include <cstddef>
#include <vector>

namespace duel {

/// Indices of items that stand in one sequence where other items stand in another. Either range may be empty.
struct Gap {
    Range before;
    Range after;

    bool operator==(const Gap&) const = default;
};

/// Where two sequences differ, in order. Items are given by their hashes, so this serves lines, tokens and statements.
std::vector<Gap> gapsBetween(const std::vector<std::size_t>& before, const std::vector<std::size_t>& after);

} // namespace duel
