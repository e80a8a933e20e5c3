#pragma once

#include "engine/game/setup.h"

class QWidget;

namespace duel {

/// Opens the rules over a page, below a game's options if there is a game, and at a heading if one is named.
void showRules(QWidget* page, const std::optional<Options>& options, const QString& heading = {});

void showShortcuts(QWidget* page);

/// Rich text to scroll through.
QWidget* makeReader(const QString& accessibleName, const QString& html);

} // namespace duel
