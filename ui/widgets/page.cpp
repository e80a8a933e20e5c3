#include "ui/widgets/page.h"

#include "ui/theme/icons.h"

namespace duel {

PageBar::PageBar(Page* page, const QString& back, const QString& title)
    : title_(makeLabel({})), subtitle_(makeLabel({}, Type::Caption)) {
    QPushButton* leave = named("back", makeIconButton(back, "left", stageTheme()));
    showKeys(leave, Qt::CTRL | Qt::Key_W);
    connect(leave, &QPushButton::clicked, page, &Page::backRequested);
    fixFont(title_, 13, QFont::Bold);
    for (QLabel* label : {title_, subtitle_})
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    row_ = makeRow({leave, {makeColumn({{}, title_, subtitle_, {}}, 1), 1}}, 6, {10, 0, 10, 0});
    setLayout(row_);
    fixHeight(this, 56);
    setTitle(title);
}

void PageBar::setTitle(const QString& title, const QString& subtitle) {
    title_->setText(title);
    subtitle_->setText(subtitle);
    subtitle_->setVisible(!subtitle.isEmpty());
}

QPushButton* PageBar::addButton(const QString& caption, const QString& icon, const std::function<void()>& action,
                                const QKeySequence& keys, Look look) {
    QPushButton* button = makeButton(caption, look, icon, stageTheme());
    button->setShortcut(keys);
    button->setToolTip(keys.toString(QKeySequence::NativeText));
    connect(button, &QPushButton::clicked, this, action);
    row_->addWidget(button);
    return button;
}

void showKeys(QPushButton* button, const QKeySequence& keys) {
    button->setToolTip(QString("%1 (%2)").arg(button->accessibleName(), keys.toString(QKeySequence::NativeText)));
}

QLayout* centred(QLayout* content, int verticalMargin) {
    QWidget* box = makeBox(content);
    followLook(box, [box] { box->setMaximumWidth(scaled(1080)); });
    return makeRow({{}, {box, 1000}, {}}, 0, {24, verticalMargin, 24, verticalMargin});
}

QLayout* makeTip(const QString& icon, const QColor& colour, const QString& title, const QString& text) {
    return makeRow({{makePicture(colouredIcon(icon, colour), 26), 0, Qt::AlignTop},
                    {makeColumn({makeLabel(title, Type::Heading), makeParagraph(text), {}}, 2), 1}},
                   10);
}

ChoiceCard::ChoiceCard(const QString& icon, const QColor& colour, const QString& title, const QString& text) {
    setProperty("look", nameOf(Look::Card));
    setCursor(Qt::PointingHandCursor);
    setFocusPolicy(Qt::TabFocus);
    setAutoDefault(true);
    setAccessibleName(title);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred); // A longer text makes it higher.
    followLook(this, [this] { setMinimumHeight(scaled(96)); });
    QLabel* heading = makeParagraph(title, Type::Body, Qt::AlignVCenter);
    fixFont(heading, 13, QFont::Bold);
    setLayout(
        makeColumn({makeRow({makePicture(colouredIcon(icon, colour), 30), {heading, 1}}, 10), makeParagraph(text), {}},
                   6, {16, 14, 12, 8}));
    setAccessibleDescription(text);
}

} // namespace duel
