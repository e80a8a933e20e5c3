#pragma once

#include "engine/game/move.h"
#include "ui/widgets/widgets.h"

namespace duel {

struct WindowServices;

/// A page fills the window. Pages form a stack, with Home at the bottom, and only the top one is shown.
class Page : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

    /// Saves any changes, then calls `next`. If saving fails, the page asks the user, who may stay.
    virtual void leave(const std::function<void()>& next) { next(); }
    /// The page is on top again.
    virtual void resume() {}
    /// The options of the game on this page, which the help describes.
    virtual std::optional<Options> gameOptions() const { return std::nullopt; }
    /// The services that store the games which this page starts. Null means the window's own.
    virtual WindowServices* gameServices() { return nullptr; }

signals:
    void backRequested();
    /// The window takes ownership of the new page, and shows it on top of this one.
    void pageRequested(duel::Page* page);
    /// The same, in place of this one.
    void successorRequested(duel::Page* page);
    /// A stored game, in place of this page.
    void gameRequested(duel::GameId game);

protected:
    /// Puts a bar at the top, and a column of cells below it.
    void setBody(QWidget* bar, std::initializer_list<Cell> cells);
};

/// The strip at the top of a page: a back button, a title, and tools.
class PageBar : public DarkArea {
public:
    /// `back` is the back button's tooltip and accessible name.
    PageBar(Page* page, const QString& back, const QString& title);

    void setTitle(const QString& title, const QString& subtitle = {});
    /// The keys may be empty.
    QPushButton* addButton(const QString& name, const QString& caption, const QString& icon, const QKeySequence& keys,
                           Look look, const std::function<void()>& action);

private:
    QLabel* title_;
    QLabel* subtitle_;
    QBoxLayout* row_;
};

/// Shows a shortcut in the button's tooltip, without setting it. For shortcuts that the menu bar handles.
void showKeys(QPushButton* button, const QKeySequence& keys);

/// Keeps content to a readable width in the middle of a wide window.
QLayout* centred(QLayout* content, int verticalMargin);

/// An icon, a title and a sentence.
struct IconText {
    QString icon;
    QColor colour;
    QString title;
    QString text;
};

/// A row of tips, which share its width.
QLayout* makeTips(std::initializer_list<IconText> tips, int spacing = 24);
/// A large button that shows a content.
QPushButton* makeChoiceCard(const QString& name, const IconText& content, const std::function<void()>& action);

} // namespace duel
