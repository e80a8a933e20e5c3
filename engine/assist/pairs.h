#pragma once

#include "engine/java/source_text.h"

#include <optional>

namespace duel {

/// Edits, and the caret's position after applying them.
struct CaretEdit {
    std::vector<Edit> edits{};
    int caret = 0;
};

/// Handles a typed bracket or quote: adds the closing one if the text lacks it, surrounds the selection, or steps over
/// an existing closing one. Returns nothing if the character should just be inserted.
std::optional<CaretEdit> typeWithPartner(QStringView text, Range selection, QChar typed);

/// Handles Backspace inside an empty pair of brackets or quotes, by deleting both.
std::optional<CaretEdit> erasePartners(QStringView text, int caret);

} // namespace duel
