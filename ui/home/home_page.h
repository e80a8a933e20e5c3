#pragma once

#include "ui/home/games_model.h"
#include "ui/jobs/services.h"
#include "ui/theme/placeholder.h"

#include <QListView>

namespace duel {

class ChipBar;

/// What the game is, the stored games, and the ways to start a new one.
class HomePage : public QWidget {
    Q_OBJECT

public:
    explicit HomePage(WindowServices& services);

    /// Reads the list of games again.
    void reload();
    /// Where the window reports that the JVM cannot start.
    Notice& workerNotice() const { return *workerNotice_; }
    /// Where it reports that games cannot be read.
    Notice& storeNotice() const { return *storeNotice_; }

signals:
    void gameRequested(duel::GameId game);
    void newGameRequested(duel::Mode mode);

private:
    QWidget* makeGamesCard();
    QWidget* makeModeCard(Mode mode, const QString& icon, const QString& title, const QString& text);
    void showGames();

    WindowServices& services_;
    std::vector<GameSummary> games_;
    GamesModel model_;
    WithPlaceholder<QListView>* list_;
    ChipBar* shelves_;
    Notice* workerNotice_;
    Notice* storeNotice_;
    Job listing_;
};

} // namespace duel
