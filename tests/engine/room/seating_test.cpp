#include "engine/base/collections.h"
#include "engine/room/host/changes.h"
#include "engine/room/host/listener.h"
#include "engine/room/host/worker_pool.h"
#include "tests/support/suite.h"
#include "tests/support/test_folder.h"

#include <QTest>
#include <rapidcheck.h>

#include <future>

namespace duel::test {

class SeatingTest : public QObject {
    Q_OBJECT

    static RoomState roomOf(int students, RoomFormat format = RoomFormat::Teams, int size = 3) {
        RoomState room{.format = format, .teamSize = size, .code = "abc"};
        while (std::ssize(room.seats) < students)
            room.seats.push_back({.name = QString("s%1").arg(room.seats.size()), .joined = true});
        return room;
    }

    static message::Join joining(const QString& name, QChar token, const QString& code = "abc") {
        return {.code = code, .name = name, .token = QString(20, token)};
    }

private slots:
    void everybodyGetsAnOpponentAndTeamsAreEven() {
        QVERIFY(rc::check([] {
            const bool melee = *rc::gen::arbitrary<bool>();
            RoomState room = roomOf(*rc::gen::inRange(2, 130), melee ? RoomFormat::Melee : RoomFormat::Teams,
                                    *rc::gen::inRange(3, 9));
            formGames(room, Seating::Random, {}, *rc::gen::arbitrary<quint32>());
            const std::size_t students = room.seats.size();
            completeGames(room);
            RC_ASSERT(room.seats.size() == students);
            std::map<std::pair<int, Side>, int> teams;
            for (const Seat& seat : room.seats)
                ++teams[{seat.game, seat.side}];
            const auto sizes = std::ranges::minmax(transformed(teams, [](const auto& team) { return team.second; }));
            RC_ASSERT(sizes.max <= room.teamSize);
            RC_ASSERT(sizes.max - sizes.min <= 1);
        }));
    }

    void likePlaysLikeAndSidesCanBeSwapped() {
        RoomState room = roomOf(8, RoomFormat::Teams, 2);
        std::vector<StudentStanding> earlier;
        for (const Seat& seat : room.seats)
            earlier.push_back({seat.name.toUpper(), 1, 100 - static_cast<int>(earlier.size()),
                               earlier.size() % 2 == 0 ? Side::Attacker : Side::Defender});
        formGames(room, Seating::ByResults, earlier, 1);
        QString games;
        for (const Seat& seat : room.seats)
            games += QString::number(seat.game) + nameOf(seat.side)[0];
        QCOMPARE(games, "1d1a1a1d2d2a2a2d");
        formGames(room, Seating::SwapSides, earlier, 1);
        for (std::size_t index = 0; index < earlier.size(); ++index)
            QCOMPARE(room.seats[index].side, opposite(*earlier[index].lastSide));
    }

    void aLoneStudentGetsTheComputerUntilALatecomerTakesItsSide() {
        RoomState room = roomOf(1);
        completeGames(room);
        QCOMPARE(room.seats.at(1).kind, SeatKind::FillIn);
        QVERIFY(isNeeded(room, room.seats[1]));
        takeSeat(room, joining("Late", 'a'));
        completeGames(room);
        QCOMPARE(std::pair(room.seats.at(2).game, room.seats[2].side), std::pair(1, room.seats[1].side));
        QVERIFY(!isNeeded(room, room.seats[1]));
    }

    void aNameAloneTakesNoSeatOver() {
        RoomState room = roomOf(0);
        QCOMPARE(takeSeat(room, joining(" Zoë  Li ", 'a')), 1);
        DUEL_VERIFY_REFUSED(takeSeat(room, joining("zoe-li", 'b')), "is in the room already");
        DUEL_VERIFY_REFUSED(takeSeat(room, joining("!!", 'b')), "letter or digit");
        QCOMPARE(seatWithToken(room, QString(20, 'a')), 1);
        applyCommand(room, {RoomCommand::Kind::Lock}, {});
        RoomState locked = room;
        DUEL_VERIFY_REFUSED(takeSeat(locked, joining("Bo", 'b')), "locked");
        applyCommand(room, {RoomCommand::Kind::Release, 1}, {});
        QCOMPARE(seatWithToken(room, QString(20, 'a')), 0);
        QCOMPARE(takeSeat(room, joining("Zoe Li", 'b')), 1);
    }

    void aStudentNeverGetsTheComputersSeat() {
        RoomState room = roomOf(0);
        room.seats.push_back({.name = "Ben", .kind = SeatKind::Computer, .joined = true});
        QCOMPARE(takeSeat(room, joining("Ben", 'a')), 2);
    }

    void standingsMatchRoomsWithAndWithoutARoster() {
        const TestFolder data;
        const auto seat = [](const char* name, const char* id, int points) {
            return Seat{.name = name, .listed = {.id = id}, .joined = true, .points = points};
        };
        for (const auto& seats : {std::vector{seat("ada", "", 1)},
                                  {seat("Ada", "7", 2), seat("Bo", "8", 20), seat("Bo", "9", 10)},
                                  {seat("Ada", "", 4), seat("Bo", "9", 1)}})
            RoomFolder::create(data.path()).save({.phase = RoomPhase::Ended, .seats = seats});
        const auto standings = standingsIn(data.path());
        QCOMPARE(transformed(standings, &StudentStanding::points), (std::vector{20, 11, 7}));
        QCOMPARE(standingOf(seat("Bo", "9", 0), standings), 1U);
        QVERIFY(!standingOf(seat("Bo", "", 0), standings));
    }

    void withoutTlsOnlyNearbyPeersAreLetIn() {
        for (const char* peer :
             {"127.0.0.1", "::1", "10.9.8.7", "172.31.0.1", "::ffff:192.168.7.7", "fd00::5", "fe80::1"})
            QVERIFY2(isNearby(peer), peer);
        for (const char* peer : {"203.0.113.9", "::ffff:198.51.100.1", "2001:db8::1", ""})
            QVERIFY2(!isNearby(peer), peer);
    }

    void endlessWorkInOneGameLeavesAWorkerForTheOthers() {
        const int flooded = 0;
        const int other = 0;
        std::atomic<int> begun = 0;
        std::promise<int> served;
        WorkerPool pool(3);
        for (int task = 0; task < 24; ++task)
            pool.add({task % 6, &flooded, true, [&](Worker&, const std::stop_token& stop) {
                          for (++begun; !stop.stop_requested();)
                              QTest::qSleep(5);
                      }});
        QTRY_COMPARE(begun, 2);
        pool.add({7, &other, false, [&](Worker&, const std::stop_token&) { served.set_value(begun); }});
        QCOMPARE(served.get_future().get(), 2);
        QCOMPARE(pool.seatsWaitingFor({}).size(), 6U);
    }

    void whoTookLongGoesBehindTheOthers() {
        const int game = 0;
        QString order;
        std::promise<void> queued;
        std::promise<void> done;
        WorkerPool pool(1);
        const auto add = [&](int seat, const std::function<void()>& work) {
            pool.add({seat, &game, false, [&order, seat, work](Worker&, const std::stop_token&) {
                          order += QString::number(seat);
                          work();
                      }});
        };
        add(1, [&] { queued.get_future().wait(); });
        add(1, [&] { done.set_value(); });
        add(2, [] {});
        add(3, [] {});
        queued.set_value();
        done.get_future().wait();
        QCOMPARE(order, "1231");
    }
};

DUEL_TEST(SeatingTest)

} // namespace duel::test

#include "seating_test.moc"
