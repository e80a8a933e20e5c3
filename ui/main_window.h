#pragma once

#include "ui/jobs/services.h"
#include "ui/theme/page.h"

#include <QStackedLayout>

namespace duel {

class HomePage;

/// The one window. It holds a pile of pages with Home at the bottom, and shows the top one.
class MainWindow : public QWidget {
public:
    /// Starts the worker, so that the JVM warms while the player reads.
    MainWindow(GameStore& store, Worker& worker, Worker& computersWorker, const PackLibrary& packs,
               const QString& dataFolder);
    ~MainWindow() override;
    Q_DISABLE_COPY_MOVE(MainWindow)

    /// In place of the top page, unless that is Home.
    void openGame(GameId id);

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    void startWorker();
    Page* top() const;
    void push(Page* page);
    void dropTop();
    void goBack();

    WindowServices services_;
    Job starting_;
    Job opening_;
    QStackedLayout* pages_;
    HomePage* home_;
};

} // namespace duel
