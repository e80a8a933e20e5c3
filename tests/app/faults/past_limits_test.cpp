#include "engine/java/limits.h"
#include "tests/app/program.h"
#include "tests/support/suite.h"
#include "tests/support/test_folder.h"

#include <QRegularExpression>
#include <QTest>

namespace duel::test {

/// Past a limit, the refusal names it, and is made with little memory and processor time. Unlike the clock, those are
/// the same on a busy machine.
class PastLimitsTest : public QObject {
    Q_OBJECT

    static QStringList capped(int megabytes, int seconds) {
        QStringList words{"prlimit", QString("--cpu=%1").arg(seconds), QString("--data=%1").arg(megabytes << 20)};
#ifdef __SANITIZE_ADDRESS__
        words = QStringList{"env"}; // The sanitizer reserves terabytes.
#endif
        return words;
    }

    /// It takes no room on the disk.
    void writeHuge(const QString& name) const {
        QVERIFY(QFile::resize(program_.path(program_.write(name, "")), qint64{3} << 30));
    }

    void writeChain(const QString& folder, int helpers, int bytesEach) const {
        for (int index = 0; index <= helpers; ++index)
            program_.write(QString("%1/C%2.java").arg(folder).arg(index),
                           QString("class C%1 { C%2 next; }").arg(index).arg(index + 1).toUtf8() +
                               QByteArray(bytesEach, ' '));
    }

    Program program_;
    std::optional<PlayProcess> player_;

private slots:
    void initTestCase() {
        program_.write("lines/C.java", "class C { }" + QByteArray(maxClassLines + 1, '\n'));
        program_.write("helper/C.java", "class C { Helper helper; }");
        writeChain("many", maxHelpers + 1, 0);
        writeChain("large", 3, maxHelperBytes / 3);
        for (const char* pack : {"pack", "manifest", "text"})
            QCOMPARE(program_.run({"pack", "new", pack}).status, 0);
        program_.write("manifest/pack.toml", "a" + QByteArray(".a").repeated(400'000) + " = 1");
        program_.write("text/exercises/full-lift/task.md", QByteArray(1'100'000, 'a'));
        program_.write("project/a.c", "int a = 1;");
        program_.write("class/ada.java", "class T { }");
        for (const char* name : {"huge/C.java", "helper/Helper.java", "pack/film.mp4", "huge/file", "huge/a.pm",
                                 "puzzle/puzzle.properties"})
            writeHuge(name);
        program_.run({"pack", "new", "sound"});

        // A JVM needs most of this to start at all.
        program_.wrapper = capped(800, 60);
        const QString source = "import java.util.*; class C { static List<long[]> kept = new ArrayList<>();\n"
                               "static void spin() { while (true) { } }\n"
                               "static void churn() { while (true) { kept.clear(); kept.add(new long[100_000]); } }\n"
                               "static void hoard() { while (true) kept.add(new long[100_000]); } }";
        QCOMPARE(program_.run({"game", "new", "--class", program_.write("C.java", source.toUtf8())}).status, 0);
        player_.emplace(program_.start({"game", "play", "1"}));
    }

    void cleanupTestCase() {
        player_.reset();
    }

    void aFile_data() {
        QTest::addColumn<QString>("words");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* words, const QString& cause) { QTest::newRow(words) << words << cause; };
        const QString classLimit = "at most 10,?000 lines and 1,?000,?000 bytes";
        row("game new --class huge/C.java", classLimit);
        row("game new --class /dev/zero", classLimit);
        row("game new --class lines/C.java", classLimit);
        row("game new --class helper/C.java", "Helper.java.*" + classLimit);
        row("game new --class many/C0.java", "more than 200 helper classes");
        row("game new --class large/C0.java", "2000000 bytes");
        row("referee C.java huge/C.java", classLimit);
        row("pack install pack", "at most 20,?000 files and 100,?000,?000 bytes");
        row("pack snapshot pack", "at most 20,?000 files and 100,?000,?000 bytes");
        row("pack install manifest", "10,?000");
        row("pack install text", "at most 1,?000,?000 bytes");
        row("pack install huge/file", "cannot be read as a zip");
        row("pack import puzzle imported", "too large");
        row("profile import huge/file", "too large");
        row("grade --pack sound class --out marks --roster huge/file", "20,?000,?000");
        row("analyse huge --source C.java --command true --list", "larger than 10 MB");
        row("analyse project --source a.c --command true --list --mutations huge/file", "larger than 10 MB");
        row("analyse project --source a.c --command true --list --ignore huge/file", "larger than 10 MB");
        row("mutate huge/a.pm", "larger than 10 MB");
        row("merge huge/file --out merged", "larger than");
    }

    void aFile() {
        QFETCH(QString, words);
        QFETCH(QString, cause);
        program_.wrapper = capped(200, 5);
        const Finished refused = program_.run(words.split(' '));
        DUEL_VERIFY_HOLDS(refused.err, QRegularExpression(cause));
        QCOMPARE(refused.status, 2);
    }

    void aLineWithoutEnd() {
        program_.wrapper = capped(200, 20) + QStringList{"sh", "-c", "head -c 250M /dev/zero | PATH= \"$@\"", "sh"};
        DUEL_VERIFY_HOLDS(scoreOf(program_.run({"game", "play", "1"}).json()), "too-large A line may have at most 16");
    }

    void aMove_data() {
        QTest::addColumn<QJsonObject>("move");
        QTest::addColumn<QString>("cause");
        const QString size = "too-large .*11,?000 lines.*1,?100,?000";
        const auto nested = [](int depth) { return QString(depth, '(') + '1' + QString(depth, ')'); };
        QTest::newRow("a mutant's lines") << attack(QString(maxSubmissionLines + 1, '\n')) << size;
        QTest::newRow("a mutant's length") << attack(QString(10 * maxSubmissionLength, 'a')) << size;
        QTest::newRow("a test's lines") << defend(QString(maxSubmissionLines, '\n')) << size;
        QTest::newRow("a test's length") << defend(QString(maxSubmissionLength, ' ')) << size;
        QTest::newRow("nesting") << defend("int n = " + nested(maxTreeDepth) + ';') << "too-large .*1000 levels";
        QTest::newRow("far deeper") << defend("int n = " + nested(500'000) + ';') << "too-large .*1000 levels";
        QTest::newRow("steps") << defend("C.spin();") << "fails-on-original .*50,?000,?000 steps";
        QTest::newRow("allocation") << defend("C.churn();") << "fails-on-original .*2,?048 MB";
        QTest::newRow("the heap") << defend("C.hoard();") << "fails-on-original .*208 MB";
    }

    void aMove() {
        QFETCH(QJsonObject, move);
        QFETCH(QString, cause);
        DUEL_VERIFY_HOLDS(scoreOf(player_->send(move)).simplified(), QRegularExpression(cause));
        QCOMPARE(fields(player_->send(defend("assertTrue(C.kept.isEmpty());")), "accepted"), "true");
    }
};

DUEL_TEST(PastLimitsTest)

} // namespace duel::test

#include "past_limits_test.moc"
