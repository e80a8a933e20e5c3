// benchmarks room [--players N] [--team-size N] [--melee] [--minutes N] [--measured SECONDS] [FILE.java]
// Scripted players on loopback, each moving every 30 s and trying a text every 10 s. The first and the last seconds are
// played at that pace and measured. The moves between are sent as fast as the host takes them.

#include "engine/base/collections.h"
#include "engine/base/paths.h"
#include "engine/judge/subject_loader.h"
#include "engine/mutation/mutation.h"
#include "engine/referee/referee.h"
#include "engine/room/client/room_client.h"
#include "engine/room/teacher.h"
#include "tests/benchmarks/benchmark.h"
#include "tests/benchmarks/classes.h"
#include "tests/benchmarks/figures.h"
#include "tests/support/processes.h"

#include <QCoreApplication>
#include <QProcess>
#include <QRandomGenerator>

#include <deque>

namespace duel::benchmark {
namespace {

using namespace std::chrono_literals;
using RoomTime = std::chrono::steady_clock;

/// The killable mutants of a class, each with the referee's test. Players plant one or two of these changes at a time.
class Repertoire {
public:
    Repertoire(const QString& file, Worker& worker) : subject_(loadSubject(file, worker), worker, {}) {
        const JudgeContext context{worker, subject_};
        for (const Mutation& mutation : mutationsOf(subject_.tree()))
            if (const auto mutant = admitMutant(context, mutated(subject_.tree(), mutation), Options()))
                if (const auto found =
                        findKillingTest(context, *mutant, {0, firstEffort, Options().limitsInPlay()}).found)
                    changes_.push_back({mutation.edit, mutation.line, found->test.source});
    }

    const QString& source() const { return subject_.subject().source; }

    Request attack(QRandomGenerator& random, bool isDouble) const {
        const Edit* later = &any(random).edit;
        const Edit* earlier = isDouble ? &any(random).edit : later;
        if (earlier->range.start > later->range.start)
            std::swap(earlier, later);
        QString text = source();
        text.replace(later->range.start, later->range.end - later->range.start, later->text);
        if (earlier->range.end < later->range.start)
            text.replace(earlier->range.start, earlier->range.end - earlier->range.start, earlier->text);
        return {MoveKind::Attack, text};
    }

    /// For some change on the line, as a defender who sees only the line would write it.
    Request defence(QRandomGenerator& random, int line) const {
        const Change* change = &any(random);
        for (std::size_t tries = 0; change->line != line && tries < 4 * changes_.size(); ++tries)
            change = &any(random);
        return {MoveKind::Defend, change->test};
    }

private:
    struct Change {
        Edit edit;
        int line;
        QString test;
    };

    const Change& any(QRandomGenerator& random) const {
        return changes_.at(random.bounded(static_cast<int>(changes_.size())));
    }

    CompiledSubject subject_;
    std::vector<Change> changes_;
};

struct Bot {
    Bot(const QString& link, int number, const QString& data, GameStore& store)
        : random(number), attacks(number % 2 == 0) {
        const std::scoped_lock lock(mutex);
        client = RoomClient::join({link, QString("Bot %1").arg(number)}, data, store, [this] {
            const std::scoped_lock noting(mutex);
            if (const auto game = client->seat().game)
                arrivals.resize(game->moves(), RoomTime::now());
        });
    }
    ~Bot() { client->leave(); }
    Q_DISABLE_COPY_MOVE(Bot)

    Request next(const Repertoire& repertoire) {
        view.apply(game->changeSince(view));
        if (view.options.mode == Mode::Melee ? attacks : view.side() == Side::Attacker)
            return repertoire.attack(random, view.mutants.size() > 20);
        const auto live = pointersWhere(view.mutants, [this](const Mutant& each) {
            return each.isLive() && each.player != view.viewer && !each.lines.empty();
        });
        return repertoire.defence(
            random, live.empty() ? 0 : live[random.bounded(static_cast<int>(live.size()))]->lines.front());
    }

    /// A move that was refused by the rules of the game, without Java, is not timed.
    void move(const Repertoire& repertoire) {
        const Request request = next(repertoire);
        const RoomTime::time_point sent = RoomTime::now();
        const Answer answer = game->send(request);
        const auto* rejection = std::get_if<Rejection>(&answer);
        if (!rejection)
            made.emplace_back(game->lastSent(), RoomTime::now());
        if (!rejection || rejection->reason != Reason::NotAllowed)
            verdicts.push_back(std::chrono::duration<double, std::milli>(RoomTime::now() - sent).count());
        attacks = !attacks;
    }

    void playAtPace(const Repertoire& repertoire, RoomTime::time_point start, std::chrono::seconds length) {
        const Millis offset(random.bounded(30'000));
        for (Millis time = offset % 10s; time < length; time += 10s) {
            std::this_thread::sleep_until(start + time);
            trials.push_back(millisecondsOf([&] { game->tryOut(next(repertoire)); }));
            std::this_thread::sleep_until(start + time + 5s);
            if (time % 30s == offset)
                move(repertoire);
        }
    }

    QRandomGenerator random;
    bool attacks;
    std::mutex mutex; ///< For `client` and `arrivals`.
    std::vector<RoomTime::time_point> arrivals;
    std::shared_ptr<RoomClient> client;
    std::shared_ptr<RemoteGame> game;
    GameView view;
    std::vector<double> verdicts;
    std::vector<double> trials;
    std::vector<std::pair<std::size_t, RoomTime::time_point>> made;
};

void inParallel(std::deque<Bot>& bots, const std::function<void(Bot&)>& work) {
    std::vector<std::future<void>> running;
    running.reserve(bots.size());
    for (Bot& bot : bots)
        running.push_back(std::async(std::launch::async, work, std::ref(bot)));
    for (std::future<void>& each : running)
        each.get();
}

double percentile95(std::vector<double> values) {
    std::ranges::sort(values);
    return values.at(values.size() * 95 / 100);
}

void measureAtPace(std::deque<Bot>& bots, const Repertoire& repertoire, std::chrono::seconds length,
                   const QString& when, double javac) {
    inParallel(bots, [&, start = RoomTime::now()](Bot& bot) {
        bot.verdicts.clear();
        bot.trials.clear();
        bot.made.clear();
        bot.playAtPace(repertoire, start, length);
    });
    std::vector<double> verdicts;
    std::vector<double> trials;
    std::vector<double> screens;
    for (Bot& other : bots) {
        other.client->sync();
        verdicts.insert(verdicts.end(), other.verdicts.begin(), other.verdicts.end());
        trials.insert(trials.end(), other.trials.begin(), other.trials.end());
        const int game = other.client->seat().status.game;
        for (const Bot& mover : bots)
            if (const std::scoped_lock lock(other.mutex); &mover != &other && mover.client->seat().status.game == game)
                for (const auto& [index, answered] : mover.made)
                    screens.push_back(std::max(
                        0.0, std::chrono::duration<double, std::milli>(other.arrivals.at(index) - answered).count()));
    }
    print(QString("%1: %2 verdicts, median %3 ms; 95% of %4 trials within %5 ms")
              .arg(when)
              .arg(verdicts.size())
              .arg(median(verdicts), 0, 'f', 0)
              .arg(trials.size())
              .arg(percentile95(trials), 0, 'f', 0));
    report({"95% of verdicts, " + when, percentile95(verdicts), "ms", "cold javac", javac, atMost(1)});
    report({"95% on others' screens after the verdict, " + when, percentile95(screens), "ms", "cold javac", javac,
            atMost(0.1)});
}

void room() {
    const QStringList arguments = QCoreApplication::arguments();
    const bool melee = arguments.contains("--melee");
    const int players = numberOption("--players", melee ? 80 : 120);
    const int minutes = numberOption("--minutes", 60);
    const std::chrono::seconds measured(numberOption("--measured", 60));
    const QString file = arguments.filter(".java").value(
        0, QDir(shareFolder() + "/exercises/classes").entryInfoList({"*.java"}).at(0).filePath());
    Worker worker;
    const Repertoire repertoire(file, worker);
    worker.retire();
    const double javac = coldCompile({repertoire.source()});

    const test::TestFolder data;
    qputenv("XDG_DATA_HOME", data.path().toUtf8());
    QProcess host;
    host.setProcessChannelMode(QProcess::ForwardedErrorChannel);
    host.start(QCoreApplication::applicationDirPath() + "/mutant-duel",
               {"room", "open", "--class", file, "--listen", "127.0.0.1", "--port", "0", "--minutes", "600", "--format",
                melee ? "melee" : "teams", "--team-size",
                QString::number(numberOption("--team-size", melee ? players : 3))});
    host.waitForReadyRead(60'000);
    const RoomFolder folder(dataFolder(), 1);
    const auto megabytes = [&] {
        qint64 bytes = 0;
        for (const qint64 process : test::processTree(host.processId()))
            bytes += test::peakMemory(process);
        return static_cast<double>(bytes >> 20);
    };

    GameStore store(data.path("bots"));
    std::deque<Bot> bots;
    const double seating = millisecondsOf([&] {
        while (std::ssize(bots) < players)
            bots.emplace_back(folder.load().link(), static_cast<int>(bots.size()), data.path("bots"), store);
        inParallel(bots, [](Bot& bot) {
            bot.client->waitUntil([](const SeatView& seat) { return seat.link == SeatView::Link::Connected; });
        });
        commandRoom(folder, {RoomCommand::Kind::Start});
        inParallel(bots, [](Bot& bot) {
            bot.view =
                (bot.game = bot.client->waitUntil([](const SeatView& seat) { return seat.game != nullptr; }).game)
                    ->view({});
        });
    });
    print(QString("%1 players on %2 (%3 lines) had their boards after %4 ms")
              .arg(players)
              .arg(QFileInfo(file).fileName())
              .arg(repertoire.source().count('\n'))
              .arg(seating, 0, 'f', 0));
    std::this_thread::sleep_for(15s); // Students read the class first.

    measureAtPace(bots, repertoire, measured, "at the start", javac);
    const int between = minutes - static_cast<int>(2 * measured / 1min);
    for (int minute = 1; minute <= between; ++minute) {
        const double time = millisecondsOf([&] {
            inParallel(bots, [&](Bot& bot) {
                bot.move(repertoire);
                bot.move(repertoire);
            });
        });
        if (minute % 5 == 0)
            print(QString("minute %1: %2 moves a second, %3 MB")
                      .arg(minute)
                      .arg(2000 * players / time, 0, 'f', 1)
                      .arg(megabytes()));
    }
    if (between >= 0)
        measureAtPace(bots, repertoire, measured, QString("after %1 minutes of moves").arg(minutes), javac);
    const GameActivity first = commandRoom(folder).games.at(0);
    print(QString("Game 1 has %1 mutants, %2 of them alive, and %3 tests")
              .arg(first.mutants)
              .arg(first.liveMutants)
              .arg(first.tests));
    report({"The host with its JVMs, the sum of their peaks", megabytes(), "MB", "limit", 1536, atMost(1)});
    bots.clear();
    host.terminate();
    host.waitForFinished();
}

const bool roomAdded = add("room", room);

} // namespace
} // namespace duel::benchmark
