#include "engine/process/child.h"
#include "engine/process/system.h"
#include "tests/support/processes.h"
#include "tests/support/suite.h"
#include "tests/support/test_folder.h"

#include <QTest>

#include <fcntl.h>
#include <unistd.h>

namespace duel::test {

class ChildTest : public QObject {
    Q_OBJECT

    static Command shell(const QString& line) { return {systemShell, {"-c", line}}; }
    static Child::Deadline in(int millis) {
        return std::chrono::steady_clock::now() + std::chrono::milliseconds(millis);
    }
    static QString outputOf(const Command& command) {
        Child child(command);
        child.wait(in(30'000), {});
        return child.finish().simplified();
    }

private slots:
    void givesTheStatusOrTheSignal() {
        QCOMPARE(Child(shell("exit 7")).wait(in(30'000), {}), 7);
        QCOMPARE(Child(shell("kill -9 $$")).wait(in(30'000), {}), 137);
    }

    void saysWhatCouldNotBeStarted() {
        QVERIFY_THROWS_EXCEPTION(EngineError, Child({"/no/such/program"}));
        QVERIFY_THROWS_EXCEPTION(EngineError, Child({.program = systemShell, .folder = "/no/such/folder"}));
    }

    void getsNoVariableAndNoFileOfOurs() {
        QCOMPARE(outputOf({"/usr/bin/env"}), "");
        QCOMPARE(outputOf({"/usr/bin/env", {}, {"A=1", "A=2"}}), "A=2");
        const int inheritable = open("/dev/null", O_RDONLY);
        Command command = shell("cat <&3; ls /proc/$$/fd; true");
        command.attachment = "attached\n";
        QCOMPARE(outputOf(command), "attached 0 1 2 3");
        close(inheritable);
    }

    void outlivesItsThreadAndServesOthers() {
        std::optional<Child> child;
        std::jthread([&] { child.emplace(shell("exec cat >&0")); }).join();
        std::optional<QByteArray> answer;
        std::jthread([&] { answer = child->exchange("one", in(30'000), {}); }).join();
        QCOMPARE(answer, "one\n");
        QCOMPARE(child->exchange("two", in(30'000), {}), "two\n");
        QVERIFY(!child->hasHungUp());
        child->finish();
        QVERIFY(child->hasHungUp());
        QVERIFY_THROWS_EXCEPTION(Child::Gone, child->exchange("three", in(30'000), {}));
    }

    void aStopEndsTheWait() {
        Child child(shell("sleep 100"));
        QVERIFY(!child.wait(in(10), {}));
        std::stop_source stop;
        const std::jthread stopper([&] {
            QTest::qSleep(50);
            stop.request_stop();
        });
        QVERIFY_THROWS_EXCEPTION(Cancelled, child.wait(Child::Deadline::max(), stop.get_token()));
    }

    void itsWholeGroupEndsWithIt() {
        for (const char* rest : {"wait", "exit"}) {
            Child child(shell(QString("read line; sleep 100 & echo $! >&0; ") + rest));
            const qint64 sleeper = child.exchange({}, in(30'000), {}).value().trimmed().toLongLong();
            QVERIFY(sleeper > 0);
            child.finish();
            QTRY_VERIFY(!isRunning(sleeper));
        }
    }
};

DUEL_TEST(ChildTest)

} // namespace duel::test

#include "child_test.moc"
