#include "engine/analysis/java/project_messages.h"
#include "engine/process/child.h"
#include "engine/process/system.h"
#include "engine/referee/search/search.h"
#include "tests/support/playground.h"
#include "tests/support/suite.h"
#include "tests/support/test_folder.h"

#include <QJsonDocument>
#include <QLoggingCategory>
#include <QRegularExpression>
#include <QTest>

namespace duel::test {

/// Neither side of docs/worker-protocol.md gives a default to a key.
class ProtocolTest : public QObject {
    Q_OBJECT

    static constexpr std::chrono::seconds limit{60};

    /// Any JSON object, as the input of a job.
    template <WorkerJob forJob>
    struct AnyInput : std::map<QString, QJsonValue> {
        static constexpr WorkerJob job = forJob;
        using Output = QJsonValue;
    };

    template <WorkerJob job>
    static QJsonValue askWith(const QString& json) {
        const QJsonObject input = QJsonDocument::fromJson(json.toUtf8()).object();
        return sharedWorker().ask(fromJson<AnyInput<job>>(input), limit, {}).value();
    }

    static QString failureOf(const std::function<void()>& call) {
        try {
            call();
        } catch (const EngineError& error) {
            return error.message();
        }
        return "no error";
    }

    /// A worker that greets with a version, and gives every job the same output.
    static Command fakeWorker(int version, const QString& output = {}) {
        const QString script =
            "while read -r line; do id=${line#*id???}; "
            "case $line in *hello*) output=$1;; *) output=$2;; esac; "
            "printf '{\"id\":\"%s\",\"output\":%s,\"error\":null}\\n' ${id%%?,*} \"$output\" >&0; done";
        return {systemShell, {"-c", script, "fake", QString(R"({"version":%1})").arg(version), output}};
    }

    /// Reads the output of a run in which a test failed, after one text in it was replaced.
    static ProjectRunOutput failedRunWith(const QString& before, const QString& after) {
        const ProjectRunOutput failed{.records = {{.failure = "java.lang.AssertionError", .stop = GuardStop::Steps}}};
        QString json = QJsonDocument(toJson(failed).toObject()).toJson(QJsonDocument::Compact);
        Worker worker(fakeWorker(workerProtocolVersion, json.replace(before, after)));
        return worker.ask(ProjectRunInput(), limit, {}).value();
    }

private slots:
    void anotherVersionIsRefusedAtEveryStart() {
        Worker worker(fakeWorker(workerProtocolVersion + 1));
        const QString words = QString("has version %1 of the protocol").arg(workerProtocolVersion + 1);
        DUEL_VERIFY_HOLDS(failureOf([&] { worker.start(); }), words);
        DUEL_VERIFY_HOLDS(failureOf([&] { worker.start(); }), words);
        QCOMPARE(worker.processId(), 0);
    }

    void theProgramReadsOnlyTheKeysOfTheProtocol() {
        const auto failureWith = [](const QString& before, const QString& after) {
            return failureOf([&] { failedRunWith(before, after); });
        };
        QCOMPARE(failedRunWith("Assertion", "Other").records.at(0).failure.value(), "java.lang.OtherError");
        DUEL_VERIFY_HOLDS(failureWith("failure", "failed"), R"(/run-project/records/0: The key "failure" is missing.)");
        DUEL_VERIFY_HOLDS(failureWith(R"("retire")", R"("more":1,"retire")"), R"(The key "more" is unknown.)");
        DUEL_VERIFY_HOLDS(failureWith(R"(:"steps")", R"(:"STEPS")"), R"("STEPS" is not one of)");
    }

    void theWorkerReadsOnlyTheKeysOfTheProtocol() {
        const QString input = R"({"sources":[{"text":"class C {}","role":"plain"}],"classes":{},"trees":0,)"
                              R"("maxDepth":9,"marks":"","level":17,"hideConstants":false})";
        const auto failureWith = [&](const QString& before, const QString& after) {
            return failureOf([&] { askWith<WorkerJob::Compile>(QString(input).replace(before, after)); });
        };
        QCOMPARE(askWith<WorkerJob::Compile>(input)["classes"][0]["name"].toString(), "C");
        DUEL_VERIFY_HOLDS(failureWith(R"("trees":0,)", ""), R"(the key "trees" is missing)");
        DUEL_VERIFY_HOLDS(failureWith(R"("role")", R"("more":1,"role")"), R"(the key "more" is unknown)");
        DUEL_VERIFY_HOLDS(failureWith(R"("marks":"")", R"("marks":null)"), R"(the key "marks" is null)");
        DUEL_VERIFY_HOLDS(failureWith("plain", "PLAIN"), R"("PLAIN" is not one of)");
    }

    void everyJobNeedsItsKeys() {
        for (const auto ask : {askWith<WorkerJob::Lookup>, askWith<WorkerJob::Run>, askWith<WorkerJob::Search>,
                               askWith<WorkerJob::CompileProject>, askWith<WorkerJob::RunProject>})
            DUEL_VERIFY_HOLDS(failureOf([&] { ask("{}"); }), "is missing");
    }

    void textThatUtf8WouldLoseArrivesWhole() {
        const QString source = "class C { static String f() { return \"\\uFEFF\\uD800\" + 1; } }";
        const CompiledSubject subject({.source = source}, sharedWorker(), {});
        const JudgeContext context{sharedWorker(), subject};
        const auto mutant =
            std::get<CompiledMutant>(admitMutant(context, replaced(source, "+ 1", "+ 2"), std::nullopt));
        DUEL_VERIFY_HOLDS(findKillingTest(context, mutant, {}).found.value().test.source.toLower(), "\\ufeff\\ud8001");
    }

    void startsRequestsAndDeathsAreLogged() {
        QLoggingCategory::setFilterRules("duel.jvm.debug=true");
        const auto restore = qScopeGuard([] { QLoggingCategory::setFilterRules({}); });
        for (const char* line : {"started", "answered \"hello\"", "died during \"run-project\"", "ended after 1"})
            QTest::ignoreMessage(QtDebugMsg, QRegularExpression(QString(R"(^worker \d+ )") + line));
        Worker worker(fakeWorker(workerProtocolVersion, "no JSON"));
        QVERIFY_THROWS_EXCEPTION(WorkerDied, worker.ask(ProjectRunInput(), limit, {}));
    }
};

DUEL_TEST(ProtocolTest)

} // namespace duel::test

#include "protocol_test.moc"
