#pragma once

#include "ui/shell/main_window.h"

namespace duel::test {

constexpr int titleBarHeight = 30;

/// What Tab goes round in: the open sheet, or else the page.
QWidget* frontOf(const MainWindow& window);

/// The widgets in it that the keyboard must reach, in no particular order.
QWidgetList controlsIn(const QWidget& root);

/// A widget's class and name, for a message.
QString describeWidget(const QWidget* widget);

/// A sentence for each step that goes against the order of reading: up without going right, or left within a row.
QStringList backwardSteps(const QWidgetList& stops);

/// A sentence for each thing that is wrong with what the window shows: a page that is too large for 1280x720, a control
/// without a name, a text that is cut off, or a step back in the order of Tab.
QStringList flawsOf(const MainWindow& window, QSize screen = {1280, 720});

} // namespace duel::test
