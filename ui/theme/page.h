#pragma once

#include "engine/game/move.h"
#include "ui/theme/widgets.h"

#include <functional>

namespace duel {

/// What fills the window. Pages lie on one another, with Home at the bottom, and only the top one is shown.
class Page : public QWidget {
    Q_OBJECT

public:
    /// Stores what is unsaved, then goes on. If that fails, the user is asked first, and may stay.
    virtual void leave(const std::function<void()>& next) { next(); }
    /// The page is on top again.
    virtual void resume() {}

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
