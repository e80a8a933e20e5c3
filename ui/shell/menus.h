#pragma once

#include <QMenuBar>

namespace duel {

class MainWindow;

/// The window's menus with their shortcuts. They hold nothing of a game, so they are the same behind the turnChange.
QMenuBar* makeMenuBar(MainWindow& window);

} // namespace duel
