#include "ui/lobby/game_list.h"

#include "engine/base/tr.h"
#include "ui/theme/icons.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/notice.h"
#include "ui/widgets/page.h"

#include <QKeyEvent>
#include <QMenu>
#include <QToolTip>

namespace duel {

GameList::GameList(WindowServices& services, Page& page, Notice& notice)
    : services_(services), page_(page), notice_(notice), changing_(services.disk) {
    setObjectName("games");
    setAccessibleName(Tr::tr("Games"));
    QListView::setModel(&games_);
    setItemDelegate(new GameDelegate(this));
    setSelectionMode(NoSelection);
    setUniformItemSizes(true);
    setMouseTracking(true);
    setMinimumHeight(60);
    for (const auto signal : {&QListView::clicked, &QListView::activated})
        connect(this, signal, this,
                [this](const QModelIndex& row) { emit page_.gameRequested(games_.at(row.row()).id); });
}

void GameList::setGames(std::vector<GameSummary> games) {
    const int row = currentIndex().row();
    games_.setRows(std::move(games));
    setCurrentIndex(games_.index(std::min(row, games_.rowCount() - 1), 0));
}

void GameList::keyPressEvent(QKeyEvent* event) {
    if (currentIndex().isValid() && event->key() == Qt::Key_F2)
        askToRename(games_.at(currentIndex().row()));
    else if (currentIndex().isValid() && event->key() == Qt::Key_Delete)
        askToDelete(games_.at(currentIndex().row()));
    else
        QListView::keyPressEvent(event);
}

void GameList::mouseReleaseEvent(QMouseEvent* event) {
    const QModelIndex row = indexAt(event->pos());
    const auto hits = [&](const QRect& sign) {
        return row.isValid() && event->button() == Qt::LeftButton && sign.contains(event->pos());
    };
    if (hits(GameDelegate::renameSign(visualRect(row))))
        askToRename(games_.at(row.row()));
    else if (hits(GameDelegate::deleteSign(visualRect(row))))
        askToDelete(games_.at(row.row()));
    else
        QListView::mouseReleaseEvent(event);
}

bool GameList::viewportEvent(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return QListView::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const QModelIndex row = indexAt(help->pos());
    QString text;
    if (row.isValid())
        text = GameDelegate::renameSign(visualRect(row)).contains(help->pos())   ? Tr::tr("Rename (F2)")
               : GameDelegate::deleteSign(visualRect(row)).contains(help->pos()) ? Tr::tr("Delete (Del)")
                                                                                 : row.data(Qt::ToolTipRole).toString();
    QToolTip::showText(help->globalPos(), text, this);
    return true;
}

void GameList::contextMenuEvent(QContextMenuEvent* event) {
    const QModelIndex row = event->reason() == QContextMenuEvent::Mouse ? indexAt(event->pos()) : currentIndex();
    if (!row.isValid())
        return;
    const GameSummary game = games_.at(row.row());
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(colouredIcon("pencil", theme().text), Tr::tr("Rename…"), this, [this, game] { askToRename(game); });
    menu->addAction(colouredIcon("bin", theme().text), Tr::tr("Delete…"), this, [this, game] { askToDelete(game); });
    menu->popup(event->globalPos());
}

void GameList::askToRename(const GameSummary& game) {
    QLineEdit* name = named("game-name", makeField(Tr::tr("Name of the game"), game.name,
                                                   game.title.isEmpty() ? game.className : game.title));
    name->setMaxLength(longestGivenName);
    name->selectAll();
    showForm(&page_, Tr::tr("Rename the game"), {labelled(name)}, {}, Tr::tr("Rename it"), [this, name, id = game.id] {
        change([store = &services_.store, id, text = name->text()] { store->rename(id, text); });
    });
}

void GameList::askToDelete(const GameSummary& game) {
    QString question = Tr::tr("Delete %1 (%2) with all its mutants and tests? This cannot be undone.")
                           .arg(game.caption(), standingOf(game));
    if (!game.exercise.isEmpty())
        question += ' ' + Tr::tr("It will no longer count for its exercise, or for a hand-in.");
    showForm(&page_, Tr::tr("Delete the game"), {makeParagraph(question, Type::Body)}, {}, Tr::tr("Delete it"),
             [this, id = game.id] {
                 change([services = &services_, id] {
                     const EditingLock lock = services->editingLocks.onGame(id);
                     services->store.remove(id);
                 });
             });
}

void GameList::change(const std::function<void()>& work) {
    changing_.start(
        work, [this] { page_.resume(); }, offerRetry(notice_, services_, [this, work] { change(work); }));
}

} // namespace duel
