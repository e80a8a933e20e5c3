#include "tests/engine/grading/sheets.h"
#include "tests/support/suite.h"

#include <QTest>

namespace duel::test {

using namespace sheets;

class GradingTest : public QObject {
    Q_OBJECT

private slots:
    void aSuiteAndTodaysLibrariesAreGraded() {
        const TestFolder room;
        const QByteArray suite = "import org.junit.platform.suite.api.*; @Suite @SelectClasses(%1.class) class All";
        room.write("in/two files/All.java", QByteArray(suite).replace("%1", "MyTest") + " { Toll toll; }");
        room.write(
            "in/two files/MyTest.java",
            testWith("Runnable r = mock(); verifyNoInteractions(r); assertEquals(90, new Toll().fee(20));").toUtf8());
        room.write("in/one file.java",
                   QByteArray(suite).replace("%1", "All.Fees") +
                       " { static class Fees { @org.junit.jupiter.api.Test void cap() { "
                       "com.google.common.truth.Truth.assertThat(new Toll().fee(20)).isEqualTo(90); } } }");
        const GradeSheet sheet = gradeAt(room, {homework()});
        QCOMPARE(rowOf(sheet, "two files"), "1/3 33%");
        QCOMPARE(rowOf(sheet, "one file"), "1/3 33%");
    }

    void ordinaryJUnitFilesAreGradedAndTroubleGetsARow() {
        const TestFolder room;
        room.write("in/full/src/Toll.java", toll::refund().source.toUtf8());
        room.write(
            "in/full/test/TollTest.java",
            "\xEF\xBB\xBF" +
                suiteWith(
                    "@Nested class Pay { @Test void sums() { Toll t = new Toll(); for (int i = 1; i < 40; i++) { t.pay(1); "
                    "System.out.println(i); assertEquals(5 * i, t.paid()); } } }\n"
                    "@org.junit.jupiter.params.ParameterizedTest @org.junit.jupiter.params.provider.CsvSource({\"9,90\", \"20,90\"}) "
                    "void cap(int axles, int fee) { assertEquals(fee, new Toll().fee(axles)); }\n"
                    "@Disabled @Test void later() { fail(); }\n")
                    .replace("\n", "\r\n"));
        room.write("in/junit4.java",
                   "package mine; import org.junit.*; public class T { @Test public void t() { new Toll(); } }");
        room.write(
            "in/old.java",
            "import org.junit.*; public class T { @Test(timeout = 4000) public void ok() { Assert.assertEquals(90, new Toll().fee(20)); }\n"
            "@Test public void bad() { Assert.fail(); } @Ignore @Test public void off() {} }");
        room.write("in/fails.java", suiteWith("@Test void wrong() { assertEquals(91, new Toll().fee(20)); }\n"));
        room.write(
            "in/loops.java",
            suiteWith(
                "@Test void spin() { while (true) { new Toll().fee(1); } }\n@Test void quit() { System.exit(0); }\n"));
        room.write("in/hangs.java", testWith("while (true) { new Toll().fee(1); }").toUtf8());
        room.write("in/peeks.java",
                   testWith("assertEquals(90, Toll.class.getDeclaredField(\"CAP\").get(null));").toUtf8());
        room.write("in/shadow.java", suiteWith("} class Toll { int fee(int n) { return 5; }"));
        room.write("in/two.java", suiteWith("} class Second { @Test void lost() {}"));
        room.write("in/typo.java", testWith("new Toll().fees(1);").toUtf8());
        room.write("in/garbled.zip", "PK");
        room.write("roster.txt",
                   "\xEF\xBB\xBF"
                   "Full\r\n\r\nAbsent Friend\r\nOld\nFails\nLoops\nHangs\nPeeks\nShadow\nTwo\nTypo\nGarbled\nJUnit4");

        const GradeSheet sheet = gradeAt(room, {homework()}, room.path("roster.txt"));
        QCOMPARE(sheet.students.size(), 12U);
        DUEL_VERIFY_HOLDS(rowOf(sheet, "Full"),
                          "3/3 100% defend: Left out: test/TollTest.java, line 7: later (It is disabled");
        QCOMPARE(rowOf(sheet, "JUnit4"), "0/3 0%");
        DUEL_VERIFY_HOLDS(rowOf(sheet, "Old"),
                          "1/3 33% defend: Left out: old.java, line 2: bad (It fails on the class:");
        DUEL_VERIFY_HOLDS(rowOf(sheet, "Fails"), "1/3 33% defend: Left out: fails.java, line 5: wrong (");
        DUEL_VERIFY_HOLDS(rowOf(sheet, "Loops"), "1/3 33% defend: Left out: loops.java, line 5: spin (It does not end");
        DUEL_VERIFY_HOLDS(rowOf(sheet, "Loops"), "loops.java, line 6: quit (Fair play");
        DUEL_VERIFY_HOLDS(rowOf(sheet, "Hangs"),
                          "broken 0% defend: Left out: hangs.java, line 2: test (It does not end");
        DUEL_VERIFY_HOLDS(rowOf(sheet, "Peeks"), "broken 0% defend: Left out: peeks.java, line 3: test (Fair play");
        DUEL_VERIFY_HOLDS(rowOf(sheet, "Shadow"), "1/3 33% defend: Left out: shadow.java, line 5: Toll (Tests run on");
        QCOMPARE(rowOf(sheet, "Two"), "1/3 33%");
        DUEL_VERIFY_HOLDS(rowOf(sheet, "Typo"),
                          "broken 0% defend: Left out: typo.java, line 3: test (It does not compile");
        DUEL_VERIFY_HOLDS(rowOf(sheet, "Garbled"), "broken 0% garbled.zip cannot be read");
        QCOMPARE(rowOf(sheet, "Absent Friend"), "missing 0% Nothing was handed in under this name.");

        const MissedMutant& hardest = sheet.missed.at(0);
        QVERIFY(hardest.name == "refund.java" && hardest.missedBy == 6 && hardest.students == 7 &&
                hardest.notReached == 6);
        QCOMPARE(diffText(hardest.change, " "), "- paid += fee(axles);\n+ paid -= fee(axles);\n");
        DUEL_VERIFY_HOLDS(room.read("out/grades.csv"), "\r\n\"Full\",3,100,0,0,\"full\",\"defend: Left out: ");
        const QString page = room.read("out/feedback/fails.html");
        QVERIFY(page.indexOf("wrong() { assertEquals(91, new Toll().fee(20)); }") > 0 &&
                page.indexOf("What was left out") < page.indexOf("Tests run"));
        DUEL_VERIFY_HOLDS(sheet.remarks.join('\n'), "same-limit.java does not count. It is marked equivalent.");
    }

    void theFeedbackSaysWhyEachSurvivorSurvived() {
        const TestFolder room;
        room.write("in/ann.java", testWith("Toll toll = new Toll(); toll.pay(1);").toUtf8());
        Exercise exercise = toll::defender();
        exercise.mutants.push_back({"lorry.java", toll::with("* 10", "* 11")});
        gradeAt(room, {exercise});
        const QString page = room.read("out/feedback/ann.html");
        for (const char* part : {"boundary.java survived at line 5: reached, but no difference",
                                 "refund.java survived at line 11: different, but not asserted",
                                 "lorry.java survived at line 6: never reached", "+ if (axles &gt;= 2) {",
                                 "Mutants killed: 0 of 3. Line coverage: 3 of 5.", "   6 ✗ "})
            DUEL_VERIFY_HOLDS(page, part);
    }

    void handInsAreJudgedAgainWhateverTheyClaim() {
        using Kind = SubmissionKind;
        const TestFolder room;
        const auto denied = AttemptResult::Rejected;
        Exercise duel = toll::exercise("duel", ExerciseKind::Match, {});
        duel.options = {.side = Side::Attacker, .rounds = 4};
        writeHandIn(
            room.path("in/1.zip"),
            {"Modest",
             "tolls",
             {},
             {{"defend",
               {{claimed(Kind::Test, toll::payTest(), denied), claimed(Kind::Test, toll::feeTest(2, 5), denied),
                 claimed(Kind::Test, "typo", denied)},
                2}},
              {"attack", {{claimed(Kind::Mutant, toll::boundary().source, denied)}}},
              {"same", {{claimed(Kind::Equivalent, {}, denied)}}},
              {"different", {{claimed(Kind::Test, toll::feeTest(2, 5), denied)}}},
              {"duel",
               {{claimed(Kind::Mutant, toll::refund().source), claimed(Kind::Mutant, toll::refund().source + '\n'),
                 claimed(Kind::Mutant, toll::boundary().source)}}}}});
        writeHandIn(
            room.path("in/2.zip"),
            {"Boastful",
             "tolls",
             {},
             {{"defend",
               {{claimed(Kind::Test, testWith("for (int n = 0; n < 3; n++) assertEquals(5, new Toll().fee(n));"))}}},
              {"attack",
               {{claimed(Kind::Mutant, toll::with("return 5", "return 6")),
                 claimed(Kind::Mutant, toll::refund().source)}}},
              {"different", {{claimed(Kind::Equivalent, {})}}}}});

        const GradeSheet sheet =
            gradeAt(room, {homework(), toll::attacker(), toll::judgement(true), toll::judgement(false), duel});
        QCOMPARE(rowOf(sheet, "Modest"), "2/3 1/1 1/1 1/1 2/4 83%");
        DUEL_VERIFY_HOLDS(rowOf(sheet, "Boastful"),
                          "broken 0/1 missing 0/1 missing 0% defend: Left out: Attempt 1, line 3 (A test has no loops");
        DUEL_VERIFY_HOLDS(rowOf(sheet, "Boastful"), "Missing: same, duel.");
        DUEL_VERIFY_HOLDS(room.read("out/grades.csv"), "\"Modest\",2,1,1,1,2,83,3,2,\"1.zip\"");
    }

    void aMatchWithoutMutantsIsGradedOnGeneratedOnes() {
        const TestFolder room;
        room.write("in/ann/match/A.java", suiteWith({}));
        room.write("in/ann/attack/Toll.java", toll::boundary().source.toUtf8());
        const GradeSheet sheet =
            gradeAt(room, {toll::exercise("match", ExerciseKind::Match, {}), toll::defender(), toll::attacker()});
        DUEL_VERIFY_HOLDS(sheet.warnings.join('\n'), "student edition");
        const int points = sheet.students.at(0).grades[0].points;
        QVERIFY(points > 0 && points < sheet.exercises[0].outOf);
        DUEL_VERIFY_HOLDS(rowOf(sheet, "ann"), " missing 1/1 ");
    }

    void namesStayText() {
        const TestFolder room;
        const QStringList names{"=SUM(1)", "<script>alert(\"%2\")</script>", "a;@b,\"c\"", "../../up", "../../up"};
        for (int index = 0; index < names.size(); ++index)
            writeHandIn(room.path(QString("in/-%1.zip").arg(index)),
                        {names[index],
                         "tolls",
                         {},
                         {{"same", {{claimed(SubmissionKind::Test, testWith("fail(\"<img src=x>\");"))}}}}});
        const GradeSheet sheet = gradeAt(room, {toll::judgement(true)});
        DUEL_VERIFY_HOLDS(room.read("out/grades.csv"), "\n\"'=SUM(1)\",0,0,1,0,\"'-0.zip\",");
        DUEL_VERIFY_HOLDS(room.read("out/grades.csv"), "\n\"a;'@b,\"\"c\"\"\",");
        DUEL_VERIFY_HOLDS(room.read("out/index.html"), "&lt;script&gt;alert(&quot;%2&quot;)");
        DUEL_VERIFY_HOLDS(room.read("out/feedback/up-2.html"), "&lt;img src=x&gt;");
        DUEL_VERIFY_HOLDS(rowOf(sheet, "../../up"), "Another submission has this name too.");
        const auto files = room.files().toStdMap();
        QCOMPARE(files.size(), 5U + 5U + 3U);
        for (const auto& [name, contents] : files)
            QVERIFY2(!name.endsWith(".html") || !(contents.contains("<script") || contents.contains("<img")),
                     qPrintable(name));
    }

    void resultsReplaceOnlyUntouchedResults() {
        const TestFolder room;
        const std::vector exercises{toll::judgement(true)};
        const auto refusal = [&] { return refusalFrom([&] { gradeAt(room, exercises); }); };
        room.write("in/ann.txt", "");
        room.write("out/index.html", "my home page");
        DUEL_VERIFY_HOLDS(refusal(), "index.html is in the way");
        QVERIFY(QFile::rename(room.path("out/index.html"), room.path("out/home.html")));
        QCOMPARE(refusal(), "not refused");
        QVERIFY(QFile::rename(room.path("in/ann.txt"), room.path("in/bo.txt")));

        const auto before = room.files();
        std::stop_source stop;
        const auto cancel = [&](int done, int, const QString&) { done == 1 && stop.request_stop(); };
        QVERIFY_THROWS_EXCEPTION(Cancelled, grade({toll::packOf(exercises), {}, room.path("in"), room.path("out")},
                                                  sharedWorker(), cancel, stop.get_token()));
        QVERIFY(room.files() == before);

        QCOMPARE(refusal(), "not refused");
        QCOMPARE(QDir(room.path("out/feedback")).entryList(QDir::Files), QStringList{"bo.html"});
        QCOMPARE(room.read("out/home.html"), "my home page");
        room.write("out/grades.csv", replaced(room.read("out/grades.csv"), "\"bo\",,", "\"bo\",1,").toUtf8());
        DUEL_VERIFY_HOLDS(refusal(), "grades.csv has been edited");
    }

    void aGradingThatIsCutShortAmongItsFilesCanBeRepeated() {
        const TestFolder room;
        const std::vector exercises{toll::judgement(true)};
        room.write("in/ann.txt", "");
        const auto obstruct = [&](int, int, const QString&) { room.write("out/missed-mutants.csv/x", ""); };
        DUEL_VERIFY_HOLDS(
            refusalFrom([&] {
                grade({toll::packOf(exercises), {}, room.path("in"), room.path("out")}, sharedWorker(), obstruct, {});
            }),
            "missed-mutants.csv cannot be written");
        QVERIFY(QFile::exists(room.path("out/feedback/ann.html")));
        QVERIFY(QDir(room.path("out/missed-mutants.csv")).removeRecursively());
        gradeAt(room, exercises);
        DUEL_VERIFY_HOLDS(room.read("out/grades.csv"), "ann");
    }
};

DUEL_TEST(GradingTest)

} // namespace duel::test

#include "grading_test.moc"
