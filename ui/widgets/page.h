#pragma once

#include "engine/game/move.h"
#include "ui/widgets/widgets.h"

#include <functional>

namespace duel {

struct WindowServices;

/// What fills the window. Pages lie on one another, with Home at the bottom, and only the top one is shown.
class Page : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

    /// Stores what is unsaved, then goes on. If that fails, the user is asked first, and may stay.
    virtual void leave(const std::function<void()>& next) { next(); }
    /// The page is on top again.
    virtual void resume() {}
    /// Those of the game that is being played on it, for the help.
    virtual std::optional<Options> gameOptions() const { return std::nullopt; }
    /// Where the games that it asks for are stored. Null for the window's own.
    virtual WindowServices* gameServices() { return nullptr; }

signals:
    void backRequested();
    /// The window takes the new page, and lays it on this one.
    void pageRequested(duel::Page* page);
    /// The same, in place of this one.
    void successorRequested(duel::Page* page);
    /// A stored game, in place of this page.
    void gameRequested(duel::GameId game);
};

/// The strip at the top of a page: the way back, a title, and tools.
class PageBar : public Stage {
public:
    /// `back` names where the way back leads.
    PageBar(Page* page, const QString& back, const QString& title);

    void setTitle(const QString& title, const QString& subtitle = {});
    QPushButton* addButton(const QString& caption, const QString& icon, const std::function<void()>& action,
                           const QKeySequence& keys = {}, Look look = Look::Quiet);

private:
    QLabel* title_;
    QLabel* subtitle_;
    QBoxLayout* row_;
};

/// Names the keys in the tooltip. For a button whose keys belong to the menu bar, that is all it needs.
void showKeys(QPushButton* button, const QKeySequence& keys);

/// Keeps content to a readable width in the middle of a wide window.
QLayout* centred(QLayout* content, int verticalMargin);

/// A picture beside a heading and a sentence.
QLayout* makeTip(const QString& icon, const QColor& colour, const QString& title, const QString& text);

/// A large button with a picture, a title and a sentence.
class ChoiceCard : public QPushButton {
public:
    ChoiceCard(const QString& icon, const QColor& colour, const QString& title, const QString& text);
};

} // namespace duel
