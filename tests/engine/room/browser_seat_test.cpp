#include "engine/base/files.h"
#include "engine/packs/format/pack_writer.h"
#include "engine/room/results.h"
#include "tests/engine/room/classroom.h"
#include "tests/support/suite.h"

namespace duel::test {

/// What the host tells a browser, without one.
class BrowserSeatTest : public QObject {
    Q_OBJECT

    using Kind = RoomCommand::Kind;
    using Topic = message::Ask::Topic;

    struct RawBrowser : RawClient {
        RawBrowser(const QString& link, const QString& name, Side side) : RawClient(link) {
            send(message::BrowserJoin{{.code = code, .name = name, .token = name.repeated(20), .side = side}});
            nextOf("status");
        }

        QJsonValue nextOf(const QString& type) {
            for (;;) {
                spinUntil([this] { return read < received.size(); });
                const QJsonValue message = QJsonDocument::fromJson(received[read++].toUtf8()).object();
                board = message["parts"]["board"]["id"].toString(board);
                if (message["type"] == type || message["type"] == "refused")
                    return message;
            }
        }
        void waitForBoard() {
            while (board.isEmpty())
                nextOf("screen");
        }
        QJsonValue ask(Topic topic, const Request& request = {}, int number = 0) {
            send(message::Ask{"id", board, topic, request, number});
            const QJsonValue told = nextOf("told");
            return told["type"] == "refused" ? QJsonValue("refused") : told["answer"];
        }

        QString board;
    };

private slots:
    void noQuestionShowsWhatIsHidden() {
        const Classroom room({});
        const Student ada(room.link(), "Ada", Side::Attacker);
        const Student bo(room.link(), "Bo", Side::Defender);
        RawBrowser attacker(room.link(), "Cy", Side::Attacker);
        RawBrowser defender(room.link(), "Di", Side::Defender);
        room.tell({Kind::Start});
        accepted(ada.game().send({MoveKind::Attack, gateWith("n - 100")}));
        accepted(bo.game().send({MoveKind::Defend, testWith("int secretName = 1; assertEquals(1, secretName);")}));
        attacker.waitForBoard();
        defender.waitForBoard();

        const Request guess{.kind = MoveKind::Attack, .source = gateWith("n-100"), .mutant = MutantId{1}};
        const auto checked = [&](RawBrowser& browser) {
            QJsonValue review;
            spinUntil([&] { return (review = browser.ask(Topic::Check, guess)).isObject(); });
            return review["remarks"].toArray().size();
        };
        QCOMPARE(checked(attacker), 1); // It repeats a teammate's mutant.
        QCOMPARE(checked(defender), 0);
        QCOMPARE(defender.ask(Topic::Hints, guess)["hints"], QJsonValue(QJsonArray())); // Null would mean "no time".
        for (RawBrowser* browser : {&attacker, &defender})
            for (const Topic topic : {Topic::Confirmation, Topic::Hints, Topic::Test, Topic::Task, Topic::Timeline,
                                      Topic::Debrief, Topic::Feedback, Topic::Mutant})
                browser->ask(topic, guess, 1);
        DUEL_VERIFY_HOLDS(attacker.received.join(' '), "n - 100");
        DUEL_VERIFY_HOLDS(defender.received.join(' '), "secretName");
        QVERIFY(!attacker.received.join(' ').contains("secretName"));
        QVERIFY(!defender.received.join(' ').contains("n - 100"));
    }

    void aQuestionOnWhatDoesNotExistEndsOnlyItsConnection() {
        const Classroom room({});
        room.tell({Kind::Start});
        for (int index = 0; index < namesOf<Topic>().size(); ++index) {
            const auto topic = static_cast<Topic>(index);
            for (const int number : {std::numeric_limits<int>::min(), 7, std::numeric_limits<int>::max()}) {
                RawBrowser browser(room.link(), "Ada", Side::Defender);
                browser.waitForBoard();
                const QJsonValue answer =
                    browser.ask(topic, {.kind = MoveKind::Claim, .mutant = MutantId{number}}, number);
                const bool needsNoName = topic >= Topic::Changes && topic <= Topic::Feedback;
                QVERIFY2((answer == "refused") != needsNoName, qPrintable(nameOf(topic)));
            }
        }
        QCOMPARE(room.tell().problem, "");
    }

    void aBrowserMayLeaveAPuzzleWhileItsMoveIsJudged() {
        const TestFolder files;
        Exercise first{.name = "first",
                       .title = "First",
                       .task = "Kill it.\n",
                       .classUnderTest = {"Gate.java", gateWith("n + 1")},
                       .mutants = {{"less.java", gateWith("n - 1")}}};
        Exercise second = first;
        second.name = "second";
        createPack(files.path("gates"), {"gates", "Gates", {}, {{"Puzzles", {}, {first, second}}}});
        const Classroom room({.format = RoomFormat::Alone, .exercises = {files.path("gates")}});
        RawBrowser browser(room.link(), "Ada", Side::Defender);
        room.tell({Kind::Start});
        browser.waitForBoard();
        const message::Play move{
            browser.board,
            {.kind = MoveKind::Defend, .source = testWith("assertEquals(2, Gate.open(1));"), .id = "once"}};
        browser.send(move);
        browser.send(message::Open{1});
        QVERIFY(browser.nextOf("told")["answer"].isNull());
        browser.send(message::Open{0});
        browser.send(move);
        QVERIFY(browser.nextOf("told")["answer"].isObject());
        QCOMPARE(room.tell().seats.at(0).solved, 1);
    }

    void aSeatCannotAskForLargeAnswersWithoutEnd() {
        const Classroom room({});
        RawBrowser browser(room.link(), "Ada", Side::Defender);
        room.tell({Kind::Start});
        room.tell({Kind::End});
        browser.waitForBoard();
        replaceFile(room.folder().feedbackPath(1), QByteArray(20'000'000, 'x'));
        QVERIFY(browser.ask(Topic::Feedback).isString());
        QVERIFY(browser.ask(Topic::Feedback).isNull());
    }

    void feedbackReachesOnlyItsStudentAndOnlyOnceItIsSent() {
        const TestFolder files;
        const Classroom room({.roster = files.write("class.csv", "Name\nZoe Last\nAbe First\n")});
        const RoomState state = room.folder().load();
        RawBrowser first(state.link(state.seats.at(0).code), "x", Side::Defender);
        RawBrowser second(state.link(state.seats.at(1).code), "y", Side::Attacker);
        room.tell({Kind::Start});
        first.waitForBoard();
        second.waitForBoard();
        QVERIFY_THROWS_EXCEPTION(InputError, sendFeedback(room.folder(), {}));
        room.tell({Kind::End});
        const RoomResults results = whileSpinning([&] { return gradeRoom(room.folder(), files.path("marks")); });
        QVERIFY(first.ask(Topic::Feedback).isNull());
        sendFeedback(room.folder(), results.feedbackPages);
        DUEL_VERIFY_HOLDS(first.ask(Topic::Feedback, {}, 2).toString(), "feedback for " + state.seats.at(0).name);
        DUEL_VERIFY_HOLDS(second.ask(Topic::Feedback, {}, 1).toString(), "feedback for " + state.seats.at(1).name);
    }
};

DUEL_TEST(BrowserSeatTest)

} // namespace duel::test

#include "browser_seat_test.moc"
