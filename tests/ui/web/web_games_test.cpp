#include "engine/packs/format/pack_reader.h"
#include "engine/packs/format/pack_writer.h"
#include "engine/room/results.h"
#include "tests/support/suite.h"
#include "tests/ui/web/web_room.h"

namespace duel::test {

class WebGamesTest : public QObject {
    Q_OBJECT

    using Kind = RoomCommand::Kind;

private slots:
    void browsersAndAWindowPlayAWholeGameOfTeams() {
        play([](Player& window) {
            const TestFolder files;
            const Classroom room(onTicket({.options = {.hotSeatHints = true}}, files));
            const QString markup = "<img src=x onerror=alert(1)>";
            Browser ada;
            Browser bo;
            ada.open(room.link());
            ada.look("web-join");
            ada.join(room.link(), "Ada");
            ada.waitToRead("You are in the room as Ada");
            ada.look("web-waiting");
            bo.join(room.link(), "<b>Bo</b>");
            window.launch();
            window.click("join-room");
            window.fill("link", room.link());
            window.fill("name", "Cy");
            window.click("submit");
            window.waitToRead("You are in the room as Cy");
            room.tell({Kind::Move, 1, 1, Side::Attacker});
            room.tell({Kind::Move, 2, 1, Side::Defender});
            room.tell({Kind::Move, 3, 1, Side::Defender});
            room.tell({Kind::Start});

            ada.write("mutant", ticketWith("age < 18", "age <= 18"));
            ada.waitFor(".diff .added .token");
            ada.clickButton("try");
            ada.waitToRead("The mutant compiles and follows the rules. It changes line 4.");
            ada.clickButton("submit");
            ada.waitToRead("You planted mutant 1, and it is alive.");
            QCOMPARE(ada.draft("mutant"), ticketSource());
            for (const QString fare : {"3", "1 + 1 + 0 * age"}) {
                sendText(ada, "mutant", ticketWith("return 2", "return " + fare));
                ada.waitUntil([&] { return ada.draft("mutant") == ticketSource(); }, "the move");
            }

            // A failure shows both values, and hidden code stays hidden.
            bo.waitToRead("Mutants: 3 of 3 alive");
            QVERIFY(!bo.has("[name=view-diff]"));
            sendText(bo, "test", ticketTest("assertEquals(\"" + markup + "\", \"\" + new Ticket().fare(3));"));
            bo.waitToRead("Expected " + markup + " Actual 2");
            bo.waitFor(".cm-lintRange-error");
            bo.look("web-rejected");
            sendText(bo, "test", ticketTest("assertEquals(2, new Ticket().fare(3));"));
            bo.waitToRead("You submitted test 1, which killed mutant 2.");
            bo.waitToRead("+1 Test 1 killed mutant 2");
            ada.waitToRead("<b>Bo</b> killed your mutant 2.");
            window.waitToRead("Mutants: 2 of 3 alive");
            ada.waitFor(".cm-line.depth-1");
            QCOMPARE(ada.run("return document.querySelector('.note[data-line=\"5\"]').title").toString(),
                     "Reached by test 1\nMutant 2 · killed by test 1 · 1 point\nMutant 3 · alive · 2 points");
            ada.write("mutant", "// One more line\n" + ticketWith("return 5", "return 6"));
            ada.waitToRead("return 5;");
            QCOMPARE(ada.run("return document.querySelector('.cm-line.depth-1').textContent.trim()"), "if (age < 18)");
            ada.look("web-attack");

            bo.click("input[name=say]");
            bo.type(markup + key::enter);
            window.waitToRead("<b>Bo</b>: " + markup);
            window.fill("say", "Try the edge");
            window.press(Qt::Key_Return);
            bo.waitToRead("<b>Bo</b>: " + markup + " Cy: Try the edge");
            QVERIFY(!bo.has("img[src]") && !ada.text().contains("Try the edge"));
            bo.clickButton("view-diff");
            bo.waitToRead("return 3;");
            bo.look("web-diff");
            bo.type(key::escape);
            bo.click("[data-id='1'] [name=hint]");
            bo.waitToRead("Hint 1 of 4 on mutant 1");
            bo.clickButton("next-hint");
            bo.waitToRead("Hint 2 of 4 on mutant 1");
            bo.look("web-defend");

            // One claim is wrong, and the other right.
            for (const QString mutant : {"1", "3"}) {
                bo.click("[data-id='" + mutant + "'] [name=claim-equivalent]");
                bo.waitToRead("Claim that no test can tell mutant " + mutant);
                bo.clickButton("confirm");
                bo.waitToRead("You claimed that mutant " + mutant);
            }
            ada.clickButton("answer-claim");
            sendText(ada, "proof/1", ticketTest("assertEquals(5, new Ticket().fare(40));"));
            ada.waitFor(".notice.bad");
            ada.look("web-claim");
            sendText(ada, "proof/1", ticketTest("assertEquals(5, new Ticket().fare(18));"));
            ada.waitToRead("You proved with a test that mutant 1 is different.");
            DUEL_VERIFY_HOLDS(ada.draft("mutant"), "return 6");
            ada.clickButton("answer");
            ada.clickButton("accept");
            ada.clickButton("confirm");
            ada.waitToRead("You accepted that mutant 3 is equivalent.");
            bo.clickButton("view-proof");
            bo.waitToRead("fare(18)");
            ada.clickButton("submit");
            ada.waitToRead("You planted mutant 4");
            window.defend("assertEquals(2, new Ticket().fare(4));");
            bo.waitToRead("Tests: 2");
            bo.clickButton("timeline");
            bo.waitToRead("Cy submitted test 2, which killed no mutant.");
            bo.look("web-timeline");
            bo.type(key::escape);
            bo.clickButton("rules");
            bo.waitToRead("Teams in a room");
            bo.look("web-rules");
            bo.type(key::escape);

            room.tell({Kind::End});
            const Score score = room.tell().games.at(0).standing.score;
            window.waitToRead("kept in your profile");
            ada.waitToRead("Never reached");
            ada.waitToRead("Killing test");
            QCOMPARE(ada.run("return [...document.querySelectorAll('.points')].map(each => +each.textContent)"),
                     QJsonValue(QJsonArray{score.attacker, score.defender}));
            ada.look("web-debrief");
            QCOMPARE(
                ada.run(
                    "const page = frames[0].document; return [...page.links].map(link => link.hash).filter(hash => !page.querySelector(hash)).join()"),
                "");
            ada.run("frames[0].document.querySelector('a[href=\"#mutant-1\"]').focus({preventScroll: true})");
            ada.type(key::enter);
            ada.waitUntil([&] { return ada.run("return frames[0].scrollY").toDouble() > 0; }, "the link's target");

            const RoomResults results = whileSpinning([&] { return gradeRoom(room.folder(), files.path("marks")); });
            QVERIFY(!bo.has("button[name=feedback]"));
            sendFeedback(room.folder(), results.feedbackPages);
            ada.waitToRead("feedback for Ada");
            bo.waitToRead("feedback for <b>Bo</b>");
            bo.look("web-feedback");
            adjusted(results.sheet, {.marks = {{"seat:1", {.percent = 77}}}});
            sendFeedback(room.folder(), results.feedbackPages);
            ada.waitToRead("In all: 77 of 100.");
            for (const QString name : {"debrief", "feedback"}) {
                const QString page =
                    bo.run("return document.querySelector(arguments[0]).src", {"iframe[name=" + name + ']'}).toString();
                const QString board = bo.openTab();
                bo.open(page);
                bo.look("web-" + name + "-page");
                bo.switchTo(board);
            }
        });
    }

    void aGameOnAnExerciseHasItsTaskItsHelpersAndTheTeamsTests() {
        browse([] {
            const TestFolder files;
            Exercise tides = *loadPack(DUEL_SOURCE_DIR "/exercises/packs/course").find("tide-table");
            tides.hints = {"Try the turn of the tide."};
            tides.translations.clear();
            tides.helpers = {{"Harbour.java", "class Harbour {\n}\n"}};
            createPack(files.path("tides"), {"tides", "Tides", {}, {{"Matches", {}, {tides}}}});
            const Classroom room({.exercises = {files.path("tides") + "/tide-table"}});
            const Student ada(room.link(), "Ada", Side::Attacker);
            const Student bo(room.link(), "Bo", Side::Attacker);
            const Student cy(room.link(), "Cy", Side::Defender);
            Browser di;
            di.join(room.link(), "Di");
            room.tell({Kind::Start});
            const auto attack = [&](const Student& student, const QString& from, const QString& to) {
                accepted(
                    student.game().send({MoveKind::Attack, QString(tides.classUnderTest.source).replace(from, to)}));
            };
            const auto tideTest = [](const QString& assertion) {
                return "import static org.junit.jupiter.api.Assertions.*;\nimport org.junit.jupiter.api.Test;\n\nclass TideTableTest {\n    @Test\n    void test() {\n        var tide = new TideTable(100, 400);\n        " +
                       assertion + "\n    }\n}\n";
            };
            attack(ada, "draught + CLEARANCE", "draught - CLEARANCE");
            attack(bo, "+ 6) / 12", "+ 5) / 12");
            attack(ada, "step <= 3", "step < 3");
            accepted(cy.game().send({MoveKind::Defend, tideTest("assertEquals(100, tide.depthAt(0));")}));
            accepted(cy.game().send({MoveKind::Defend, tideTest("assertEquals(125, tide.depthAt(1));")}));
            QVERIFY(!cy.client->say("I take depthAt. Can you do canCross?"));

            di.clickButton("task");
            di.clickButton("task-hint");
            di.waitToRead("Try the turn of the tide.");
            di.look("web-task");
            di.type(key::escape);
            di.clickButton("helpers");
            di.waitToRead("class Harbour");
            di.type(key::escape);
            di.clickButton("show-tests");
            di.click(".tests [data-id='2'] [name=view-test]");
            di.clickButton("start-from-test");
            DUEL_VERIFY_HOLDS(di.draft("test"), "assertEquals(125, tide.depthAt(1));");
            di.clickButton("show-mutants");
            sendText(di, "test", tideTest("assertFalse(tide.canCross(90, 0));"));
            di.waitToRead("You submitted test 3, which killed mutant 1.");
            di.click("input[name=say]");
            di.type("Done. Now line 30." + key::enter);
            di.click(".mutants [data-id='3'] .row");
            di.write("test", tideTest("assertEquals(250, tide.depthAt(3));"));
            di.waitToRead("1 assertion left");
            di.look("web-room");
        });
    }

    void aMeleeIsPlayedInGermanByKeyboardAloneOnASmallScreen() {
        browse([] {
            const TestFolder files;
            const Classroom room(onTicket({.format = RoomFormat::Melee}, files));
            const Student bo(room.link(), "Bo");
            Browser ada("de-AT,en");
            ada.resize({1024, 640});
            ada.join(room.link(), "Ada");
            room.tell({Kind::Start});
            accepted(bo.game().send({MoveKind::Attack, ticketWith("return 2", "return 4")}));
            accepted(bo.game().send({MoveKind::Attack, ticketWith("age < 18", "age <= 18")}));
            sendText(ada, "mutant", ticketWith("return 2", "return 3"));
            ada.waitToRead("Du hast Mutant 3");
            ada.look("web-melee-attack");

            ada.tabTo("button[name=defender]");
            ada.type(key::enter);
            ada.waitFor("[data-draft=test] .cm-content:focus");
            ada.waitToRead("noch 2 Assertions"); // The editor's JVM is up.
            ada.type("assertEquals(2, new Ticket().f");
            const auto suggests = [&] {
                if (QTest::qWaitFor([&] { return ada.text().contains("fare(int age)  int"); }, 5000))
                    return true;
                ada.type(key::ctrl + " "); // A busy host leaves suggestions out.
                return false;
            };
            ada.waitUntil(suggests, "suggestions");
            ada.look("web-completion");
            ada.type(key::enter + "3" + key::end + "; Duration unused;");
            ada.waitToRead("cannot find symbol: class Duration");
            ada.type(key::f8);
            ada.waitToRead("java.time.Duration");
            ada.look("web-problem");
            ada.type(key::alt + key::enter);
            ada.type(key::ctrl + "i");
            DUEL_VERIFY_HOLDS(ada.draft("test"), "import java.time.Duration;");
            ada.waitToRead("noch 1 Assertion");
            ada.type(key::ctrl + key::enter);
            ada.waitToRead("Mutanten: 2 von 3");

            ada.tabTo(".mutants .row");
            ada.type(key::down);
            ada.waitFor(".cm-line.framed");
            ada.type(key::tab + key::enter);
            ada.tabTo("button[name=confirm]");
            ada.type(key::enter);
            ada.waitFor(".badge.claimed");
            QCOMPARE(bo.look().mutant(MutantId{2}).state, MutantState::Claimed);
            ada.tabTo("button[name=show-team]");
            ada.type(key::enter);
            ada.waitToRead("Ada 1+2+0 = 3");
            ada.look("web-melee-defend");
            ada.tabTo(".column .cm-content");
            ada.type(key::down + key::down + key::down + key::down);
            ada.type(key::ctrl + "m");
            ada.waitFor("dialog [data-id='3']");
            ada.look("web-line");
            ada.type(key::escape);

            room.tell({Kind::End});
            ada.waitFor("iframe[name=debrief]");
            ada.waitToRead("Kill-Matrix");
            ada.look("web-melee-debrief");
        });
    }
};

DUEL_TEST(WebGamesTest)

} // namespace duel::test

#include "web_games_test.moc"
