#include "ui/widgets/page.h"

#include "ui/theme/icons.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/narrow.h"

namespace duel {

void Page::setBody(QWidget* bar, std::initializer_list<Cell> cells) {
    setLayout(makeColumn({bar, {makeColumn(cells, 8, {10, 10, 10, 10}), 1}}, 0));
}

PageBar::PageBar(Page* page, const QString& back, const QString& title)
    : title_(makeLabel({})), subtitle_(makeLabel({}, Type::Caption)) {
    QPushButton* leave = named("back", makeIconButton(back, "left", darkAreaTheme()));
    showKeys(leave, Qt::ALT | Qt::Key_Left);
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

QPushButton* PageBar::addButton(const QString& name, const QString& caption, const QString& icon,
                                const QKeySequence& keys, Look look, const std::function<void()>& action) {
    QPushButton* button = onClick(named(name, makeButton(caption, look, icon, darkAreaTheme())), action);
    button->setShortcut(keys);
    button->setToolTip(keys.toString(QKeySequence::NativeText));
    row_->addWidget(iconOnlyIfNarrow(button));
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

QLayout* makeTips(std::initializer_list<IconText> tips, int spacing) {
    QBoxLayout* row = makeRow({}, spacing, {6, 6, 6, 0});
    for (const auto& [icon, colour, title, text] : tips) {
        QLayout* words = makeColumn({makeLabel(title, Type::Heading), makeParagraph(text), {}}, 2);
        row->addLayout(makeRow({{makePicture(colouredIcon(icon, colour), 26), 0, Qt::AlignTop}, {words, 1}}, 10), 1);
    }
    return row;
}

QPushButton* makeChoiceCard(const QString& name, const IconText& content, const std::function<void()>& action) {
    QPushButton* card = named(name, makeButton({}, Look::Card));
    card->setAccessibleName(content.title);
    card->setAccessibleDescription(content.text);
    card->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred); // A longer text makes it higher.
    followLook(card, [card] { card->setMinimumHeight(scaled(96)); });
    QLabel* title = makeParagraph(content.title, Type::Body, Qt::AlignVCenter);
    fixFont(title, 13, QFont::Bold);
    QLayout* heading = makeRow({makePicture(colouredIcon(content.icon, content.colour), 30), {title, 1}}, 10);
    card->setLayout(makeColumn({heading, makeParagraph(content.text), {}}, 6, {16, 14, 12, 8}));
    return onClick(card, action);
}

} // namespace duel
