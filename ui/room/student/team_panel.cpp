#include "ui/room/student/team_panel.h"

#include "engine/base/tr.h"
#include "engine/board/contents.h"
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
    const std::vector<PlayerRow> rows = scoreboardOf(view, tally_.catchUp(view));
    while (players_->topLevelItemCount() < std::ssize(rows))
        players_->add({});
    for (int row = 0; const auto& [name, side, isViewer, points, parts] : rows) {
        QTreeWidgetItem& item = *players_->topLevelItem(row++);
        if (item.data(0, Qt::AccessibleTextRole) == QString(name + ", " + parts))
            continue;
        item.setData(0, Qt::AccessibleTextRole, QString(name + ", " + parts));
        item.setText(0, name.simplified());
        item.setText(1, points);
        item.setFont(0, sizedFont(10, isViewer ? QFont::Bold : QFont::Normal));
        item.setIcon(0, side ? colouredIcon(iconNameOf(*side), theme().of(*side)) : QIcon());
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
