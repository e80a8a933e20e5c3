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
        DUEL_VERIFY_HOLDS(merged.out, "src/Age.java:2: Survived: Conditional boundary");
        QCOMPARE(test::filesBelow(program_.path("all")),
                 test::filesBelow(QFileInfo(whole.json()["html"].toString()).path()));
        QCOMPARE(program_.run({"merge", "2", "--out", "half", "--min-score", "0"}).status, 1);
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
