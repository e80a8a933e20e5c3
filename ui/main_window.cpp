#include "ui/main_window.h"

#include "engine/base/tr.h"
#include "ui/doctor/doctor_page.h"
#include "ui/game/game_page.h"
#include "ui/home/home_page.h"
#include "ui/theme/icons.h"

#include <QCloseEvent>
#include <QShortcut>

namespace duel {

MainWindow::MainWindow(GameStore& store, Worker& worker, Worker& computersWorker, const PackLibrary& packs,
                       const QString& dataFolder)
    : services_{store, worker, computersWorker, packs, dataFolder}, starting_(services_.jvm), opening_(services_.disk),
      pages_(new QStackedLayout(this)), home_(new HomePage(services_)) {
    setWindowTitle(Tr::tr("Mutant Duel"));
    setWindowIcon(applicationIcon());
    setMinimumSize(1100, 600);
    resize(1280, 720);
    connect(new QShortcut(Qt::CTRL | Qt::Key_Q, this), &QShortcut::activated, this, &QWidget::close);
    push(home_);
    home_->resume();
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
                        offerDoctor(home_->workerNotice(), home_, services_);
                    });
}

Page* MainWindow::top() const {
    return static_cast<Page*>(pages_->widget(pages_->count() - 1));
}

void MainWindow::push(Page* page) {
    opening_.drop();
    pages_->addWidget(page);
    pages_->setCurrentWidget(page);
    page->setFocus();
    connect(page, &Page::backRequested, this, [this, page] {
        page->leave([this, page] {
            if (page == top())
                goBack();
        });
    });
    connect(page, &Page::pageRequested, this, &MainWindow::push);
    connect(page, &Page::successorRequested, this, [this](Page* successor) {
        dropTop();
        push(successor);
    });
    connect(page, &Page::gameRequested, this, &MainWindow::openGame);
}

void MainWindow::dropTop() {
    opening_.drop();
    Page* page = top();
    if (page == home_)
        return;
    page->disconnect(this);
    pages_->removeWidget(page);
    page->deleteLater();
    pages_->setCurrentWidget(top());
}

void MainWindow::goBack() {
    dropTop();
    top()->setFocus();
    top()->resume();
    if (top() == home_ && !home_->workerNotice().isHidden())
        startWorker(); // The problem may have been mended from another page.
}

void MainWindow::openGame(GameId id) {
    const auto open = [id, services = &services_](const std::stop_token&) { return openStoredGame(id, *services); };
    const auto opened = [this](const OpenedGame& game) {
        dropTop();
        push(new GamePage(services_, game));
    };
    opening_.start(open, opened, [this, id](const Failure& failure) {
        while (top() != home_)
            dropTop();
        showFailure(home_->storeNotice(), failure, services_, [this, id] { openGame(id); });
    });
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (top() == home_)
        return;
    event->ignore();
    starting_.drop();
    top()->leave([this, page = top()] {
        if (page == top())
            dropTop();
        QMetaObject::invokeMethod(this, &QWidget::close, Qt::QueuedConnection);
    });
}

} // namespace duel
