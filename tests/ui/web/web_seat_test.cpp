#include "engine/packs/format/pack_writer.h"
#include "engine/room/browser/labels.h"
#include "tests/support/suite.h"
#include "tests/ui/sample_pack.h"
#include "tests/ui/web/web_room.h"
#include "ui/theme/theme.h"

#include <QBuffer>
#include <QDirIterator>
#include <QImage>

namespace duel::test {

class WebSeatTest : public QObject {
    Q_OBJECT

    using Kind = RoomCommand::Kind;

    static Pack packWithPicture() {
        QImage picture(60, 20, QImage::Format_RGB32);
        picture.fill(Qt::darkCyan);
        QBuffer png;
        picture.save(&png, "png");
        Pack pack = farePack();
        Exercise& first = pack.chapters[0].exercises[0];
        first.task += "\n<script>alert(1)</script> [No link](javascript:alert(1)) ![A \"bar\"](images/bar.png)\n";
        first.images["images/bar.png"] = png.data();
        return pack;
    }

private slots:
    void theHostTranslatesEveryTextOfTheBoardAndNoOther() {
        QSet<QString> used;
        for (QDirIterator files(DUEL_SOURCE_DIR "/ui/web/src", {"*.ts"}, QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();)
            for (const auto& call :
                 QRegularExpression("\\btr\\(\\s*\"([^\"]+)\"").globalMatch(textOfFile(files.next())))
                used << call.captured(1);
        QStringList sorted = used.values();
        sorted.sort();
        QCOMPARE(browserLabels().keys().join('\n'), sorted.join('\n'));
    }

    void theBoardHasTheColoursOfTheWindow() {
        const QStringList schemes = textOfFile(DUEL_SOURCE_DIR "/ui/web/src/style/colours.css").split("@media");
        for (const Scheme scheme : {Scheme::Light, Scheme::Dark}) {
            const Theme& of = themeFor(scheme);
            const std::map<QString, QColor> colours{
                {"window", of.window},       {"surface", of.surface},      {"raised", of.raised},
                {"selection", of.selection}, {"border", of.border},        {"outline", of.outline},
                {"text", of.text},           {"muted", of.muted},          {"attacker", of.attacker},
                {"defender", of.defender},   {"success", of.success},      {"warning", of.warning},
                {"danger", of.danger},       {"keyword", of.code.keyword}, {"type", of.code.type},
                {"string", of.code.string}};
            for (const auto& [name, colour] : colours)
                DUEL_VERIFY_HOLDS(schemes.at(static_cast<int>(scheme)), "--" + name + ": " + colour.name());
        }
    }

    void aStudentSolvesEachKindOfPuzzle() {
        browse([] {
            const TestFolder files;
            createPack(files.path("fares"), packWithPicture());
            const Classroom room({.format = RoomFormat::Alone,
                                  .exercises = {files.path("fares")},
                                  .options = {.timeLimit = std::chrono::minutes(30), .hotSeatHints = true}});
            Browser ada;
            ada.resize({1024, 640});
            ada.join(room.link(), "Ada");
            room.tell({Kind::Start});
            ada.waitToRead("Kill both mutants. <script>alert(1)</script> No link");
            ada.waitUntil([&] { return ada.run("return document.querySelector('.markdown img').naturalWidth") == 60; },
                          "the picture");
            QCOMPARE(ada.run("return document.querySelector('.markdown img').alt"), "A \"bar\"");
            QVERIFY(!ada.has(".markdown a") && !ada.text().contains("birthdays"));
            ada.clickButton("task-hint");
            ada.waitToRead("Think of birthdays.");
            ada.clickButton("submit");
            ada.waitToRead("Your test is still empty");
            ada.clickButton("cancel");
            sendText(ada, "test", ticketTest("assertEquals(2, new Ticket().fare(3));"));
            ada.waitToRead("Your test kills 1 mutant, with 1 to go.");
            QVERIFY(!ada.has("[name=view-diff]"));
            ada.look("web-puzzle-defend");
            sendText(ada, "test", ticketTest("assertEquals(5, new Ticket().fare(18));"));
            ada.waitToRead("Solved: every mutant is dead.");
            ada.waitToRead("Bugs gather at edges.");

            ada.clickButton("next");
            ada.waitToRead("Edit only lines 4–5");
            ada.write("mutant", ticketWith("return 5", "return 6"));
            ada.waitFor(".problem.danger");
            ada.reload();
            sendText(ada, "mutant", ticketWith("return 2", "return 3"));
            ada.waitToRead("Test 1 kills your mutant.");
            ada.look("web-puzzle-attack");
            sendText(ada, "mutant", ticketWith("age < 18", "age <= 18"));
            ada.waitToRead("Solved: your mutant survives");

            ada.clickButton("next");
            ada.clickButton("accept");
            ada.waitFor(".notice.info");
            ada.look("web-puzzle-claim");
            sendText(ada, "proof/1", ticketTest("assertEquals(5, new Ticket().fare(18));"));
            ada.waitToRead("Solved: your test kills the mutant");
            QCOMPARE(room.tell().seats.at(0).solved, 3);
        });
    }

    void behindAProxyNothingLosesTheSeatOrTheDraft() {
        browse([] {
            const TestFolder files;
            Classroom room(onTicket({.options = {.witnessRequired = true}}, files));
            const Student bo(room.link(), "Bo", Side::Defender);
            Relay proxy(room.link(), "/some/path");
            proxy.bytesToClient = 1 << 20;
            Browser ada;
            ada.open(proxy.link() + "x");
            ada.type("Ada" + key::enter);
            ada.waitToRead("The code is wrong.");
            ada.join(proxy.link(), "Ada");
            room.tell({Kind::Move, 1, 1, Side::Defender});
            room.tell({Kind::Move, 2, 1, Side::Attacker});
            room.tell({Kind::Start});
            const QString first = ticketWith("return 2", "return 3");
            const QString witness = ticketTest("assertEquals(2, new Ticket().fare(3));");
            ada.write("witness", witness);
            ada.write("mutant", first);
            ada.reload();
            QCOMPARE(ada.draft("mutant"), first);
            QCOMPARE(ada.draft("witness"), witness);
            ada.look("web-witness");

            const QString firstTab = ada.openTab();
            ada.open(proxy.link());
            QCOMPARE(ada.draft("mutant"), first);
            const QString second = ticketWith("return 2", "return 4");
            ada.write("mutant", second);
            ada.switchTo(firstTab);
            ada.waitUntil([&] { return ada.draft("mutant") == second; }, "the other tab's text");

            // The move is made, but its answer is lost with the page.
            ada.run("const send = WebSocket.prototype.send;"
                    "WebSocket.prototype.send = function (text) {"
                    "  send.call(this, text); if (JSON.parse(text).type === 'play') this.onmessage = null; }");
            ada.clickButton("submit");
            spinUntil([&] { return room.tell().games.at(0).mutants == 1; });
            ada.reload();
            ada.waitToRead("You planted mutant 1");
            QCOMPARE(ada.draft("mutant"), ticketSource());

            // A move is sent while the host is down.
            const RoomFolder folder = room.folder();
            ada.write("witness", witness);
            room.host.reset();
            ada.waitToRead("The connection is lost");
            sendText(ada, "mutant", first);
            room.host = std::make_unique<RoomHost>(folder);
            ada.waitToRead("You planted mutant 2");
            QVERIFY(!ada.text().contains("The connection is lost"));

            // After a closed lid, the socket seems open but carries nothing, and the clock has jumped.
            ada.write("mutant", second);
            proxy.forget();
            accepted(bo.game().send({MoveKind::Defend, witness}));
            ada.run("const wake = () => document.dispatchEvent(new Event('visibilitychange'));"
                    "wake(); const now = Date.now; window.Date.now = () => now() + 600000; wake()");
            ada.waitToRead("Mutants: 0 of 2 alive");
            QCOMPARE(ada.draft("mutant"), second);

            ada.clickButton("leave");
            ada.type("ada" + key::enter);
            QCOMPARE(ada.draft("mutant"), second);
            QCOMPARE(room.tell().room.seats.size(), 2);
            QCOMPARE(proxy.requestsOutsideThePath, 0);
            room.tell({Kind::Remove, 2});
            ada.waitToRead("The teacher has removed you from the room.");
            ada.look("web-refused");
        });
    }
};

DUEL_TEST(WebSeatTest)

} // namespace duel::test

#include "web_seat_test.moc"
