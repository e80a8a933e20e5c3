#include "engine/base/paths.h"
#include "tests/benchmarks/benchmark.h"
#include "tests/benchmarks/classes.h"
#include "tests/benchmarks/figures.h"
#include "tests/benchmarks/window/measured_window.h"
#include "tests/benchmarks/window/stored_game.h"

#include <QListView>
#include <QProcess>

namespace duel::benchmark {
namespace {

/// The process that is timed. It prints a line when Home is painted with its games, and one when the game is.
void startAndResume(GameId game) {
    MeasuredWindow sitting;
    const auto* games = static_cast<QListView*>(findControl(sitting.window(), "games", QListView::staticMetaObject));
    if (!games)
        throw EngineError("Home has no list of games");
    runUntil([&] { return games->model()->rowCount() > 0; });
    QCoreApplication::sendPostedEvents();
    print("home");
    sitting.open(game);
    print("board");
}

void startUp() {
    if (const int game = numberOption("--resume", 0); game > 0) {
        startAndResume(GameId{game});
        return;
    }
    constexpr int starts = 5;
    GameStore store(useTemporaryData());
    const GameId game = storeGame(store, 500);
    std::vector<double> homes;
    std::vector<double> boards;
    const double javac = medianOf(starts, [&](int) {
        QProcess window;
        window.setProcessChannelMode(QProcess::ForwardedErrorChannel);
        const auto awaitLine = [&] {
            while (!window.canReadLine())
                if (!window.waitForReadyRead(-1))
                    throw EngineError("the window ended too soon");
            window.readLine();
        };
        homes.push_back(millisecondsOf([&] {
            window.start(QCoreApplication::applicationFilePath(), {"start", "--resume", QString::number(number(game))});
            awaitLine();
        }));
        boards.push_back(millisecondsOf(awaitLine));
        window.waitForFinished(-1);
        return coldCompile({meterSource()});
    });
    report({"Start to a usable Home", median(homes), "ms", "one cold javac", javac, atMost(1)});
    report({"Resuming a game of 500 moves", median(boards), "ms", "one cold javac", javac, atMost(1)});
}

const bool startAdded = add("start", startUp);

} // namespace
} // namespace duel::benchmark
