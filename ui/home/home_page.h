#pragma once

#include "ui/lobby/game_list.h"
#include "ui/widgets/page.h"

namespace duel {

class LearnCard;

/// What the game is, the course, the stored games, and the ways to start a new one.
class HomePage : public Page {

public:
    explicit HomePage(WindowServices& services);

    /// Reads the games and the progress again.
    void resume() override;
    /// Where the window reports that the JVM cannot start.
    Notice& workerNotice() const { return *workerNotice_; }
    /// Where it reports that games cannot be read.
    Notice& storeNotice() const { return *storeNotice_; }

private:
    QWidget* makeLearning();
    QWidget* makeGamesCard();
    QWidget* makeModeCard(Mode mode, const QString& icon, const QString& title, const QString& text);
    void showGames();

    WindowServices& services_;
    std::vector<GameSummary> games_;
    QPushButton* profile_;
    ChipBar* tabs_;
    LearnCard* learn_;
    Notice* workerNotice_;
    Notice* storeNotice_;
    GameList* list_;
    Job listing_;
};

} // namespace duel
