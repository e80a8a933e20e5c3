#include "engine/game/daily.h"
#include "engine/game/wording.h"
#include "engine/opponent/computer.h"
#include "engine/packs/authoring/authoring.h"
#include "tests/support/chat_server.h"
#include "tests/support/playground.h"
#include "tests/support/suite.h"

#include <QTest>

namespace duel::test {

class ModelTest : public QObject {
    Q_OBJECT

    const QString source = "class C {\n    int fare(int age) {\n        return age * 2; // Twice.\n    }\n}\n";
    const Options solo{.mode = Mode::SoloDefend, .visibility = Visibility::Open};
    Worker thinker;

    Mutant firstMutant(const Options& options, const LanguageModel& model) {
        Playground game(source, options);
        Computer(game.match(), thinker, model).play([](const Move&) {});
        return game.store().load(game.match().id()).game.state().mutants.at(0);
    }

    static QString errorOf(const LanguageModel& model, QDeadlineTimer deadline = QDeadlineTimer(20'000)) {
        try {
            return askModel(model, {}, {}, 1, deadline, {});
        } catch (const ModelError& error) {
            return error.message();
        }
    }

private slots:
    void aProposalBecomesAMutantWithAWitnessAndItsOrigin() {
        ChatServer server(
            [](const QString&) { return ChatServer::saying("Sure!\n```java\nreturn age * age; // bug\n```\nEnjoy."); });
        const Mutant mutant = firstMutant(solo, {server.address(), "tiny", "secret"});
        QCOMPARE(mutant.source, replaced(source, "age * 2", "age * age"));
        QVERIFY(mutant.witness.contains("fare("));
        QVERIFY(summaryOf(mutant).endsWith("proposed by tiny"));
        QVERIFY(server.requests.first().startsWith("POST /v1/chat/completions "));
        QVERIFY(server.requests.first().contains("Bearer secret"));
    }

    void theOperatorsStepIn_data() {
        QTest::addColumn<QByteArray>("response");
        QTest::newRow("babble") << ChatServer::saying("I like turtles, and the age of 2.");
        QTest::newRow("no change") << ChatServer::saying("return age * 2;");
        QTest::newRow("an equivalent change") << ChatServer::saying("return 2 * age;");
        QTest::newRow("against the rules") << ChatServer::saying("return age == 5 ? 0 : age * 2;");
        QTest::newRow("unfair") << ChatServer::saying("System.exit(2); return age * 2;");
        QTest::newRow("no JSON") << ChatServer::http("200 OK", "<html>");
        QTest::newRow("too long") << ChatServer::saying(QString(3'000'000, 'a'));
        QTest::newRow("an error") << ChatServer::http("500 Oops", "{}");
    }

    void theOperatorsStepIn() {
        QFETCH(QByteArray, response);
        ChatServer server([&](const QString&) { return response; });
        const Mutant mutant = firstMutant(solo, {server.address(), "tiny"});
        QVERIFY(!server.requests.isEmpty());
        QCOMPARE(mutant.model, "");
        QVERIFY(!mutant.witness.isEmpty());
    }

    void aDailyChallengeAsksNoModel() {
        ChatServer server([](const QString&) { return ChatServer::saying("return age * age;"); });
        QCOMPARE(firstMutant(dailyOptions({2027, 1, 4}), {server.address(), "tiny"}).model, "");
        QVERIFY(server.requests.isEmpty());
    }

    void aSilentOrAbsentServerIsNamed() {
        std::optional<ChatServer> server(std::in_place, [](const QString&) { return QByteArray(); });
        const LanguageModel model{server->address()};
        QVERIFY(errorOf(model, QDeadlineTimer(50)).endsWith("it did not answer in time."));
        server.reset();
        QVERIFY(errorOf(model).contains("refused"));
    }

    void theKeyGoesNowhereElse() {
        const ChatServer other([](const QString&) { return ChatServer::saying("yes"); });
        const ChatServer moved([&](const QString&) {
            return ChatServer::http("307 Moved\r\nLocation: " + other.address().toUtf8(), "secret");
        });
        QVERIFY(errorOf({moved.address(), {}, "secret"}).endsWith("HTTP 307"));
        QVERIFY(other.requests.isEmpty());
        QVERIFY(problemWith({"http://models.example", {}, "secret"}).contains("only over https"));
        QVERIFY(problemWith({"https://me:secret@models.example"}).contains("no password"));
        QVERIFY(problemWith({"localhost:11434"}).contains("begins with http"));
    }

    void anAuthorIsOfferedWhatCanBeKilled() {
        const ChatServer server([](const QString&) { return ChatServer::saying("return age * age;"); });
        const ModelOffers offers =
            mutantsFromModel({.classUnderTest = {"C.java", source}}, {server.address(), "tiny"}, thinker);
        QCOMPARE(offers.mutants.size(), 1);
        QCOMPARE(offers.mutants[0].description, "Proposed by tiny");
    }
};

DUEL_TEST(ModelTest)

} // namespace duel::test

#include "model_test.moc"
