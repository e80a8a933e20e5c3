#include "engine/process/landlock.h"
#include "tests/support/no_landlock.h"
#include "tests/support/playground.h"
#include "tests/support/processes.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QStandardPaths>
#include <QTest>

#include <algorithm>
#include <csignal>
#include <future>

using namespace duel;
using namespace duel::test;
using namespace std::chrono_literals;

/// The life of the JVM, and what its sandbox keeps in.
class WorkerTest : public QObject {
    Q_OBJECT

    const QString sleeper = "class C { static void f(long n) throws Exception { Thread.sleep(n * 0); } }";
    const QByteArray refusal = "echo 'bwrap: setting up uid map: Permission denied' >&2; exit 1";
    const QByteArray path = qgetenv("PATH");
    const QByteArray javaHome = qgetenv("JAVA_HOME");

    /// A PATH with a JDK and, if a script is given, a `bwrap` that runs it.
    static void setPathWithoutSandbox(const QTemporaryDir& folder, const QByteArray& script) {
        QVERIFY(QFile::link(QStandardPaths::findExecutable("javac"), folder.filePath("javac")));
        QFile fake(folder.filePath("bwrap"));
        if (!script.isEmpty())
            QVERIFY(fake.open(QIODevice::WriteOnly) && fake.write("#!/bin/sh\n" + script) &&
                    fake.setPermissions(QFile::ReadOwner | QFile::ExeOwner));
        qputenv("PATH", QFile::encodeName(folder.path()));
    }

    template <typename Failure>
    static QString failureOfStart(Worker& worker) {
        try {
            worker.start();
        } catch (const Failure& failure) {
            return failure.message();
        }
        return "started";
    }

private slots:
    void cleanup() {
        qputenv("PATH", path);
        qputenv("JAVA_HOME", javaHome);
    }

    void killedInMidMoveAnotherTakesOver() {
        // The class marks its run with a thread name, so that the kill is sure to come in the middle of the move.
        Playground game("class C { static int f() throws Exception { Thread.currentThread().setName(\"in-mid-move\");"
                        "Thread.sleep(400); return 1; } }");
        accepted(game.attack("return 1", "return 2"));
        const qint64 jvm = processTree(sharedWorker().processId()).back();
        const auto inMidMove = [&] {
            return std::ranges::any_of(QDir(QString("/proc/%1/task").arg(jvm)).entryInfoList({"[0-9]*"}, QDir::Dirs),
                                       [](const QFileInfo& task) {
                                           QFile name(task.filePath() + "/comm");
                                           return name.open(QIODevice::ReadOnly) &&
                                                  name.readAll().startsWith("in-mid-move");
                                       });
        };
        auto move = std::async(std::launch::async, [&] { return game.defend("assertEquals(1, C.f());"); });
        QTRY_VERIFY_WITH_TIMEOUT(inMidMove(), 60'000);
        kill(static_cast<pid_t>(jvm), SIGKILL);
        QCOMPARE(killedBy(accepted(move.get())).size(), 1);
    }

    void ifItDiesEveryTimeNothingIsScored() {
        Playground game("class C { static void f() throws Exception { System.inheritedChannel().close(); } }");
        QVERIFY_THROWS_EXCEPTION(EngineError, game.defend("C.f();"));
        QVERIFY(game.store().load(game.match().id()).game.state().moves.empty());
        QCOMPARE(summary(game.defend("new C();")), "accepted");
    }

    void killedBetweenMovesNobodyNotices() {
        Playground game(sleeper);
        const QList<qint64> processes = processTree(sharedWorker().processId());
        kill(static_cast<pid_t>(processes.back()), SIGKILL);
        QTRY_VERIFY(std::ranges::none_of(processes, isRunning));
        QCOMPARE(summary(game.defend("C.f(1);")), "accepted");
    }

    void aStoppedMoveLeavesNoProcess() {
        Playground game("class C { static void f() throws Exception { Thread.sleep(100_000); } }");
        const QList<qint64> processes = processTree(sharedWorker().processId());
        std::stop_source stop;
        auto move = std::async(std::launch::async, [&] {
            game.match().submit({MoveKind::Defend, testWith("C.f();"), {}, {}, PlayerId{2}}, stop.get_token());
        });
        move.wait_for(1s);
        stop.request_stop();
        QVERIFY_THROWS_EXCEPTION(Cancelled, move.get());
        sharedWorker().retire();
        QTRY_VERIFY(std::ranges::none_of(processes, isRunning));
        QVERIFY(game.match().state().moves.empty());
    }

    void theSandboxShowsNoFileOrVariableOfTheUsers() {
        const QTemporaryDir folder;
        Playground game(
            "import java.io.*; class C { static boolean sees(String path) { return new File(path).exists(); }"
            "static boolean writes(String path) { try { return new File(path).createNewFile(); } catch (IOException e) { return false; } }"
            "static String variable(String name) { return System.getenv(name); } }");
        QCOMPARE(summary(game.defend(
                     QString("assertFalse(C.sees(\"%1\")); assertFalse(C.sees(\"/etc/passwd\"));").arg(folder.path()))),
                 "accepted");
        QCOMPARE(summary(game.defend("assertNull(C.variable(\"PATH\")); assertNull(C.variable(\"HOME\"));")),
                 "accepted");
        QCOMPARE(
            summary(game.defend("assertFalse(C.writes(\"/outside\")); assertFalse(C.writes(\"/dev/shm/outside\"));")),
            "accepted");
        // It passes twice only if the first run's file is gone in the second.
        QCOMPARE(summary(game.defend("assertTrue(C.writes(\"inside\"));")), "accepted");
    }

    void neitherRawOutputNorAStrayThreadHarmsTheNextRun() {
        Playground game(
            "import java.io.*; class C { static int f() throws Exception { new FileOutputStream(FileDescriptor.out).write(\"{}\\n\".getBytes());"
            "new Thread(() -> { while (true) { } }).start(); return 1; } }");
        accepted(game.attack("return 1", "return 2"));
        QCOMPARE(accepted(game.defend("C.f();")).findings.verdicts.at(0).outcome, Outcome::Survived);
    }

    void withoutBubblewrapItSaysWhatToInstall() {
        const QTemporaryDir folder;
        setPathWithoutSandbox(folder, {});
        Worker worker;
        withoutLandlock(
            [&] { QVERIFY(failureOfStart<SandboxUnavailable>(worker).contains("apt-get install bubblewrap")); });
    }

    void whereTheSystemRefusesASandboxItRunsOnlyWithConsent() {
        const QTemporaryDir folder;
        setPathWithoutSandbox(folder, refusal);
        withoutLandlock([&] {
            Worker worker;
            QVERIFY(failureOfStart<SandboxUnavailable>(worker).contains("uid map"));
            worker.allowUnsandboxed();
            QCOMPARE(summary(Playground(sleeper, {}, worker).defend("C.f(1);")), "accepted");
            QVERIFY(!worker.isSandboxed({}));
        });
    }

    void landlockStandsInEvenWithConsentAndLeavesNoFolder() {
        if (const auto why = whyNoLandlock())
            QSKIP(qPrintable(*why));
        const QTemporaryDir folder;
        setPathWithoutSandbox(folder, refusal);
        QString scratch;
        {
            Worker worker;
            worker.allowUnsandboxed();
            Playground game("class C { static boolean reads() { return new java.io.File(\"/etc\").list() != null; } }",
                            {}, worker);
            QCOMPARE(summary(game.defend("assertFalse(C.reads());")), "accepted");
            QVERIFY(worker.isSandboxed({}));
            scratch = QFile::symLinkTarget(QString("/proc/%1/cwd").arg(worker.processId()));
            QVERIFY(QFile::exists(scratch));
        }
        QVERIFY(!QFile::exists(QFileInfo(scratch).path()));
    }
};

DUEL_TEST(WorkerTest)
#include "worker_test.moc"
