#pragma once

#include "ui/widgets/widgets.h"

#include <QComboBox>
#include <QLineEdit>
#include <QProgressBar>
#include <QScrollArea>
#include <QSpinBox>

namespace duel {

/// A button with its action.
QPushButton* onClick(QPushButton* button, const std::function<void()>& action);

/// The large button that starts a page's work, which Ctrl+Enter presses too.
QPushButton* makeStartButton(const QString& name, const QString& caption, const QString& icon,
                             const std::function<void()>& action);
QLineEdit* makeField(const QString& accessibleName, const QString& text = {}, const QString& placeholder = {});
QComboBox* makeChoice(const QStringList& choices, int current);
QSpinBox* makeNumber(int minimum, int maximum, int value);

/// A field below its accessible name, with buttons beside it.
QLayout* labelled(QWidget* field, std::initializer_list<QWidget*> buttons = {});

/// A button that unfolds the content, which it hides at first.
QPushButton* makeFold(const QString& caption, QWidget* content);

/// A thin bar of how much is done.
QProgressBar* makeMeter(const QString& accessibleName, int done = 0, int total = 1);

/// Lets content scroll up and down on the background that it lies on.
QScrollArea* makeScrolled(QWidget* content);
/// Replaces and deletes the content of such an area.
void setScrolled(QScrollArea* area, QWidget* content);

/// Lays a few fields over a page, with a button that Enter presses too. Once each required field has text, the button
/// calls `accept` and closes the sheet.
void showForm(QWidget* page, const QString& title, std::initializer_list<Cell> fields,
              const QList<QLineEdit*>& required, const QString& caption, const std::function<void()>& accept);

/// Whether the field has text. If not, it gets the focus.
bool isFilled(QLineEdit* field);

} // namespace duel
