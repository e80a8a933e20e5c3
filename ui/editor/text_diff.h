#pragma once

#include "engine/git/alignment.h"

#include <QStringList>

namespace duel {

/// Where two texts differ, by indices of their lines.
std::vector<Gap> changedLines(const QStringList& before, const QStringList& after);

/// The index that a line has after the changes. A line that was replaced or removed maps to what stands in its place.
int lineAfter(const std::vector<Gap>& changes, int line);

/// A row of a diff as it is shown.
struct DiffRow {
    enum class Kind { Same, Removed, Added, Filler };

    Kind kind = Kind::Same;
    int line = 0; ///< In its own text, from 1. A filler has none.
    QString text{};
    std::vector<Range> tokens{}; ///< What changed, counted within the row.

    bool operator==(const DiffRow&) const = default;
};

/// Two versions with as many rows each, so that equal lines stand side by side.
struct TextDiff {
    std::vector<DiffRow> before;
    std::vector<DiffRow> after;

    /// Both in one: each run of removed rows, then the rows added in their place.
    std::vector<DiffRow> unified() const;
    /// The same without the rows that are equal.
    std::vector<DiffRow> changesOnly() const;
};

TextDiff diffOf(const QString& before, const QString& after);

} // namespace duel
