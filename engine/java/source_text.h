#pragma once

#include "engine/base/range.h"
#include "engine/base/text.h"

#include <vector>

namespace duel {

/// How a source is to be instrumented. Only tests see the test libraries.
enum class SourceRole { Plain, Probed, Test };

struct Source {
    QString text{};
    SourceRole role = SourceRole::Plain;
};

/// Finds lines, counted from 1, by offset.
class LineMap {
public:
    explicit LineMap(QStringView text);

    int lineAt(int offset) const;
    /// Without its line end. A number past either end gives the nearest line.
    Range rangeOf(int line) const;

private:
    std::vector<int> starts_; ///< And one more, as if the text ended in a line end.
};

/// Text to put in place of a range, which may be empty.
struct Edit {
    Range range{};
    QString text{};

    bool operator==(const Edit&) const = default;
    DUEL_JSON(range, text)
};

/// An edit that keeps the range's line ends, after the new text.
Edit replacing(QStringView source, Range range, const QString& text);

/// Edits may come in any order but must not overlap. Insertions at one place keep their order.
QString edited(QStringView source, std::vector<Edit> edits);

/// Replaces a range by spaces, and keeps its line ends. So no offset or line number changes.
void blankOut(QString& source, Range range);

} // namespace duel
