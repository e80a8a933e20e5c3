#include "ui/shell/main_window.h"

#include "engine/base/language.h"
#include "engine/base/tr.h"
#include "engine/jvm/worker.h"
#include "ui/doctor/doctor_page.h"
#include "ui/editor/code_editor.h"
#include "ui/home/home_page.h"
#include "ui/match/game_page.h"
#include "ui/shell/menus.h"
#include "ui/shell/page_stack.h"
#include "ui/shell/settings_sheet.h"
#include "ui/theme/icons.h"
#include "ui/widgets/sheet.h"
#include "ui/widgets/tab_order.h"

#include <QCloseEvent>
#include <QScreen>
#include <QTimer>

namespace duel {

MainWindow::MainWindow(GameStore& store, Worker& worker, Worker& computersWorker, const PackLibrary& packs,
                       const QString& dataFolder)
    : services_{store, worker, computersWorker, packs, dataFolder}, settings_(dataFolder, this),
      systemScheme_(currentScheme()), language_(settings_.language()), starting_(services_.jvm),
      opening_(services_.disk), examining_(services_.disk) {
    constexpr std::chrono::milliseconds untilHomeIsPainted{60};
    if (!language_.isEmpty())
        installLanguage(language_);
    std::tie(services_.model.address, services_.model.name) = settings_.model();
    applyLook();
    connect(&settings_, &Settings::changed, this, &MainWindow::applyLook);
    // Queued, because it replaces the control that asked for it.
    connect(&settings_, &Settings::changed, this, &MainWindow::changeLanguage, Qt::QueuedConnection);
    setWindowTitle(Tr::tr("Mutant Duel"));
    setWindowIcon(applicationIcon());
    setAcceptDrops(true);
    setMinimumSize(640, 400);
    resize(1280, 720);
    pages_ = new PageStack;
    setLayout(makeColumn({pages_}, 0));
    layout()->setMenuBar(makeMenuBar(*this));
    home_ = new HomePage(services_);
    push(home_);
    home_->resume();
    startWorker();
    QTimer::singleShot(untilHomeIsPainted, this, warmUpEditors);
}

MainWindow::~MainWindow() {
    // Pages queue their last work when they are destroyed, so they are destroyed before the queues.
    delete std::exchange(pages_, nullptr);
}

void MainWindow::showAsRemembered() {
    constexpr int frameAllowance = 40;
    const QSize spare = screen()->availableSize() - size();
    if (restoreGeometry(settings_.geometry()) || std::min(spare.width(), spare.height()) >= frameAllowance)
        show();
    else
        showMaximized();
}

void MainWindow::setSystemScheme(Scheme scheme) {
    systemScheme_ = scheme;
    applyLook();
}

void MainWindow::applyLook() {
    applyTheme(settings_.scheme().value_or(systemScheme_), settings_.textSize());
}

void MainWindow::changeLanguage() {
    if (settings_.language() == language_)
        return;
    language_ = settings_.language();
    installLanguage(language_);
    delete layout()->menuBar();
    layout()->setMenuBar(makeMenuBar(*this));
    const bool isAsking = Sheet::isOpenOn(top());
    home_ = new HomePage(services_);
    pages_->replaceBottom(home_);
    adopt(home_);
    home_->resume();
    startWorker();
    top()->setFocus();
    if (isAsking)
        showSettings(top(), settings_);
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
    return pages_->top();
}

void MainWindow::adopt(Page* page) {
    connect(page, &Page::backRequested, this, [this, page] {
        page->leave([this, page] {
            if (page != top() || page == home_)
                return;
            dropTop();
            resumeTop();
        });
    });
    connect(page, &Page::pageRequested, this, &MainWindow::push);
    connect(page, &Page::successorRequested, this, [this](Page* successor) {
        dropTop();
        push(successor);
    });
    connect(page, &Page::gameRequested, this, &MainWindow::openGame);
}

void MainWindow::push(Page* page) {
    opening_.drop();
    pages_->push(page);
    page->setFocus();
    adopt(page);
}

void MainWindow::dropTop() {
    opening_.drop();
    if (top() == home_)
        return;
    top()->disconnect(this);
    pages_->pop();
}

void MainWindow::resumeTop() {
    top()->setFocus();
    top()->resume();
    if (top() == home_ && !home_->workerNotice().isHidden())
        startWorker(); // The problem may have been mended from another page.
}

void MainWindow::goHome() {
    leaveAll([this] { resumeTop(); });
}

void MainWindow::leaveAll(const std::function<void()>& next) {
    Sheet::closeAll(top());
    if (top() == home_) {
        next();
        return;
    }
    top()->leave([this, page = top(), next] {
        if (page == top())
            dropTop();
        QMetaObject::invokeMethod(
            this, [this, next] { leaveAll(next); }, Qt::QueuedConnection);
    });
}

void MainWindow::openGame(GameId id) {
    WindowServices* services = top()->gameServices() ? top()->gameServices() : &services_;
    const auto read = [id, services, model = services->model](const std::stop_token&) {
        return openStoredGame(id, *services, model);
    };
    const auto opened = [this, services](const OpenedGame& game) {
        // To build a board and to paint it each take a while, so the window attends to its events in between. With
        // no delay, Qt would go on before it looks at them.
        auto* page = new GamePage(*services, game, home_->parentWidget());
        QTimer::singleShot(1, page, [this, page, asker = QPointer(top())] {
            if (asker != top())
                return page->deleteLater();
            dropTop();
            push(page);
        });
    };
    opening_.start(read, opened, [this, id, services](const Failure& failure) {
        if (services != &services_) {
            refuseToOpen(failure.message);
            return;
        }
        leaveAll([=, this] {
            home_->setFocus();
            showFailure(home_->storeNotice(), failure, services_, [this, id] { openGame(id); });
        });
    });
}

bool MainWindow::focusNextPrevChild(bool next) {
    return pages_ && top() && moveFocusIn(*top(), next);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    settings_.setGeometry(saveGeometry());
    if (top() == home_)
        return;
    event->ignore();
    starting_.drop();
    leaveAll([this] { QMetaObject::invokeMethod(this, &QWidget::close, Qt::QueuedConnection); });
}

} // namespace duel
