#pragma once

#include <QWidget>

namespace duel {

/// The controls in a widget that Tab stops at, in reading order: that of the layouts, and elsewhere row by row. Qt's
/// own order is that in which widgets got their parents.
QWidgetList tabStopsIn(QWidget& root);

/// Moves the focus to the next or the previous of them, in a ring. False if there is none.
bool moveFocusIn(QWidget& root, bool next);

} // namespace duel
