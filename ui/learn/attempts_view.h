#pragma once

#include "engine/game/attempt.h"

class QWidget;

namespace duel {

/// A list of attempts, the newest first, beside the text of the one that is selected.
QWidget* makeAttemptsView(const std::vector<Attempt>& attempts, const QString& classSource);

} // namespace duel
