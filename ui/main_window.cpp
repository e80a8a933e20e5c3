#include "ui/main_window.h"

#include "engine/base/tr.h"
#include "ui/game/game_page.h"
#include "ui/home/home_page.h"
#include "ui/home/new_game_page.h"
#include "ui/theme/icons.h"

#include <QCloseEvent>
#include <QShortcut>

namespace duel {

MainWindow::MainWindow(GameStore& store, Worker& worker, Worker& computersWorker)
    : services_{store, worker, computersWorker}, starting_(services_.jvm), opening_(services_.disk),
      pages_(new QStackedLayout(this)), home_(new HomePage(services_)) {
    setWindowTitle(Tr::tr("Mutant Duel"));
    setWindowIcon(applicationIcon());
    setMinimumSize(1100, 600);
    resize(1280, 720);
    pages_->addWidget(home_);
    connect(home_, &HomePage::gameRequested, this, &MainWindow::openGame);
    connect(home_, &HomePage::newGameRequested, this, &MainWindow::showNewGame);
    connect(new QShortcut(Qt::CTRL | Qt::Key_Q, this), &QShortcut::activated, this, &QWidget::close);
    showHome();
    startWorker();
}

MainWindow::~MainWindow() {
    // Pages hand their last work to the queues, so they go first.
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
}

void MainWindow::startWorker() {
    starting_.start([worker = &services_.worker](const std::stop_token& stop) { worker->start(stop); },
                    [this] { home_->workerNotice().hide(); },
                    [this](const Failure& failure) {
                        showFailure(home_->workerNotice(), failure, services_, [this] { startWorker(); });
                    });
}

void MainWindow::showHome() {
    setPage(home_);
    home_->reload();
    if (!home_->workerNotice().isHidden())
        startWorker(); // The problem may have been mended from another page.
}

void MainWindow::showNewGame(Mode mode) {
    auto* page = new NewGamePage(services_, mode);
    connect(page, &NewGamePage::homeRequested, this, &MainWindow::showHome);
    connect(page, &NewGamePage::gameCreated, this, &MainWindow::openGame);
    setPage(page);
}

void MainWindow::openGame(GameId id) {
    const auto open = [id, services = &services_](const std::stop_token&) { return openStoredGame(id, *services); };
    const auto opened = [this](const OpenedGame& game) {
        auto* page = new GamePage(services_, game);
        connect(page, &GamePage::homeRequested, this, [this, page] { page->leave([this] { showHome(); }); });
        connect(page, &GamePage::gameRequested, this, &MainWindow::openGame);
        setPage(page);
        game_ = page;
    };
    opening_.start(open, opened, [this, id](const Failure& failure) {
        setPage(home_);
        showFailure(home_->storeNotice(), failure, services_, [this, id] { openGame(id); });
    });
}

void MainWindow::setPage(QWidget* page) {
    opening_.drop();
    game_ = nullptr;
    QWidget* old = pages_->currentWidget();
    if (page != home_)
        pages_->addWidget(page);
    pages_->setCurrentWidget(page);
    page->setFocus();
    if (old != home_) {
        old->disconnect(this);
        old->deleteLater();
    }
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (!game_)
        return;
    event->ignore();
    starting_.drop();
    game_->leave([this] {
        game_ = nullptr;
        close();
    });
}

} // namespace duel
