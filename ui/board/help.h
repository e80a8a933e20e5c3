#pragma once

#include "engine/base/html.h"
#include "engine/game/setup.h"

class QWidget;

namespace duel {

enum class HelpTopic { Rules, Glossary, Shortcuts };

/// Opens the help over a page. The rules begin with a game's options if there is a game, and show a heading if one is
/// named.
void showHelp(QWidget* page, HelpTopic topic, const std::optional<Options>& options, const QString& heading = {});

inline void showRules(QWidget* page, const std::optional<Options>& options, const QString& heading = {}) {
    showHelp(page, HelpTopic::Rules, options, heading);
}

/// Rich text to scroll through.
QWidget* makeReader(const QString& accessibleName, const Html& html);

} // namespace duel
