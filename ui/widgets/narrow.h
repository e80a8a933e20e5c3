#pragma once

#include <QPushButton>

#include <functional>

// A window is narrow if it has little room for its size of text, as 1024 pixels have at 135%.

namespace duel {

/// Calls the action once the widget is shown, and whenever its window becomes narrow or wide.
void followNarrowness(QWidget* widget, const std::function<void(bool narrow)>& action);

/// In a narrow window the button shows only its icon, and its caption as a tooltip.
QPushButton* iconOnlyIfNarrow(QPushButton* button);
/// For what is only decoration.
QWidget* hiddenIfNarrow(QWidget* widget);
/// As `fixWidth`, with a second width for a narrow window.
void fixWidths(QWidget* widget, int wide, int narrow);

} // namespace duel
