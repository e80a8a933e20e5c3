#pragma once

#include "engine/game/move.h"
#include "ui/jobs/services.h"

#include <QStackedLayout>
#include <QWidget>

namespace duel {

class GamePage;
class HomePage;

/// The one window. It shows Home, or in its place the page for a new game or an open one.
class MainWindow : public QWidget {
public:
    /// Starts the worker, so that the JVM warms while the player reads.
    MainWindow(GameStore& store, Worker& worker, Worker& computersWorker);
    ~MainWindow() override;
    Q_DISABLE_COPY_MOVE(MainWindow)

    void openGame(GameId id);

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    void startWorker();
    void showHome();
    void showNewGame(Mode mode);
    void setPage(QWidget* page);

    WindowServices services_;
    Job starting_;
    Job opening_;
    QStackedLayout* pages_;
    HomePage* home_;
    GamePage* game_ = nullptr;
};

} // namespace duel
