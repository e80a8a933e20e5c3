#pragma once

#include "engine/base/json.h"

#include <compare>

namespace duel {

/// A stretch of text in UTF-16 units, as QString and javac count. The end is exclusive.
struct Range {
    int start = 0;
    int end = 0;

    int length() const { return end - start; }
    bool contains(Range other) const { return start <= other.start && other.end <= end; }
    // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 takes the 0 of a defaulted comparison for a pointer.
    auto operator<=>(const Range&) const = default;
    DUEL_JSON(start, end)
};

/// Lines count from 1, and both are included.
struct LineSpan {
    int first = 1;
    int last = 1;

    bool operator==(const LineSpan&) const = default;
    DUEL_JSON(first, last)
};

} // namespace duel
