#pragma once

#include "engine/base/enum_names.h"
#include "engine/base/invariant.h"

#include <algorithm>

namespace duel {

/// The text for an enum's value, from a table in any order. A table with too few rows does not compile.
template <typename Enum, std::size_t rows>
QString textFor(Enum value, const std::pair<Enum, QString> (&table)[rows]) {
    static_assert(enum_names::identifier<static_cast<Enum>(rows)>().empty(), "The table lacks a value.");
    const auto row = std::ranges::find(table, value, &std::pair<Enum, QString>::first);
    invariant(row != std::end(table), "The table has a row for each value.");
    return row->second;
}

} // namespace duel
