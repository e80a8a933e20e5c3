// benchmarks room [--players N] [--team-size N] [--melee] [--minutes N] [--measured SECONDS] [--pace N] [--endless]
//                 [--browsers N] [--results] [FILE]
//
// Scripted players on loopback, each moving every 30 s and trying a text every 10 s. The first and the last
// seconds are played at that pace and measured. The moves between are sent as fast as the host takes them. With
// --browsers, so many of the players also have their seat open in a browser, and type there while they are measured.

#include "engine/base/collections.h"
#include "engine/base/paths.h"
#include "engine/judge/subject_loader.h"
#include "engine/mutation/mutation.h"
#include "engine/referee/referee.h"
#include "engine/room/client/room_client.h"
#include "engine/room/results.h"
#include "engine/room/teacher.h"
#include "tests/benchmarks/benchmark.h"
#include "tests/benchmarks/classes.h"
#include "tests/benchmarks/figures.h"
#include "tests/benchmarks/typists.h"
#include "tests/support/processes.h"

#include <QCoreApplication>
#include <QProcess>
#include <QRandomGenerator>

#include <deque>

namespace duel::benchmark {
namespace {

using namespace std::chrono_literals;
using RoomTime = std::chrono::steady_clock;

/// The mutants of a class, each with the referee's test if a short search finds one. Players plant one or two of these
/// changes at a time, and one in five of their mutants is made only of changes that no test is known for.
class Repertoire {
public:
    Repertoire(const QString& file, Worker& worker) : subject_(loadSubject(file, worker), worker, {}) {
        const JudgeContext context{worker, subject_};
        for (const Mutation& mutation : mutationsOf(subject_.tree())) {
            if (const auto mutant = admitMutant(context, mutated(subject_.tree(), mutation), Options())) {
                const auto found = findKillingTest(context, *mutant, {0, firstEffort, Options().limitsInPlay()}).found;
                (found ? changes_ : survivors_)
                    .push_back({mutation.edit, mutation.line, found ? found->test.source : QString()});
            }
        }
    }

    const QString& source() const { return subject_.subject().source; }

    Request attack(QRandomGenerator& random, bool isDouble) const {
        const std::vector<Change>& among = !survivors_.empty() && random.bounded(5) == 0 ? survivors_ : changes_;
        const Edit* later = &any(among, random).edit;
        const Edit* earlier = isDouble ? &any(among, random).edit : later;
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
        const Change* change = &any(changes_, random);
        for (std::size_t tries = 0; change->line != line && tries < 4 * changes_.size(); ++tries)
            change = &any(changes_, random);
        return {MoveKind::Defend, change->test};
    }

private:
    struct Change {
        Edit edit;
        int line;
        QString test;
    };

    static const Change& any(const std::vector<Change>& among, QRandomGenerator& random) {
        return among.at(random.bounded(static_cast<int>(among.size())));
    }

    CompiledSubject subject_;
    std::vector<Change> changes_;
    std::vector<Change> survivors_;
};

struct Bot {
    Bot(const QString& link, int number, const QString& data) : random(number), attacks(number % 2 == 0), store(data) {
        const std::scoped_lock lock(mutex);
        client = RoomClient::join({link, QString("Bot %1").arg(number)}, data, store, [this] {
            const std::scoped_lock noting(mutex);
            const SeatView seat = client->seat();
            wasQueued = wasQueued || seat.waiting > 0;
            if (const auto& game = seat.game)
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
        // Claims come on top of the moves: one on a mutant with many points now and then, and each is accepted.
        for (const Mutant& mutant : view.mutants) {
            if (mutant.state == MutantState::Claimed && mutant.player == view.viewer)
                game->send({.kind = MoveKind::Accept, .mutant = mutant.id});
            else if (mutant.state == MutantState::Alive && mutant.points > 5 && request.kind == MoveKind::Defend &&
                     random.bounded(10 * view.liveMutants()) == 0)
                game->send({.kind = MoveKind::Claim, .mutant = mutant.id});
        }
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
        while (hogs && RoomTime::now() < start + length)
            game->send(
                {MoveKind::Defend,
                 "class Endless { @org.junit.jupiter.api.Test void test() { java.util.stream.Stream.generate(() -> 1).forEach(each -> {}); } }"});
        const int pace = numberOption("--pace", 1);
        const Millis offset(random.bounded(30'000));
        for (Millis time = offset % 10s; time < length * pace && !hogs; time += 10s) {
            std::this_thread::sleep_until(start + time / pace);
            trials.push_back(millisecondsOf([&] { game->tryOut(next(repertoire)); }));
            std::this_thread::sleep_until(start + (time + 5s) / pace);
            if (time % 30s == offset)
                move(repertoire);
        }
    }

    QRandomGenerator random;
    bool attacks;
    int gameNumber = 0;
    bool hogs = false; ///< It sends one endless test after another.
    std::atomic<bool> wasQueued = false;
    GameStore store;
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

void measureAtPace(std::deque<Bot>& bots, Typists& typists, const Repertoire& repertoire, std::chrono::seconds length,
                   const QString& when, double javac) {
    typists.start();
    inParallel(bots, [&, start = RoomTime::now()](Bot& bot) {
        bot.verdicts.clear();
        bot.trials.clear();
        bot.made.clear();
        bot.wasQueued = false;
        bot.playAtPace(repertoire, start, length);
    });
    typists.stop();
    std::vector<double> verdicts;
    std::vector<double> trials;
    std::vector<double> screens;
    for (Bot& other : bots) {
        other.client->sync();
        const auto hogsHere = [&](const Bot& each) { return each.hogs && each.gameNumber == other.gameNumber; };
        if (std::ranges::any_of(bots, hogsHere)) // The figures are those of the other games.
            continue;
        verdicts.insert(verdicts.end(), other.verdicts.begin(), other.verdicts.end());
        trials.insert(trials.end(), other.trials.begin(), other.trials.end());
        for (const Bot& mover : bots)
            if (const std::scoped_lock lock(other.mutex); &mover != &other && mover.gameNumber == other.gameNumber)
                for (const auto& [index, answered] : mover.made)
                    screens.push_back(std::max(
                        0.0, std::chrono::duration<double, std::milli>(other.arrivals.at(index) - answered).count()));
    }
    print(QString("%1: %2 verdicts, median %3 ms, 95% within %6 ms; 95% of %4 trials within %5 ms")
              .arg(when)
              .arg(verdicts.size())
              .arg(median(verdicts), 0, 'f', 0)
              .arg(trials.size())
              .arg(percentile95(trials), 0, 'f', 0)
              .arg(percentile95(verdicts), 0, 'f', 0));
    print(QString("%1 players have been told that they wait").arg(std::ranges::count_if(bots, [](const Bot& bot) {
        return bot.wasQueued.load();
    })));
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

    std::deque<Bot> bots;
    const double seating = millisecondsOf([&] {
        while (std::ssize(bots) < players)
            bots.emplace_back(folder.load().link(), static_cast<int>(bots.size()),
                              data.path(QString::number(bots.size())));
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
    for (Bot& bot : bots) {
        bot.gameNumber = bot.client->seat().status.game;
        bot.hogs = arguments.contains("--endless") && bot.gameNumber == 1 && bot.view.side() == Side::Defender;
    }
    auto typists = std::make_unique<Typists>();
    for (int number = 0; number < std::min(numberOption("--browsers", 0), players); ++number)
        typists->add({folder.load().link(), QString("Bot %1").arg(number)}, data.path(QString::number(number)),
                     [&repertoire, random = QRandomGenerator(number)](bool attacks) mutable {
                         return (attacks ? repertoire.attack(random, false) : repertoire.defence(random, 0)).source;
                     });
    std::this_thread::sleep_for(20s); // Students read the class first.

    measureAtPace(bots, *typists, repertoire, measured, "at the start", javac);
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
        measureAtPace(bots, *typists, repertoire, measured, QString("after %1 minutes of moves").arg(minutes), javac);
    const GameActivity first = commandRoom(folder).games.at(0);
    print(QString("Game 1 has %1 mutants, %2 of them alive, and %3 tests")
              .arg(first.mutants)
              .arg(first.liveMutants)
              .arg(first.tests));
    report({"The host with its JVMs, the sum of their peaks", megabytes(), "MB", "limit", 1536, atMost(1)});
    // One machine cannot hold a large game for each of its players.
    constexpr std::size_t stayingInAMelee = 6;
    while (melee && bots.size() > stayingInAMelee)
        bots.pop_back();
    const double ending = millisecondsOf([&] {
        commandRoom(folder, {RoomCommand::Kind::End});
        inParallel(bots, [](Bot& bot) {
            bot.client->waitUntil([](const SeatView& seat) { return seat.game->kept().has_value(); });
        });
    });
    const auto kept = std::ranges::count_if(bots, [](const Bot& bot) { return bot.game->kept().has_value(); });
    print(QString("%1 players had stored their game %2 ms after its end; the host is at %3 MB")
              .arg(kept)
              .arg(ending, 0, 'f', 0)
              .arg(megabytes()));
    typists->awaitDebriefs();
    typists.reset();
    bots.clear();
    host.terminate();
    host.waitForFinished();
    if (GradeSheet sheet; arguments.contains("--results")) {
        const double time = millisecondsOf([&] { sheet = gradeRoom(folder, data.path("results")).sheet; });
        print(QString("The results, on %1 mutants, took %2 s")
                  .arg(sheet.exercises.at(0).mutants.size())
                  .arg(time / 1000, 0, 'f', 0));
    }
}

const bool roomAdded = add("room", room);

} // namespace
} // namespace duel::benchmark
