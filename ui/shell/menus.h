#pragma once

#include <QMenuBar>

namespace duel {

class MainWindow;

/// The window's menus with their shortcuts. They show nothing of a game, so they reveal nothing between turns.
QMenuBar* makeMenuBar(MainWindow& window);

} // namespace duel
