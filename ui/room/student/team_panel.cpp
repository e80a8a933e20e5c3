#include "ui/room/student/team_panel.h"

#include "engine/base/collections.h"
#include "engine/base/tr.h"
#include "engine/game/wording.h"
#include "engine/room/limits.h"
#include "ui/theme/icons.h"
#include "ui/widgets/fields.h"

#include <QScrollBar>

namespace duel {

TeamPanel::TeamPanel(const std::function<void(const QString&)>& say)
    : players_(named("scoreboard", new ItemList(Tr::tr("Points by player"), 2))),
      chat_(named("chat", new QPlainTextEdit)),
      field_(named("say", makeField(Tr::tr("Message to your team"), {}, Tr::tr("Write, and press Enter")))) {
    chat_->setAccessibleName(Tr::tr("Chat"));
    chat_->setReadOnly(true);
    chat_->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    field_->setMaxLength(maxChatLength);
    connect(field_, &QLineEdit::returnPressed, this, [this, say] {
        if (const QString text = field_->text(); !text.trimmed().isEmpty()) {
            field_->clear();
            say(text);
        }
    });
    auto* talk = new Card(Tr::tr("Chat"), chat_);
    talk->addBelow(field_);
    setLayout(makeColumn({{new Card(Tr::tr("Points by player"), players_), 1}, {talk, 1}}, 8, {0, 10, 10, 10}));
    fixWidth(this, 250);
}

void TeamPanel::setGame(const GameView& view) {
    const bool isMelee = view.options.mode == Mode::Melee;
    tally_.catchUp(view);
    std::vector<const Player*> order = pointersTo(view.players);
    std::ranges::stable_sort(order, {},
                             [&](const Player* each) { return std::pair(each->side, -tally_.of(each->id).total()); });
    while (players_->topLevelItemCount() < std::ssize(order))
        players_->add({});
    for (int row = 0; const Player* player : order) {
        const PlayerPoints points = tally_.of(player->id);
        const QString name = player->away ? Tr::tr("%1 (away)").arg(playerName(*player)) : playerName(*player);
        const QString parts =
            Tr::tr("Attack %1, defence %2, claims %3").arg(points.attack).arg(points.defence).arg(points.claims);
        QTreeWidgetItem& item = *players_->topLevelItem(row++);
        if (item.data(0, Qt::AccessibleTextRole) == QString(name + ", " + parts))
            continue;
        item.setData(0, Qt::AccessibleTextRole, QString(name + ", " + parts));
        item.setText(0, name.simplified());
        item.setText(
            1,
            isMelee
                ? QString("%1+%2+%3 = %4").arg(points.attack).arg(points.defence).arg(points.claims).arg(points.total())
                : QString::number(points.total()));
        item.setFont(0, sizedFont(10, player->id == view.viewer ? QFont::Bold : QFont::Normal));
        item.setIcon(0, isMelee ? QIcon() : colouredIcon(iconNameOf(player->side), theme().of(player->side)));
        for (const int column : {0, 1})
            item.setToolTip(column, htmlOf(name + '\n' + parts));
    }
}

void TeamPanel::setChat(const std::vector<message::ChatLine>& lines) {
    if (std::exchange(lines_, lines) == lines)
        return;
    QScrollBar& bar = *chat_->verticalScrollBar();
    const int position = bar.value();
    const bool isAtEnd = position == bar.maximum();
    chat_->clear();
    QTextCharFormat bold;
    bold.setFontWeight(QFont::Bold);
    for (QTextCursor cursor(chat_->document()); const auto& [name, text] : lines) {
        cursor.insertText((cursor.atStart() ? "" : "\n") + name.simplified() + ": ", bold);
        cursor.insertText(text.simplified(), {});
    }
    bar.setValue(isAtEnd ? bar.maximum() : position);
}

void TeamPanel::restore(const QString& text) {
    if (field_->text().isEmpty())
        field_->setText(text);
}

} // namespace duel
