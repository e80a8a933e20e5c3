#include "tests/app/program.h"
#include "tests/support/suite.h"
#include "tests/support/test_folder.h"

#include <QFileInfo>
#include <QTest>

namespace duel {

class AnalyseJavaTest : public QObject {
    Q_OBJECT

    test::Program program_;

private slots:
    void initTestCase() {
        program_.write("my shop/src/Age.java", "class Age { static boolean adult(int n) {\n return n >= 18; } }");
        program_.write("my shop/test/AgeTest.java",
                       "public class AgeTest { @org.junit.Test public void old() { assert Age.adult(40); } }");
    }

    void listsWithoutRunning() {
        const test::Finished listed = program_.run({"analyse", "my shop", "--list"});
        QCOMPARE(listed.status, 0);
        DUEL_VERIFY_HOLDS(listed.out,
                          "src/Age.java:2: Conditional boundary\n  - return n >= 18; } }\n  + return n > 18;");
        DUEL_VERIFY_HOLDS(listed.out, "4 mutants");
    }

    void shardsMergeIntoTheWholeRun() {
        const auto before = test::filesBelow(program_.path("my shop"));
        const test::Finished whole = program_.run({"analyse", "my shop", "--json", "--min-score", "51"});
        QCOMPARE(whole.status, 1);
        QCOMPARE(test::fields(whole.json(), "score mutants partial"), "50 4 false");
        QVERIFY(whole.json()["html"].toString().startsWith(program_.path("user data")));
        QCOMPARE(test::filesBelow(program_.path("my shop")), before);

        for (const QString number : {"1", "2"})
            QCOMPARE(program_.run({"analyse", "my shop", "--shard", number + "/2", "--out", number}).status, 0);
        const test::Finished merged =
            program_.run({"merge", "2", "1/mutation-report.json", "--out", "all", "--min-score", "50"});
        QCOMPARE(merged.status, 0);
        DUEL_VERIFY_HOLDS(merged.out,
                          "src/Age.java:2:11: warning: Survived: Conditional boundary [conditional-boundary]");
        QCOMPARE(test::filesBelow(program_.path("all")),
                 test::filesBelow(QFileInfo(whole.json()["html"].toString()).path()));
        QCOMPARE(program_.run({"merge", "2", "--out", "half", "--min-score", "0"}).status, 1);
    }

    void leavesOutLoggingAndWhatACommentSetsAside() {
        program_.write("logs/src/Age.java",
                       "class Age { static boolean adult(int n) {\n"
                       " java.util.logging.Logger.getGlobal().fine(\"asked\");\n"
                       " return n >= 18; } } // mutant-duel ignore conditional-boundary: nobody is 18");
        program_.write(
            "logs/test/AgeTest.java",
            "public class AgeTest { @org.junit.Test public void ages() { assert Age.adult(40) && !Age.adult(4); } }");
        const test::Finished run = program_.run({"analyse", "logs", "--min-score", "100"});
        DUEL_VERIFY_HOLDS(
            run.out,
            "logs/src/Age.java:3:11: note: Ignored: Conditional boundary [conditional-boundary] Set aside by a comment: nobody is 18");
        QCOMPARE(run.status, 0);
        DUEL_VERIFY_HOLDS(program_.run({"analyse", "logs", "--list", "--logging-and-asserts"}).out, "Removed call");
    }

    void mutantsThatNeverRanMeetNoMinimum() {
        program_.write("flags/a.c", "int a = true;\n");
        const test::Finished broken = program_.run({"analyse", "flags", "--source", "a.c", "--build",
                                                    "grep -q true a.c", "--command", "true", "--min-score", "0"});
        DUEL_VERIFY_HOLDS(broken.err, "Every mutant failed to compile or to run");
        QCOMPARE(broken.status, 1);

        program_.write("flags/a.c", "int a = true;\nint b = 1;\n");
        program_.run({"analyse", "flags", "--source", "a.c", "--command", "grep -q true a.c", "--out", "half failed"});
        const QByteArray report = test::filesBelow(program_.path("half failed")).value("mutation-report.json");
        program_.write("failed.json", QByteArray(report).replace("Survived", "RuntimeError"));
        QCOMPARE(program_.run({"merge", "failed.json", "--out", "joined", "--min-score", "50"}).status, 0);
        DUEL_VERIFY_HOLDS(program_.run({"merge", "failed.json", "--out", "joined", "--min-score", "51"}).err,
                          "The score may be below 51");
    }

    void namesWhatIsWrong() {
        for (const QString line : {"--shard=3/2", "--operators=maths", "--source=lost", "--classpath=lost.jar",
                                   "--since=lost", "--encoding=lost"}) {
            const test::Finished refused = program_.run({"analyse", "my shop", line});
            QCOMPARE(refused.status, 2);
            DUEL_VERIFY_HOLDS(refused.err, line.section('=', 1));
        }
    }
};

DUEL_TEST(AnalyseJavaTest)

} // namespace duel

#include "analyse_java_test.moc"
