#pragma once

#include "ui/theme/theme.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QFrame>
#include <QLabel>
#include <QPushButton>
#include <QSplitter>

namespace duel {

/// The type scale. The style sheet knows these by name.
enum class Type { Body, Muted, Caption, Heading, Title, Display };

enum class Look { Plain, Quiet, Small, Chip, Card, Attack, Defend };

inline Look lookOf(Side side) {
    return side == Side::Attacker ? Look::Attack : Look::Defend;
}

/// Gives a control the object name that tests find it by, such as "start-turn". It is the same in every language.
template <typename Widget>
Widget* named(const QString& name, Widget* control) {
    control->setObjectName(name);
    return control;
}

/// `plainTextHtml` as the string that Qt takes for a tooltip, so that the text is never taken for markup.
QString htmlOf(const QString& text);

/// A label whose text is never taken for markup.
QLabel* makeLabel(const QString& text, Type type = Type::Body);
/// Such a label that wraps.
QLabel* makeParagraph(const QString& text, Type type = Type::Muted, Qt::Alignment alignment = Qt::AlignLeft);
/// A paragraph in the middle of a place that has no content yet.
QLabel* makePlaceholder(const QString& text);
QLabel* makePicture(const QIcon& icon, int size);
/// A thin horizontal line.
QWidget* makeRule();

/// A button that a click does not take the focus to, so that the caret stays in the editor.
QPushButton* makeButton(const QString& text, Look look = Look::Plain, const QString& icon = {},
                        const Theme& colours = theme());
/// Makes a button of a class of its own behave like those.
void setUpButton(QPushButton* button, Look look);
/// A button that shows only its icon. The name is its tooltip.
QPushButton* makeIconButton(const QString& name, const QString& icon, const Theme& colours = theme());
/// Changes a button's text and its accessible name.
void setCaption(QPushButton* button, const QString& text);

/// What a row or a column holds: a widget, a layout, or with neither, space that stretches.
struct Cell {
    Cell() = default;
    Cell(QWidget* widget, int stretch = 0, Qt::Alignment alignment = {})
        : widget(widget), stretch(stretch), alignment(alignment) {}
    Cell(QLayout* layout, int stretch = 0) : layout(layout), stretch(stretch) {}

    QWidget* widget = nullptr;
    QLayout* layout = nullptr;
    int stretch = 1;
    Qt::Alignment alignment{};
};

QBoxLayout* makeRow(std::initializer_list<Cell> cells, int spacing = 8, QMargins margins = {});
QBoxLayout* makeColumn(std::initializer_list<Cell> cells, int spacing = 8, QMargins margins = {});
QWidget* makeBox(QLayout* layout);
/// A box with the rounded surface of a card.
QWidget* makeFrame(QLayout* layout);
/// Hides a widget, if there is one, and deletes it once the event that it may be handling is over.
void hideAndDelete(QWidget* widget);

/// Widgets with their shares of the room. Splitters of one name remember where the user last dragged them.
QSplitter* makeSplitter(Qt::Orientation orientation, std::initializer_list<std::pair<QWidget*, int>> shares,
                        const QString& name = {});
// These grow with the size of text.
void fixWidth(QWidget* widget, int width);
void fixHeight(QWidget* widget, int height);
void fixFont(QWidget* widget, qreal points, QFont::Weight weight = QFont::Normal);

/// A rounded frame with a colour gradient, for a page's main message.
QWidget* makeBannerFrame(const QColor& colour, QLayout* content);

/// A rounded surface with a heading, tools beside the heading, and a body.
class Card : public QFrame {
public:
    Card(const QString& title, QWidget* body);

    void setTitle(const QString& title) { title_->setText(title); }
    void replaceTitle(QWidget* heading);
    void addTool(QWidget* tool) { header_->addWidget(tool); }
    /// Adds a widget below the body, with a margin.
    void addBelow(QWidget* widget);
    /// Adds a strip below the body.
    void addFooter(QLayout* footer);

private:
    QLabel* title_;
    QBoxLayout* header_;
    QBoxLayout* rows_;
};

/// Buttons of which one is chosen. They are numbered from 0.
class ChipBar : public QWidget {
    Q_OBJECT

public:
    /// `names` are the object names of the first buttons.
    explicit ChipBar(const QStringList& captions, const QStringList& names = {});

    QPushButton* chip(int index) const { return qobject_cast<QPushButton*>(group_.button(index)); }
    int current() const { return group_.checkedId(); }

signals:
    void chosen(int index);

private:
    QButtonGroup group_;
};

/// A dark area in both schemes, with a glow. Its children are styled by `darkAreaTheme`.
class DarkArea : public QWidget {
public:
    /// The glows on the left and on the right.
    explicit DarkArea(const QColor& left = darkAreaTheme().attacker, const QColor& right = darkAreaTheme().defender);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QColor left_;
    QColor right_;
};

} // namespace duel
