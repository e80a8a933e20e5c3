#pragma once

#include "engine/java/source_text.h"

#include <optional>

namespace duel {

/// Edits, and where the caret is in the text that they give.
struct Splice {
    std::vector<Edit> edits{};
    int caret = 0;
};

/// What typing a bracket or a quote does, if it does more than insert it: it adds the partner, surrounds the selection,
/// or steps over the partner that is there. A partner is added only where the text would otherwise lack one.
std::optional<Splice> typeWithPartner(QStringView text, Range selection, QChar typed);

/// What Backspace does between partners that hold nothing.
std::optional<Splice> erasePartners(QStringView text, int caret);

} // namespace duel
