#pragma once

#include "engine/jvm/worker.h"
#include "engine/store/game_store.h"
#include "ui/shell/main_window.h"

namespace duel::benchmark {

/// Makes a temporary folder the user's data folder, for this process and its children, and returns it.
QString useTemporaryData();

/// Runs the event loop until the condition holds, which it asks every millisecond. Throws after five minutes.
void runUntil(const std::function<bool()>& condition);
void runFor(std::chrono::milliseconds time);

/// A visible control by its object name, or null.
QWidget* findControl(const QWidget& window, const QString& name, const QMetaObject& type);

/// The real window on the data folder, with JVMs that have not started yet.
class MeasuredWindow {
public:
    MeasuredWindow();

    MainWindow& window() { return window_; }
    bool has(const QString& name) const;
    /// Waits for the button.
    void await(const QString& name) const;
    void click(const QString& name) const;
    void goHome();
    /// From Home. Returns when the board is painted.
    void open(GameId game);
    /// Goes to the side's board, as a practice game allows, and puts the text into its editor.
    void write(const Request& request) const;
    /// Clicks, and returns when the outcome is painted.
    void send(const QString& button);
    /// The time from the click until the stored move is painted. Throws if it is rejected.
    double submit(GameId game, const Request& request);

private:
    GameStore store_;
    Worker worker_;
    Worker computersWorker_;
    MainWindow window_;
};

} // namespace duel::benchmark
