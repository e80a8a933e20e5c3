#pragma once

#include "ui/lobby/games_model.h"
#include "ui/services/services.h"
#include "ui/widgets/placeholder.h"

#include <QListView>

namespace duel {

class Page;

/// Stored games to open, rename and delete: by the signs in a row, by its menu, or with Enter, F2 and Delete.
class GameList : public WithPlaceholder<QListView> {
public:
    /// Questions are asked on the page, which is resumed after a change. Failures go to the notice.
    GameList(WindowServices& services, Page& page, Notice& notice);

    /// The current row stays where it is.
    void setGames(std::vector<GameSummary> games);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    void askToRename(const GameSummary& game);
    void askToDelete(const GameSummary& game);
    void change(const std::function<void()>& work);

    WindowServices& services_;
    Page& page_;
    Notice& notice_;
    GamesModel games_;
    Job changing_;
};

} // namespace duel
