#include "engine/packs/format/pack_writer.h"
#include "engine/room/client/room_client.h"
#include "engine/room/host/room_host.h"
#include "engine/room/new_room.h"
#include "engine/room/teacher.h"
#include "tests/support/playground.h"
#include "tests/support/suite.h"
#include "tests/support/test_folder.h"
#include "tests/ui/player.h"
#include "tests/ui/sample_pack.h"
#include "ui/widgets/item_list.h"

#include <QApplication>
#include <QMimeData>
#include <QSpinBox>

#include <deque>

namespace duel::test {

class RoomPagesTest : public QObject {
    Q_OBJECT

    using Kind = RoomCommand::Kind;

    struct Classmate {
        Classmate(const QString& link, const QString& name, std::optional<Side> side = {})
            : client(RoomClient::join({link, name, {}, side}, folder.path(), store)) {
            client->waitUntil([](const SeatView& seat) { return seat.link == SeatView::Link::Connected; });
        }
        void play(const Request& request) const {
            accepted(client->waitUntil([](const SeatView& seat) { return seat.game != nullptr; }).game->send(request));
        }

        TestFolder folder;
        GameStore store{folder.path()};
        std::shared_ptr<RoomClient> client;
    };

    static std::unique_ptr<RoomHost> hostOf(NewRoom wanted, const TestFolder& data) {
        if (wanted.exercises.isEmpty())
            wanted.classFile = data.write("Ticket.java", ticketSource().toUtf8());
        wanted.address = {"127.0.0.1", 0};
        return RoomHost::ofNewRoom(createRoom(wanted, data.path(), {}));
    }

    static void join(Player& player, const RoomHost& host) {
        player.click("join-room");
        player.fill("link", host.link().mid(7));
        player.fill("name", "Ada");
        player.look("room-join");
        player.click("submit");
        player.waitToRead("You are in the room as Ada");
    }

private slots:
    void aStudentPlaysLiveAndKeepsTheGame() {
        play([](Player& player) {
            const TestFolder data;
            auto host = hostOf({}, data);
            const RoomFolder folder = host->folder();
            const Classmate bo(host->link(), "<b>Bo</b>", Side::Defender);
            const Classmate cy(host->link(), "Cy", Side::Attacker);
            player.useScreen({1366, 768});
            player.launch();
            join(player, *host);
            player.look("room-waiting");
            commandRoom(folder, {Kind::FormGames});
            commandRoom(folder, {Kind::Move, 3, 1, Side::Attacker});
            commandRoom(folder, {Kind::Start});
            player.attack("age < 18", "age <= 18");
            player.waitToRead("You planted mutant 1");
            player.attack("return 2", "return 3");
            player.waitToRead("You planted mutant 2");

            const QString draft = ticketWith("return 5", "return 6");
            player.write("mutant-editor", draft);
            CodeEditor* editor = player.editor("mutant-editor");
            editor->setCursorPosition(5, 3);
            bo.play({MoveKind::Defend, ticketTest("assertEquals(2, new Ticket().fare(3));")});
            player.waitToRead("<b>Bo</b> killed your mutant 2.");
            QVERIFY(!cy.client->say("<img src=x> try the edge"));
            player.waitToRead("Cy: <img src=x> try the edge");
            QVERIFY(editor->hasFocus() && editor->text() == draft);
            QCOMPARE(editor->SendScintilla(QsciScintilla::SCI_GETCURRENTPOS), editor->positionFromLineIndex(5, 3));
            player.fill("say", "On it");
            player.press(Qt::Key_Return);
            player.waitToRead("Ada: On it");
            player.look("room-teams");

            host.reset();
            player.waitToRead("The connection is lost");
            host = std::make_unique<RoomHost>(folder);
            bo.play({.kind = MoveKind::Claim, .mutant = MutantId{1}});
            player.waitToRead("Your mutant 1 is claimed");
            QCOMPARE(editor->text(), draft);
            player.click("answer-claim");
            player.write("proof-editor", ticketTest("assertEquals(5, new Ticket().fare(18));"));
            player.look("room-claim");
            player.click("prove");
            player.waitToRead("You proved with a test");
            QCOMPARE(player.editor("mutant-editor")->text(), draft);

            commandRoom(folder, {Kind::End});
            player.waitToRead("kept in your profile");
            player.look("room-debrief");
            QVERIFY(!player.has("rematch"));
            player.click("home");
            player.click("finished", "Finished 1");
            player.look("room-home");
            player.window().openGame(GameId{1});
            player.click("replay");
            player.waitToRead("won, 4 : 2");
        });
    }

    void aMeleeHasBothBoards() {
        play([](Player& player) {
            const TestFolder data;
            const auto host = hostOf({.format = RoomFormat::Melee}, data);
            const Classmate bo(host->link(), "Bo");
            player.launch();
            join(player, *host);
            commandRoom(host->folder(), {Kind::Start});
            bo.play({MoveKind::Attack, ticketWith("return 2", "return 4")});
            player.attack("return 2", "return 3");
            player.waitToRead("You planted mutant 2");
            player.click("defender-side");
            player.defend("assertEquals(2, new Ticket().fare(3));");
            player.waitToRead("You submitted test 1, which killed mutant 1.");
            player.waitToRead("Attack 1, defence 2, claims 0");
            player.look("room-melee");
        });
    }

    void aStudentWorksThroughPuzzles() {
        play([](Player& player) {
            const TestFolder data;
            createPack(data.path("fares"), farePack());
            const auto host = hostOf({.format = RoomFormat::Alone,
                                      .exercises = {data.path("fares")},
                                      .options = {.timeLimit = std::chrono::minutes(30), .hotSeatHints = true}},
                                     data);
            player.launch();
            join(player, *host);
            commandRoom(host->folder(), {Kind::Start});
            player.click("task-hint");
            player.waitToRead(farePack().exercises().front()->hints.front().left(8));
            player.defend("assertEquals(2, new Ticket().fare(3)); assertEquals(5, new Ticket().fare(18));");
            player.waitToRead("Solved: every mutant is dead.");
            player.look("room-alone");
            player.click("next");
            player.waitToRead("Get past the test.");
            QCOMPARE(commandRoom(host->folder()).seats.at(0).solved, 1);
        });
    }

    void aTeacherRunsARoomFromOpeningToAPuzzle() {
        play([](Player& player) {
            const TestFolder files;
            player.launch();
            player.click("open-room");
            player.click("choose-class");
            player.choosePath(files.write("Ticket.java", ticketSource().toUtf8()));
            player.waitToRead("Ticket");
            player.look("room-open");
            player.click("more-options");
            player.fill("listen", "127.0.0.1");
            player.control<QSpinBox>("port")->setValue(0);
            player.control<QSpinBox>("team-size")->setValue(2);
            player.click("open");
            auto* seats = static_cast<ItemList*>(player.control<QTreeWidget>("seats"));
            const RoomFolder folder(player.folder(), 1);
            std::deque<Classmate> students;
            for (const char* name : {"Ada", "Bo", "Cy", "Di", "Ed", "Flo"})
                students.emplace_back(folder.load().link(), name,
                                      students.size() % 2 == 0 ? Side::Attacker : Side::Defender);
            player.waitToRead("6 players in the room");
            player.click("form-teams");
            player.click("submit");
            player.waitToRead("Game 2 · Defenders");

            // Ada and Bo are dragged to a game of their own.
            for (const auto& [name, team] : {std::pair("Ada", "Game 3 · Attackers"), {"Bo", "Game 3 · Defenders"}}) {
                player.waitToRead(team);
                player.pick("seats", name);
                QTreeWidgetItem* target = seats->findItems(team, Qt::MatchExactly).at(0);
                seats->scrollToItem(target);
                const std::unique_ptr<QMimeData> data(seats->model()->mimeData({seats->currentIndex()}));
                const QPoint place = seats->visualItemRect(target).center();
                QDragEnterEvent enter(place, Qt::CopyAction, data.get(), Qt::LeftButton, {});
                QDropEvent drop(place, Qt::CopyAction, data.get(), Qt::LeftButton, {});
                QApplication::sendEvent(seats->viewport(), &enter);
                QApplication::sendEvent(seats->viewport(), &drop);
            }
            player.waitUntil([&] { return folder.load().seats.at(1).game == 3; }, "the move");
            player.click("start-room");
            students[0].play({MoveKind::Attack, ticketWith("age < 18", "age <= 18")});
            students[1].play({MoveKind::Defend, ticketTest("assertEquals(2, new Ticket().fare(3));")});
            player.waitToRead("2 : 0");
            player.look("room-console");
            commandRoom(folder, {.kind = RoomCommand::Kind::Rename, .seat = 2, .name = "<b>Bo</b>"});
            player.waitToRead("<b>Bo</b> submitted test 1");
            player.pick("seats", "Ada");
            player.click("watch");
            player.click("view-diff");
            player.waitToRead("age <= 18");
            player.look("room-watch");
            player.press(Qt::Key_Escape);

            player.click("show-projector");
            QWidget* projector = player.window().findChild<QWidget*>("projector");
            DUEL_VERIFY_HOLDS(projector->findChild<QLabel*>("projected-scores")->text(), "2 : 0");
            if (const QString pictures = qEnvironmentVariable("DUEL_SCREENSHOTS"); !pictures.isEmpty())
                projector->grab().save(pictures + "/room-projector.png");
            projector->close();
            player.window().activateWindow();
            player.click("end-room");
            player.click("confirm");
            player.click("room-results");
            player.fill("out", files.path("marks"));
            player.click("submit");
            player.waitToRead("6 students graded");
            player.look("room-results");
            player.click("send-feedback");
            player.waitToRead("6 students can read their feedback");
            DUEL_VERIFY_HOLDS(textOfFile(folder.feedbackPath(3)), "feedback for Cy");
            player.click("make-puzzle");
            player.waitUntil([&] { return QFile::exists(files.path("most-missed-in-ticket/pack.toml")); },
                             "the puzzle");
            player.waitToRead("Most missed in Ticket");
            player.quit();
            QVERIFY(!commandRoom(folder).served);
        });
    }
};

DUEL_TEST(RoomPagesTest)

} // namespace duel::test

#include "room_pages_test.moc"
