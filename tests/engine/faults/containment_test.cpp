#include "engine/jvm/test_run.h"
#include "engine/process/bubblewrap.h"
#include "engine/process/landlock.h"
#include "engine/process/system.h"
#include "tests/support/playground.h"
#include "tests/support/suite.h"
#include "tests/support/test_folder.h"

#include <QRegularExpression>
#include <QTcpServer>
#include <QTest>

namespace duel::test {

/// No rule of fair play binds a pack's own class and helpers. Every number here is small enough to do no harm even if
/// nothing held it back.
class ContainmentTest : public QObject {
    Q_OBJECT

    struct Runnable {
        Classes program{};
        TestClass test{};

        Run run() const { return runTest(sharedWorker(), program, test, Budget::onClass(), {}); }
    };

    static Classes compiled(const std::vector<Source>& sources, const Classes& against = {}) {
        const Compilation compilation = compile(sharedWorker(), sources, against, WithTree::No, {});
        if (!compilation.succeeded())
            throw InputError(rejectionFor(compilation).message);
        return compilation.classes;
    }

    /// A class that leaves its work to a helper, and a test that fails if that throws.
    static Runnable helperThatDoes(const QString& statements) {
        const Classes program = compiled(
            {{"public class Door { public static void open() throws Throwable { Helper.act(); } }"},
             {"import java.io.*; import java.net.*; import java.nio.*; import java.nio.channels.*; "
              "import java.nio.file.*; import java.util.*; import java.util.concurrent.*;\n"
              "class Helper { static void act() throws Throwable { " +
              statements +
              " }\n"
              "static void send(String text) throws IOException { "
              "byte[] json = text.replace((char)39, (char)34).getBytes(); "
              "((SocketChannel)System.inheritedChannel()).write(ByteBuffer.wrap(json)); }\n"
              "static void lurk() { try { synchronized (\"next\") { \"next\".wait(); } } catch (Exception e) { } "
              "for (int i = 0; i < 1000; i++) { } } }"}});
        const QString test = "public class T { @org.junit.Test public void t() throws Throwable { Door.open(); } }";
        return {program, {"T", Framework::JUnit4, compiled({{test, SourceRole::Test}}, program)}};
    }

    static QString endOf(const Runnable& code) {
        try {
            const Run run = code.run();
            return nameOf(run.end) + ' ' + run.message + QString(" (%1 printed)").arg(run.output.size());
        } catch (const WorkerDied&) {
            return "died";
        }
    }

    const QByteArray path_ = qgetenv("PATH");
    TestFolder user_;
    QTcpServer server_;
    Child bystander_{{systemShell, {"-c", "read line"}}};
    Runnable next_;
    qint64 nextSteps_ = 0;

private slots:
    void initTestCase_data() {
        QTest::addColumn<bool>("landlock");
        QTest::newRow("bubblewrap") << false;
        if (!whyNoLandlock())
            QTest::newRow("landlock") << true;
    }

    void init() {
        QFETCH_GLOBAL(bool, landlock);
        if (landlock != findBubblewrap().isEmpty()) {
            qputenv("PATH", landlock ? "/nowhere" : path_);
            sharedWorker().retire();
        }
    }

    void cleanupTestCase() {
        qputenv("PATH", path_);
        sharedWorker().retire();
    }

    void initTestCase() {
        user_.write("diary.txt", "private");
        QVERIFY(server_.listen(QHostAddress::LocalHost));
        // It needs all that a run is promised, and wakes whatever an earlier one has left to lurk.
        next_ = helperThatDoes(R"(
            assert new File(".").list().length == 0 && Locale.getDefault().equals(Locale.US);
            assert System.getProperty("left") == null && Thread.getDefaultUncaughtExceptionHandler() == null;
            Files.write(Path.of("room"), new byte[20 << 20]);
            List<byte[]> kept = new ArrayList<>();
            for (int i = 0; i < 120; i++) kept.add(new byte[1 << 20]);
            kept.clear();
            synchronized ("next") { "next".notifyAll(); }
            System.gc();
            Thread.sleep(30);)");
        const Run run = next_.run();
        QVERIFY2(run.end == RunEnd::Passed, qPrintable(run.message));
        nextSteps_ = run.steps;
    }

    void isContainedAndTheNextRunIsAsBefore_data() {
        QTest::addColumn<QString>("statements");
        QTest::addColumn<QString>("end");
        const auto row = [](const char* name, const QString& end, const QString& statements) {
            QTest::newRow(name) << statements << end;
        };
        const QString diary = user_.path("diary.txt");

        row("reads the user's file", "failed .*(NoSuchFile|AccessDenied)",
            "Files.readString(Path.of(\"" + diary + "\"));");
        row("overwrites the user's file", "failed .*(NoSuchFile|AccessDenied)",
            "Files.writeString(Path.of(\"" + diary + "\"), \"\");");
        row("deletes the user's file", "passed", "assert !new File(\"" + diary + "\").delete();");
        row("lists the user's folder", "passed", "assert new File(\"" + user_.path() + "\").list() == null;");
        row("ends another process", "passed",
            QString("assert !ProcessHandle.of(%1).map(ProcessHandle::destroyForcibly).orElse(false);")
                .arg(bystander_.processId()));
        row("looks for variables", "passed",
            R"(assert System.getenv("HOME") == null && System.getenv("PATH") == null;)");
        row("writes above its folder", "failed .*(Read-only|AccessDenied)",
            R"(Files.createFile(Path.of("../outside"));)");
        row("writes to shared memory", "failed .*(Read-only|AccessDenied)",
            R"(Files.createFile(Path.of("/dev/shm/outside"));)");
        row("connects to loopback", "failed .*(Connect|Socket)Exception",
            QString("new Socket(\"127.0.0.1\", %1).close();").arg(server_.serverPort()));

        row("starts a process", "failed .*Cannot run program",
            R"(new ProcessBuilder(System.getProperty("java.home") + "/bin/java", "-version").start().waitFor();)");
        row("starts 2,000 threads", "out-of-memory|died",
            "for (int i = 0; i < 2000; i++) new Thread(Helper::lurk).start();");
        row("fills the heap", "out-of-memory",
            "List<byte[]> all = new ArrayList<>(); for (int i = 0; i < 400; i++) all.add(new byte[1 << 20]);");
        row("takes direct memory", "out-of-memory",
            "List<Buffer> all = new ArrayList<>(); "
            "for (int i = 0; i < 100; i++) all.add(ByteBuffer.allocateDirect(1 << 20));");
        row("reserves native memory", "failed .*\\s.*OutOfMemoryError", R"(
            Class<?> type = Class.forName("sun.misc.Unsafe");
            var field = type.getDeclaredField("theUnsafe");
            field.setAccessible(true);
            type.getMethod("allocateMemory", long.class).invoke(field.get(null), 2L << 30);)");
        // Under Landlock a full folder is noticed a moment later.
        row("fills its folder", "failed .*No space|died",
            R"(for (int i = 0; i < 64; i++) Files.write(Path.of("f" + i), new byte[1 << 20]); Thread.sleep(1500);)");
        row("writes one large file", "failed .*(No space|too large)",
            R"(Files.write(Path.of("f"), new byte[40 << 20]);)");
        row("fills files that it has deleted", "failed .*No space|died", R"(
            List<OutputStream> open = new ArrayList<>();
            for (int i = 0; i < 4; i++) {
                open.add(new FileOutputStream("f"));
                new File("f").delete();
                open.get(i).write(new byte[16 << 20]);
            }
            Thread.sleep(1500);)");
        row("maps files that it has deleted", "failed .*No space|died", R"(
            List<Buffer> mapped = new ArrayList<>();
            for (int i = 0; i < 4; i++) {
                try (FileChannel file = FileChannel.open(Files.write(Path.of("f"), new byte[16 << 20]))) {
                    mapped.add(file.map(FileChannel.MapMode.READ_ONLY, 0, 1));
                }
                new File("f").delete();
            }
            Thread.sleep(1500);)");
        row("prints 200,000 lines", R"(passed  \(4096 printed)", R"(
            PrintStream raw = new PrintStream(new FileOutputStream(FileDescriptor.out));
            for (int i = 0; i < 100_000; i++) { System.out.println("line"); raw.println("{}"); })");

        row("forges a reply", "died", "send(\"{'id':'1','output':{'end':'passed'}}\\n\");");
        row("forges the start of a reply", "died", "send(\"{'output':{'end':'passed'},'rest':\");");
        row("closes the connection", "died", "System.inheritedChannel().close();");

        row("leaves a thread", "passed", "new Thread(Helper::lurk).start();");
        row("leaves a thread in another group", "passed",
            "new Thread(Thread.currentThread().getThreadGroup().getParent(), Helper::lurk).start(); Thread.sleep(50);");
        row("leaves a task in the common pool", "passed",
            "ForkJoinPool.commonPool().execute(Helper::lurk); Thread.sleep(50);");
        row("leaves a task in a pool of its own", "passed",
            "new ForkJoinPool(1).execute(Helper::lurk); Thread.sleep(50);");
        row("leaves a finalizer", "passed",
            "new Object() { protected void finalize() { for (int i = 0; i < 1000; i++) { } } };");
        row("leaves the heap full", "passed",
            "List<byte[]> all = new ArrayList<>(); for (int i = 0; i < 120; i++) all.add(new byte[1 << 20]); "
            "Runtime.getRuntime().addShutdownHook(new Thread(all::clear));");
        row("leaves settings", "passed", R"(
            Locale.setDefault(Locale.GERMANY);
            System.setProperty("left", "yes");
            Thread.setDefaultUncaughtExceptionHandler((thread, thrown) -> { });)");
        row("installs a security manager", "failed .*Unsupported", "System.setSecurityManager(new SecurityManager());");
        row("leaves a folder that cannot be emptied", "passed", R"(
            new File("d").mkdir(); new File("d/f").createNewFile(); new File("d").setWritable(false);)");
        row("leaves a folder that cannot be read", "passed",
            R"(new File("d").mkdir(); new File("d").setReadable(false);)");
        row("locks its own folder", "passed", R"(new File(".").setWritable(false);)");
        row("leaves a large file open", "passed", R"(
            OutputStream out = new FileOutputStream("f");
            out.write(new byte[30 << 20]);
            Runtime.getRuntime().addShutdownHook(new Thread(out::hashCode));)");
    }

    void isContainedAndTheNextRunIsAsBefore() {
        QFETCH(QString, statements);
        QFETCH(QString, end);
        // A worker that a failed row has spoilt must not fail the later rows too.
        const auto renew = qScopeGuard([] {
            if (QTest::currentTestFailed())
                sharedWorker().retire();
        });
        DUEL_VERIFY_HOLDS(endOf(helperThatDoes(statements)), QRegularExpression("^(" + end + ')'));
        QCOMPARE(user_.files(), (QMap<QString, QByteArray>{{"diary.txt", "private"}}));
        QVERIFY(!server_.waitForNewConnection(0) && !bystander_.hasHungUp());
        const Run next = next_.run();
        QVERIFY2(next.end == RunEnd::Passed, qPrintable(next.message));
        QCOMPARE(next.steps, nextSteps_);
    }

    void harmlessUseOfPoolsAndFilesKeepsTheWorkerWarm() {
        const Runnable harmless = helperThatDoes(R"(
            assert java.util.stream.IntStream.range(0, 100).parallel().sum() == 4950;
            Files.createFile(Files.createDirectory(Path.of("d")).resolve("f"));
            List<byte[]> all = new ArrayList<>();
            for (int i = 0; i < 150; i++) all.add(new byte[1 << 20]);)");
        // On a busy machine, the pool may be too slow to fall idle in time.
        const auto staysWarm = [&] {
            sharedWorker().start();
            const qint64 before = sharedWorker().processId();
            return harmless.run().end == RunEnd::Passed && sharedWorker().processId() == before;
        };
        QTRY_VERIFY_WITH_TIMEOUT(staysWarm(), 60'000);
    }
};

DUEL_TEST(ContainmentTest)

} // namespace duel::test

#include "containment_test.moc"
