#pragma once

#include "engine/git/alignment.h"

#include <QJsonArray>
#include <QStringList>

namespace duel {

/// A row of a diff. The window, the HTML pages and the text forms all draw these.
struct DiffRow {
    /// A `Note` is git's, such as a hunk's header.
    enum class Kind { Same, Removed, Added, Note };

    Kind kind = Kind::Same;
    int line = 0; ///< In its own text, from 1. A note has none.
    QString text{};
    std::vector<Range> tokens{}; ///< The changed tokens within the row, if the caller has marked them.

    bool operator==(const DiffRow&) const = default;
    DUEL_JSON(kind, line, text, tokens)
};

/// Every line of two texts.
struct Diff {
    Diff(const QStringList& before, const QStringList& after);

    /// Each run of removed rows is followed by the rows added in their place.
    std::vector<DiffRow> unified() const { return rows; }
    /// The same without the lines that both texts have.
    std::vector<DiffRow> changesOnly() const;

    std::vector<DiffRow> rows;
};

/// The rows that `git diff` prints from the first `@@` on, with three lines of context.
std::vector<DiffRow> hunkRows(const QByteArray& before, const QByteArray& after);

/// A line for each row: "-", "+" or a space, then `gap`, then the row's text. A note has only its text.
QString diffText(const std::vector<DiffRow>& rows, const QString& gap = {});
/// The same lines, as values for the template `diff.html`.
QJsonArray diffValues(const std::vector<DiffRow>& rows, const QString& gap = {});

/// Where two texts differ, by the indices of their lines.
std::vector<Gap> changedLines(const QStringList& before, const QStringList& after);

/// The index that a line has after the changes. A replaced or removed line maps to the line that took its place.
int lineAfter(const std::vector<Gap>& changes, int line);

} // namespace duel
