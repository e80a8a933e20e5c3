#include "engine/base/files.h"
#include "engine/game/wording.h"
#include "engine/packs/format/pack_writer.h"
#include "engine/room/results.h"
#include "tests/engine/room/classroom.h"
#include "tests/support/faults.h"
#include "tests/support/suite.h"

#include <deque>
#include <thread>

namespace duel::test {

class RoomPlayTest : public QObject {
    Q_OBJECT

    using Kind = RoomCommand::Kind;

    static QString marksOf(const GradeSheet& sheet) {
        QStringList marks;
        for (const StudentGrade& student : sheet.students)
            marks << QString("%1 %2").arg(student.identity.name).arg(student.percent());
        return marks.join(", ");
    }

private slots:
    void twoGamesAreMarkedOnTheMutantsOfBoth() {
        const TestFolder files;
        const Classroom room({.teamSize = 1, .roster = files.write("class.csv", "Ada\r\nBo\r\nCy\r\nDi\r\nEd\r\n")});
        const RoomState stored = room.folder().load();
        DUEL_VERIFY_HOLDS(Student(room.link(), "Ada").client->seat().problem, "personal code");
        std::deque<Student> students;
        for (int seat = 1; seat <= 4; ++seat) {
            students.emplace_back(stored.link(stored.seats[seat - 1].code), "whoever");
            room.tell({Kind::Move, seat, (seat + 1) / 2, seat % 2 == 1 ? Side::Attacker : Side::Defender});
        }
        room.tell({Kind::Start});
        const auto& [ada, bo, cy, di] = std::tie(students[0], students[1], students[2], students[3]);
        QCOMPARE(QStringList({ada.attack("n + 1 + n / 5"), ada.attack("1 + n"), cy.attack("n + 1 + n / 5"),
                              cy.attack("n + 1 + n / 9")})
                     .join(""),
                 QString("accepted").repeated(4));
        QCOMPARE(
            QStringList({bo.defend("assertEquals(10, Gate.open(9));"), di.defend("assertEquals(6, Gate.open(5));")})
                .join(""),
            "acceptedaccepted");
        QVERIFY(!bo.look().mutants.at(0).isLive() && ada.look().tests.at(0).source.isEmpty());
        QVERIFY(!bo.client->say("<b>hello</b>"));
        QCOMPARE(bo.client->seat().chat, (std::vector<message::ChatLine>{{"Bo", "<b>hello</b>"}}));
        ada.client->sync();
        QVERIFY(ada.client->seat().chat.empty());
        QCOMPARE(room.tell({.kind = Kind::Watch, .game = 2}).watched->mutants.at(1).source, gateWith("n + 1 + n / 9"));

        room.tell({Kind::Pause});
        DUEL_VERIFY_HOLDS(ada.attack("n"), "paused");
        const RoomOverview ended = room.tell({Kind::End});
        QCOMPARE(concernAbout(ended, 4), "has not come");
        QVERIFY(di.look().isOver());
        const GameState kept = students[3].store.load(di.game().kept().value()).game.state();
        QCOMPARE(describeMove(kept, 2).left(20), "You submitted test 1");
        QCOMPARE(kept.mutants.at(1).source, gateWith("n + 1 + n / 9"));

        // One mutant is in both games, and one is equivalent.
        const RoomResults results = gradeRoom(room.folder(), files.path("out"));
        QCOMPARE(marksOf(results.sheet), "Ada 13, Bo 100, Cy 25, Di 50, Ed 0");
        DUEL_VERIFY_HOLDS(contentsOfFile(results.sheet.students[3].feedbackPage), "game-2-mutant-2 survived");
        QCOMPARE(results.puzzle->exercises().at(0)->mutants.at(0).source, gateWith("n + 1 + n / 9"));
        QCOMPARE(standingsIn(room.data.path()).size(), 4U);
        QCOMPARE(standingsIn(room.data.path()).front().points,
                 std::ranges::max(ended.seats, {}, &SeatActivity::total).total());
    }

    void anyInterleavingGivesTheVerdictsAndPointsOfTheStoredOrder() {
        for (int round = 0; round < faultRounds(40); ++round) {
            const Classroom room(
                {.format = round % 2 == 0 ? RoomFormat::Melee : RoomFormat::Teams, .options = {.claimAfter = 3}});
            std::deque<Student> students;
            while (students.size() < 4)
                students.emplace_back(room.link(), QString("Student %1").arg(students.size()));
            room.tell({Kind::Start});
            std::deque<std::jthread> threads;
            for (unsigned seed = 10 * round; const Student& student : students) {
                threads.emplace_back([&student, random = SeededRandom(++seed)]() mutable {
                    for (int step = 0; step < 16; ++step) {
                        const int n = 2 + random.below(30);
                        const int choice = random.below(5);
                        if (choice < 2)
                            student.attack(QString("n + 1 + n / %1").arg(n));
                        else if (choice < 4)
                            student.defend(QString("assertEquals(%1, Gate.open(%2));").arg(n / 2 + 1).arg(n / 2));
                        else
                            student.game().send({.kind = n % 2 == 0 ? MoveKind::Claim : MoveKind::Accept,
                                                 .mutant = MutantId{1 + n % 4}});
                    }
                });
            }
            threads.clear();

            const GameState played =
                GameStore(room.folder().path()).load(GameId{room.folder().load().games.at(0)}).game.state();
            QVERIFY(played.moves.size() > 10);
            Match oneByOne(played.setup(), Judge(sharedWorker()));
            for (const Move& move : played.moves)
                if (played.has(move.request.player))
                    accepted(oneByOne.submit(move.request));
            GameState again = oneByOne.state();
            for (std::size_t index = 0; index < again.moves.size(); ++index)
                again.moves[index].clock = played.moves.at(index).clock;
            QCOMPARE(again, played);
            for (const Student& student : students) {
                const GameView seen = student.look();
                QCOMPARE(seen, viewOf(played, seen.viewer));
            }
            for (const Move& move : played.moves)
                for (const Verdict& verdict : move.findings.verdicts)
                    QVERIFY(played.mutant(verdict.mutant).player != played.test(verdict.test).player);
        }
    }

    void theComputerStandsInAndTheClockEndsTheRoom() {
        const Classroom room({});
        const Student ada(room.link(), "Ada", Side::Attacker);
        room.tell({Kind::Start});
        QCOMPARE(ada.attack("n + 2"), "accepted");
        spinUntil([&] { return !ada.look().tests.empty(); });
        QCOMPARE(ada.look().mutants.at(0).state, MutantState::Killed);
        const Student late(room.link(), "Late");
        QCOMPARE(late.look().side(), Side::Defender);
        QCOMPARE(QStringList({ada.attack("1 + n"), late.defend("Gate.open(1);"),
                              summary(late.game().send({.kind = MoveKind::Claim, .mutant = MutantId{2}}))})
                     .join(""),
                 QString("accepted").repeated(3));

        room.tell({.kind = Kind::Extend, .time = -std::chrono::hours(2)});
        spinUntil([&] { return ada.look().phase == Phase::LastAnswer; });
        DUEL_VERIFY_HOLDS(late.defend("Gate.open(2);"), "Time ran out");
        DUEL_VERIFY_HOLDS(Student(room.link(), "Later").client->seat().problem, "has ended");
        QCOMPARE(summary(ada.game().send({.kind = MoveKind::Accept, .mutant = MutantId{2}})), "accepted");
        spinUntil([&] { return room.tell().room.phase == RoomPhase::Ended; });
        QCOMPARE(late.look().ending, Ending::TimeUp);
    }

    void anExamKeepsItsAnswersOnTheHost() {
        const TestFolder files;
        const ClassSource gate{"Gate.java", gateWith("n + 1")};
        const QString kill = "assertEquals(8, Gate.open(7));";
        const Exercise defend{.name = "defend",
                              .title = "Defend",
                              .task = "Kill it.\n",
                              .hints = {"SECRET hint"},
                              .explanation = "SECRET idea\n",
                              .classUnderTest = gate,
                              .mutants = {{"a.java", gateWith("n + 1 + n / 7 /* SECRET */")}},
                              .options = {.view = Visibility::Hidden},
                              .teacher = {.solutions = {{"s.java", testWith(kill + " // SECRET")}},
                                          .hiddenMutants = {{"h.java", gateWith("n + 1 + n / 99 /* SECRET */")}}}};
        const Exercise attack{.name = "attack",
                              .kind = ExerciseKind::Attacker,
                              .title = "Attack",
                              .task = "Get past.\n",
                              .classUnderTest = gate,
                              .tests = {{"t.java", testWith("assertEquals(1, Gate.open(0), \"SECRET\");")}},
                              .options = {.view = Visibility::Hidden}};
        const Exercise judge{.name = "judge",
                             .kind = ExerciseKind::Equivalence,
                             .title = "Judge",
                             .task = "Same?\n",
                             .classUnderTest = gate,
                             .mutants = {{"m.java", gateWith("n")}}};
        createPack(files.path("exam"), {"exam", "Exam", {}, {{"All", {}, {defend, attack, judge}}}});
        Classroom room({.format = RoomFormat::Alone, .exercises = {files.path("exam")}});
        RawClient ada(room.link());
        ada.join("Ada");
        room.tell({Kind::Start});

        const QString first = ada.next<message::Board>().board;
        ada.send(message::AskHint{first, 0});
        for (int twice = 0; twice < 2; ++twice)
            QCOMPARE(ada.play(first, {.kind = MoveKind::Defend, .source = testWith(kill), .id = "one"}).move, 0U);
        ada.send(message::Open{1});
        const QString second = ada.next<message::Board>().board;
        QVERIFY(ada.play(first, {MoveKind::Defend, testWith(kill)}).rejection);
        QVERIFY(ada.play(second, {MoveKind::Attack, gateWith("n + 2")}).move &&
                ada.play(second, {MoveKind::Attack, gateWith("n * 2 + 1")}).move);
        ada.send(message::Open{2});
        QVERIFY(ada.play(ada.next<message::Board>().board, {.kind = MoveKind::Accept, .mutant = MutantId{1}}).move);
        QCOMPARE(room.tell().seats.at(0).solved, 2);
        room.tell({Kind::End});
        ada.send(message::Sync{"last"});
        ada.next<message::Reply>();
        QCOMPARE(ada.received.filter("SECRET"), QStringList());

        room.host.reset();
        QCOMPARE(room.tell().seats.at(0).solved, 2);
        const GradeSheet sheet = gradeRoom(room.folder(), files.path("out")).sheet;
        QCOMPARE(marksOf(sheet), "Ada 50"); // One of two mutants, the attack, and a wrong judgement.
        QCOMPARE(sheet.students[0].grades[0].attempts, 1);
    }

    void aLongGameReachesALatecomerAndEveryProfileWhole() {
        const Classroom room({});
        const Student ada(room.link(), "Ada", Side::Attacker);
        const Student bo(room.link(), "Bo", Side::Defender);
        room.tell({Kind::Start});
        QCOMPARE(ada.attack("1 + n"), "accepted");
        for (int n = 0; n < 102; ++n)
            QCOMPARE(bo.defend(QString("Gate.open(%1);").arg(n)), "accepted");
        const Student late(room.link(), "Late", Side::Defender);
        QCOMPARE(late.look().moves, bo.look().moves);
        room.tell({Kind::End});
        QVERIFY(ada.look().isOver());
        QCOMPARE(GameStore(ada.folder.path()).load(ada.game().kept().value()).game.state().tests,
                 room.tell({.kind = Kind::Watch, .game = 1}).watched->tests);
    }

    void aPictureComesOnlyWithItsText() {
        const TestFolder files;
        const Exercise puzzle{.name = "defend",
                              .title = "Defend",
                              .task = "![a](images/task.png)\n",
                              .hints = {"![b](images/hint.png)"},
                              .explanation = "![c](images/why.png)\n",
                              .images = {{"images/task.png", "a"}, {"images/hint.png", "b"}, {"images/why.png", "c"}},
                              .classUnderTest = {"Gate.java", gateWith("n + 1")},
                              .mutants = {{"a.java", gateWith("n")}}};
        createPack(files.path("lab"), {"lab", "Lab", {}, {{"All", {}, {puzzle}}}});
        const Classroom room(
            {.format = RoomFormat::Alone, .exercises = {files.path("lab")}, .options = {.hotSeatHints = true}});
        const Student ada(room.link(), "Ada");
        room.tell({Kind::Start});
        const auto pictures = [&] {
            ada.game();
            ada.client->sync();
            return ada.client->seat().status.images;
        };
        QCOMPARE(pictures(), (Images{{"images/task.png", "a"}}));
        ada.client->askHint();
        QCOMPARE(pictures(), (Images{{"images/task.png", "a"}, {"images/hint.png", "b"}}));
        QCOMPARE(ada.defend("assertEquals(2, Gate.open(1));"), "accepted");
        QCOMPARE(pictures(), puzzle.images);
    }

    void twoComputersInATeamDoNotMakeTheSameMove() {
        const Classroom room({});
        const Student ada(room.link(), "Ada", Side::Attacker);
        room.tell({Kind::Move, 1, 1, Side::Attacker});
        for (int count = 0; count < 2; ++count)
            room.tell({Kind::AddComputer, 0, 1, Side::Attacker});
        room.tell({Kind::Start});
        spinUntil([&] { return ada.look().mutants.size() == 2; });
        for (const SeatActivity& seat : room.tell().seats)
            QCOMPARE(seat.refusals, 0);
    }

    void aPlayerWhoseSeatWasNotStoredLeavesNoTrace() {
        Classroom room({});
        const Student ada(room.link(), "Ada");
        const Student bo(room.link(), "Bo");
        room.tell({Kind::Start});
        const RoomState before = room.folder().load();
        Student(room.link(), "Cy").game();
        room.host.reset();
        room.folder().save(before);
        room.host = std::make_unique<RoomHost>(room.folder());
        const Student cy(room.link(), "Cy");
        QCOMPARE(cy.look().players.size(), 3U);
    }

    void withACertificateAllIsTls() {
        const TestFolder files;
        files.shell(
            "openssl req -x509 -newkey rsa:2048 -nodes -days 2 -subj /CN=room -addext subjectAltName=IP:127.0.0.1 -keyout key.pem -out cert.pem");
        DUEL_VERIFY_REFUSED(Classroom({.address = {.certificate = files.path("cert.pem")}}), "go together");
        const Classroom room({.address = {.certificate = files.path("cert.pem"), .key = files.path("key.pem")}});
        QVERIFY(room.link().startsWith("https://127.0.0.1:"));
        QCOMPARE(Student(room.link(), "Ada").client->seat().link, SeatView::Link::Unreachable);
        QCOMPARE(Student(room.link().replace("https", "http"), "Ada").client->seat().link, SeatView::Link::Unreachable);
        qputenv("SSL_CERT_FILE", files.path("cert.pem").toUtf8());
        QCOMPARE(Student(room.link(), "Ada").client->seat().link, SeatView::Link::Connected);
        qunsetenv("SSL_CERT_FILE");
    }
};

DUEL_TEST(RoomPlayTest)

} // namespace duel::test

#include "room_play_test.moc"
