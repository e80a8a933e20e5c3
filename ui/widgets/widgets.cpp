#include "ui/widgets/widgets.h"

#include "engine/base/html.h"
#include "ui/theme/icons.h"

#include <QHelpEvent>
#include <QPainter>
#include <QStyle>
#include <QToolTip>

namespace duel {
namespace {

QBoxLayout* makeLine(QBoxLayout::Direction direction, std::initializer_list<Cell> cells, int spacing,
                     QMargins margins) {
    auto* line = new QBoxLayout(direction);
    line->setSpacing(spacing);
    line->setContentsMargins(margins);
    for (const Cell& cell : cells) {
        if (cell.widget)
            line->addWidget(cell.widget, cell.stretch, cell.alignment);
        else if (cell.layout)
            line->addLayout(cell.layout, cell.stretch);
        else
            line->addStretch(cell.stretch);
    }
    return line;
}

/// A line that is too long for its room ends in an ellipsis, and is whole in its tooltip.
class ElidingLabel : public QLabel {
protected:
    bool event(QEvent* event) override {
        if (event->type() != QEvent::ToolTip || !toolTip().isEmpty() || !isTooLong())
            return QLabel::event(event);
        QToolTip::showText(static_cast<QHelpEvent*>(event)->globalPos(), htmlOf(text()), this);
        return true;
    }

    void paintEvent(QPaintEvent* event) override {
        if (!isTooLong()) {
            QLabel::paintEvent(event);
            return;
        }
        QPainter painter(this);
        style()->drawItemText(&painter, contentsRect(), static_cast<int>(alignment()), palette(), isEnabled(),
                              fontMetrics().elidedText(text().trimmed(), Qt::ElideRight, contentsRect().width()),
                              foregroundRole());
    }

private:
    bool isTooLong() const { return !wordWrap() && sizeHint().width() > width(); }
};

} // namespace

QString htmlOf(const QString& text) {
    return plainTextHtml(text).toString();
}

QWidget* makeRule() {
    QFrame* rule = named("rule", new QFrame);
    rule->setFixedHeight(1);
    return rule;
}

QLabel* makeLabel(const QString& text, Type type) {
    auto* label = new ElidingLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setProperty("type", nameOf(type));
    return label;
}

QLabel* makeParagraph(const QString& text, Type type, Qt::Alignment alignment) {
    QLabel* label = makeLabel(text, type);
    label->setWordWrap(true);
    label->setAlignment(alignment);
    return label;
}

QLabel* makePlaceholder(const QString& text) {
    return makeParagraph(text, Type::Muted, Qt::AlignCenter);
}

QLabel* makePicture(const QIcon& icon, int size) {
    auto* label = new QLabel;
    followLook(label, [=] { label->setPixmap(icon.pixmap(size)); });
    label->setFixedSize(size, size);
    return label;
}

void setUpButton(QPushButton* button, Look look) {
    button->setProperty("look", nameOf(look));
    button->setCursor(Qt::PointingHandCursor);
    button->setFocusPolicy(Qt::TabFocus);
    button->setAutoDefault(true); // Enter presses it, as Space does.
}

QPushButton* makeButton(const QString& text, Look look, const QString& icon, const Theme& colours) {
    auto* button = new QPushButton;
    setUpButton(button, look);
    if (!icon.isEmpty())
        button->setIcon(
            colouredIcon(icon, look == Look::Attack || look == Look::Defend ? colours.onAccent : colours.text));
    setCaption(button, text);
    return button;
}

QPushButton* makeIconButton(const QString& name, const QString& icon, const Theme& colours) {
    QPushButton* button = makeButton({}, Look::Quiet, icon, colours);
    button->setIconSize({18, 18});
    button->setAccessibleName(name);
    button->setToolTip(name);
    return button;
}

void setCaption(QPushButton* button, const QString& text) {
    const QString gap = button->icon().isNull() || text.isEmpty() ? "" : " ";
    const QKeySequence keys = button->shortcut(); // A new text would take it away.
    button->setText(button->property("iconOnly").toBool() ? QString()
                                                          : QString(gap + QString(text).replace('&', "&&")));
    button->setShortcut(keys);
    button->setAccessibleName(text);
}

QBoxLayout* makeRow(std::initializer_list<Cell> cells, int spacing, QMargins margins) {
    return makeLine(QBoxLayout::LeftToRight, cells, spacing, margins);
}

QBoxLayout* makeColumn(std::initializer_list<Cell> cells, int spacing, QMargins margins) {
    return makeLine(QBoxLayout::TopToBottom, cells, spacing, margins);
}

QWidget* makeBox(QLayout* layout) {
    auto* box = new QWidget;
    box->setLayout(layout);
    return box;
}

QWidget* makeFrame(QLayout* layout) {
    QFrame* frame = named("card", new QFrame);
    frame->setLayout(layout);
    return frame;
}

void hideAndDelete(QWidget* widget) {
    if (!widget)
        return;
    widget->hide();
    widget->deleteLater();
}

void fixWidth(QWidget* widget, int width) {
    followLook(widget, [=] { widget->setFixedWidth(scaled(width)); });
}

void fixHeight(QWidget* widget, int height) {
    followLook(widget, [=] { widget->setFixedHeight(scaled(height)); });
}

void fixFont(QWidget* widget, qreal points, QFont::Weight weight) {
    followLook(widget, [=] { widget->setFont(sizedFont(points, weight)); });
}

QWidget* makeBannerFrame(const QColor& colour, QLayout* content) {
    QWidget* banner = makeFrame(content);
    followLook(banner, [banner, colour] {
        const QColor own = inScheme(colour);
        banner->setStyleSheet(QString("#card { border-color: %1; background: qlineargradient(x1:0, y1:0, x2:1, y2:0, "
                                      "stop:0 %2, stop:0.7 %3); }")
                                  .arg(own.name(), mix(theme().surface, own, 0.16F).name(), theme().surface.name()));
    });
    return banner;
}

Card::Card(const QString& title, QWidget* body)
    : title_(makeLabel(title, Type::Heading)), header_(makeRow({{title_, 1}}, 4, {12, 3, 6, 3})),
      rows_(makeColumn({header_, makeRule(), {makeRow({body}, 0, {1, 2, 1, 4}), 1}}, 0)) {
    setObjectName("card");
    title_->setMinimumSize(60, 32);
    title_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred); // It is shortened to leave the tools room.
    setLayout(rows_);
}

void Card::replaceTitle(QWidget* heading) {
    title_->hide();
    header_->insertWidget(0, heading, 1, Qt::AlignLeft);
    header_->setContentsMargins(6, 3, 6, 3);
}

void Card::addBelow(QWidget* widget) {
    rows_->addLayout(makeRow({widget}, 0, {6, 0, 6, 4}));
}

void Card::addFooter(QLayout* footer) {
    footer->setContentsMargins(8, 6, 8, 6);
    rows_->addWidget(makeRule());
    rows_->addLayout(footer);
}

ChipBar::ChipBar(const QStringList& captions, const QStringList& names) {
    QBoxLayout* row = makeRow({}, 2);
    setLayout(row);
    for (const QString& caption : captions) {
        QPushButton* button = named(names.value(row->count()), makeButton(caption, Look::Chip));
        button->setCheckable(true);
        button->setChecked(row->isEmpty());
        group_.addButton(button, row->count());
        row->addWidget(button);
    }
    connect(&group_, &QButtonGroup::idToggled, this, [this](int index, bool checked) {
        if (checked)
            emit chosen(index);
    });
}

DarkArea::DarkArea(const QColor& left, const QColor& right) : left_(left), right_(right) {
    followLook(this, [this] { setStyleSheet(styleSheetFor(darkAreaTheme())); });
}

void DarkArea::paintEvent(QPaintEvent* /*event*/) {
    const QColor background(0x121829);
    // Mixed with the dark background, the sides' pale colours would look grey.
    const auto vivid = [](const QColor& colour) { return QColor::fromHsv(colour.hue(), 235, 255); };
    QLinearGradient glow(rect().topLeft(), rect().topRight());
    glow.setColorAt(0, mix(background, vivid(left_), 0.24F));
    glow.setColorAt(0.35, background);
    glow.setColorAt(0.65, background);
    glow.setColorAt(1, mix(background, vivid(right_), 0.24F));
    QPainter(this).fillRect(rect(), glow);
}

} // namespace duel
