#include "tests/benchmarks/window/measured_window.h"

#include "engine/base/paths.h"
#include "tests/benchmarks/benchmark.h"
#include "ui/editor/code_editor.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QEventLoop>
#include <QPointer>
#include <QPushButton>
#include <QTimer>

namespace duel::benchmark {
namespace {

/// Lays out and paints what has changed.
void paintChanges() {
    QCoreApplication::sendPostedEvents();
}

} // namespace

QString useTemporaryData() {
    static const QTemporaryDir folder;
    qputenv("XDG_DATA_HOME", QFile::encodeName(folder.path()));
    return dataFolder();
}

void runUntil(const std::function<bool()>& condition) {
    const QDeadlineTimer patience(std::chrono::minutes(5));
    QEventLoop loop;
    QTimer asking;
    asking.setTimerType(Qt::PreciseTimer);
    asking.callOnTimeout([&] {
        if (patience.hasExpired() || condition())
            loop.quit();
    });
    asking.start(1);
    loop.exec();
    if (patience.hasExpired())
        throw EngineError("the window did not get on");
}

void runFor(std::chrono::milliseconds time) {
    QEventLoop loop;
    QTimer::singleShot(time, Qt::PreciseTimer, &loop, &QEventLoop::quit);
    loop.exec();
}

QWidget* findControl(const QWidget& window, const QString& name, const QMetaObject& type) {
    for (QWidget* widget : window.findChildren<QWidget*>())
        if (widget->isVisible() && widget->objectName() == name && type.cast(widget))
            return widget;
    return nullptr;
}

MeasuredWindow::MeasuredWindow()
    : store_(dataFolder()), window_(store_, worker_, computersWorker_, PackLibrary(), dataFolder()) {
    window_.show();
    window_.activateWindow();
    runUntil([this] { return window_.isActiveWindow(); });
}

bool MeasuredWindow::has(const QString& name) const {
    return findControl(window_, name, QWidget::staticMetaObject) != nullptr;
}

void MeasuredWindow::await(const QString& name) const {
    runUntil([&] { return findControl(window_, name, QPushButton::staticMetaObject) != nullptr; });
}

void MeasuredWindow::click(const QString& name) const {
    const auto button = [&] { return findControl(window_, name, QPushButton::staticMetaObject); };
    if (!button())
        await(name);
    static_cast<QPushButton*>(button())->click();
}

void MeasuredWindow::goHome() {
    window_.goHome();
    runUntil([this] { return has("games"); });
}

void MeasuredWindow::open(GameId game) {
    const Page* home = window_.top();
    window_.openGame(game);
    runUntil([&] { return window_.top() != home; });
    if (!has("try"))
        throw EngineError("the game opened without a board");
    paintChanges();
}

void MeasuredWindow::write(const Request& request) const {
    const bool attacks = request.kind == MoveKind::Attack;
    click(attacks ? "attacker-side" : "defender-side");
    QWidget* editor = nullptr;
    runUntil([&] {
        editor = findControl(window_, attacks ? "mutant-editor" : "test-editor", CodeEditor::staticMetaObject);
        return editor != nullptr;
    });
    static_cast<CodeEditor*>(editor)->replaceText(request.source);
    runFor(std::chrono::milliseconds(5));
}

void MeasuredWindow::send(const QString& button) {
    click(button);
    const QPointer<QWidget> stop = findControl(window_, "stop", QPushButton::staticMetaObject);
    runUntil([&] { return !stop || !stop->isVisible(); });
    paintChanges();
}

double MeasuredWindow::submit(GameId game, const Request& request) {
    const std::size_t moves = store_.moveCount(game);
    write(request);
    const double time =
        millisecondsOf([&] { send(request.kind == MoveKind::Attack ? "submit-mutant" : "submit-test"); });
    if (store_.moveCount(game) != moves + 1)
        throw EngineError("the move was not accepted");
    return time;
}

} // namespace duel::benchmark
