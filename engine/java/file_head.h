#pragma once

#include "engine/base/range.h"

#include <QString>

#include <optional>

namespace duel {

// What stands before the first type of a source, which need not compile.

/// From the first import to the last.
std::optional<LineSpan> importLinesOf(QStringView source);

/// The offset at which a reader starts: the first type, with its Javadoc if that is short.
int codeStartOf(QStringView source);

/// The first sentence of the first type's Javadoc, or nothing.
QString descriptionOfType(QStringView source);

/// The first sentence of a Javadoc comment's text, without its markup.
QString firstSentenceOf(const QString& comment);

} // namespace duel
