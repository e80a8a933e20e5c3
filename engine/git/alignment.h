#pragma once

#include "engine/base/range.h"

#include <cstddef>
#include <vector>

namespace duel {

/// One difference: the items at `before` were replaced by the items at `after`. Either range may be empty.
struct Gap {
    Range before;
    Range after;

    bool operator==(const Gap&) const = default;
};

/// Where two sequences differ, in order. Items are given by their hashes, so this serves lines, tokens and statements.
std::vector<Gap> gapsBetween(const std::vector<std::size_t>& before, const std::vector<std::size_t>& after);

} // namespace duel
