#include "engine/grading/own_check.h"
#include "engine/packs/sharing/archive.h"
#include "engine/referee/referee.h"
#include "tests/engine/grading/rosters.h"
#include "tests/engine/grading/sheets.h"
#include "tests/support/suite.h"

#include <QRegularExpression>
#include <QTest>

namespace duel::test {

using namespace sheets;

/// What a teacher decides, and what goes back to the platform.
class MarksTest : public QObject {
    Q_OBJECT

    using Kind = SubmissionKind;

    static void handIn(const TestFolder& room, const QString& name, const std::map<QString, HandedInExercise>& work) {
        writeHandIn(room.path("in/" + name + ".zip"), {name, "tolls", {}, work});
    }

    static QByteArray twoOfThree() { return suiteWith("@Test void cap() { assertEquals(90, new Toll().fee(20)); }"); }

    static QMap<QString, QString> pagesIn(const QString& file) {
        QMap<QString, QString> pages;
        ZipReader zip(file);
        for (const ZipEntry& entry : zip.entries())
            pages[entry.path] = zip.read(entry, 1'000'000);
        return pages;
    }

private slots:
    void whatAGameAcceptedCountsOnTheSideThatWasPlayed() {
        const TestFolder room;
        Exercise open = toll::exercise("open", ExerciseKind::Match, {toll::boundary(), toll::refund()});
        open.options.rounds = 4;
        Exercise fixed = open;
        fixed.name = "fixed";
        fixed.options = {.assertions = 2, .side = Side::Defender};
        const Attempt wordy =
            claimed(Kind::Test, testWith(QString("assertEquals(5, new Toll().fee(2));").repeated(10)));
        const Attempt relaxed = claimed(Kind::Mutant, toll::with("return 5;", "if (axles == 0) return 0; return 5;"));
        handIn(room, "Ada", {{"open", {{wordy}}}, {"fixed", {{wordy}}}});
        handIn(room, "Bo",
               {{"open",
                 {{relaxed, claimed(Kind::Mutant, toll::with("* 10", "* 11")),
                   claimed(Kind::Mutant, toll::higherCap().source), wordy}}},
                {"fixed", {{relaxed}}}});
        const GradeSheet sheet = gradeAt(room, {open, fixed});
        DUEL_VERIFY_HOLDS(rowOf(sheet, "Ada"),
                          "1/2 broken 25% fixed: Left out: Attempt 1, line 3 (A test has at most 2 assertions");
        DUEL_VERIFY_HOLDS(
            rowOf(sheet, "Bo"),
            "3/4 as attacker missing 38% open: 3/4 as attacker. fixed: It was played, but not on the side");
        QVERIFY(sheet.students.at(1).needsALook());
        DUEL_VERIFY_HOLDS(room.read("out/grades.csv"), "\"Bo\",1.5,,38,");
    }

    void onlyTheFirstAnswerToAnEquivalencePuzzleCounts() {
        const TestFolder room;
        const Attempt same = claimed(Kind::Equivalent, {});
        const Attempt kills = claimed(Kind::Test, toll::feeTest(2, 5));
        const Attempt misses = claimed(Kind::Test, toll::feeTest(1, 5));
        handIn(room, "Guesses", {{"same", {{same}}}, {"different", {{same, kills}}}});
        room.write("in/Guesses/T.java", toll::feeTest(2, 5).toUtf8());
        handIn(room, "Tries", {{"same", {{misses, same}}}, {"different", {{misses, kills, same}}}});
        const GradeSheet sheet = gradeAt(room, {toll::judgement(true), toll::judgement(false)});
        DUEL_VERIFY_HOLDS(rowOf(sheet, "Guesses"), "1/1 0/1 50%");
        QCOMPARE(rowOf(sheet, "Tries"), "1/1 1/1 100%");
    }

    void aWithheldAnswerIsJudgedOnlyByTheTeachersCopy() {
        const TestFolder room;
        std::vector exercises{toll::judgement(true), toll::judgement(false)};
        const Attempt same = claimed(Kind::Equivalent, {}, AttemptResult::Unproven);
        handIn(room, "Ada", {{"same", {{same}}}, {"different", {{same}}}});
        for (Exercise& each : exercises)
            each.answer = AnswerAccess::Withheld;
        QCOMPARE(rowOf(gradeAt(room, exercises), "Ada"), "1/1 0/1 50%");
        std::ranges::transform(exercises, exercises.begin(), withoutAnswer);
        DUEL_VERIFY_REFUSED(gradeAt(room, exercises), "This copy of same lacks its answer");
        const OwnCheck check = checkOwnWork(toll::packOf(exercises), room.path("in/Ada.zip"), sharedWorker());
        QVERIFY(check.exercises.empty() && check.withheld.size() == 2);
    }

    void anUndecidedMutantCountsOnlyIfSomebodyKillsIt() {
        const TestFolder room;
        Exercise exercise = toll::defender();
        const int hash = -1867378635; // Of "123456789".
        exercise.teacher.hiddenMutants = {
            {"secret.java",
             toll::with("axles > 2", QString("axles > 2 && (\"\" + axles).hashCode() != %1").arg(hash))}};
        room.write("in/ann.java", suiteWith({}));
        GradeSheet sheet = gradeAt(room, {exercise});
        QCOMPARE(rowOf(sheet, "ann"), "1/2 50%");
        DUEL_VERIFY_HOLDS(sheet.remarks.join('\n'), "secret.java does not count.");
        QVERIFY(!room.read("out/feedback/ann.html").contains("secret.java"));

        room.write("in/bo.java", toll::feeTest(123456789, 90).toUtf8());
        sheet = gradeAt(room, {exercise});
        QCOMPARE(rowOf(sheet, "ann"), "1/3 33%");
        QCOMPARE(rowOf(sheet, "bo"), "1/3 33%");
    }

    void weightsChaptersAndMarksSetByHandSurviveARegrading() {
        const TestFolder room;
        Pack pack = toll::packOf({homework(), toll::judgement(true)});
        pack.chapters.push_back({.title = "Attacks", .exercises = {toll::attacker()}});
        room.write("in/ann/defend/T.java", twoOfThree());
        room.write("in/bo/defend/T.java", suiteWith({}));
        GradingJob job{.pack = pack, .submissions = room.path("in"), .out = room.path("out"), .chapter = "roads"};
        const auto totals = [](const GradeSheet& sheet) {
            return QString("%1 %2").arg(sheet.students.at(0).percent()).arg(sheet.students.back().percent());
        };
        QCOMPARE(totals(grade(job, sharedWorker())), "33 17");
        job.weights = {{"defend", 3}};
        GradeSheet sheet = grade(job, sharedWorker());
        QCOMPARE(totals(sheet), "50 25");

        sheet.adjustments.marks[sheet.students.at(1).identity.key] = {80, "=Ill; <b>see me</b>"};
        QCOMPARE(totals(adjusted(sheet, sheet.adjustments)), "50 80");
        DUEL_VERIFY_HOLDS(room.read("out/feedback/bo.html"), "=Ill; &lt;b&gt;see me");
        job.weights = {};
        job.chapter = "1";
        QCOMPARE(totals(grade(job, sharedWorker())), "50 80");
        DUEL_VERIFY_HOLDS(
            room.read("out/grades.csv"),
            "\"bo\",1,,80,0,0,\"bo\",\"The mark is set by hand. The work earns 25%. Missing: same.\",\"'=Ill");

        job.chapter = "2";
        QCOMPARE(totals(grade(job, sharedWorker())), "0 0");
        job.chapter = "1";
        QVERIFY(QDir().rename(room.path("in/bo"), room.path("in/cy")));
        DUEL_VERIFY_HOLDS(grade(job, sharedWorker()).warnings.join(' '), "a comment for bo, who has no row now");
        DUEL_VERIFY_HOLDS(room.read("out/adjustments.json"), "see me");

        job.weights = {{"attack", 2}};
        DUEL_VERIFY_REFUSED(grade(job, sharedWorker()), "attack has a weight, but is not among");
        job.weights = {{"defend", 0}, {"same", 0}};
        DUEL_VERIFY_REFUSED(grade(job, sharedWorker()), "needs a weight above 0");
        job.chapter = "3";
        DUEL_VERIFY_REFUSED(grade(job, sharedWorker()), "It has: 1 Roads; 2 Attacks.");
        job.chapter = "1";
        room.write("out/adjustments.json", "{\"format\": 1");
        DUEL_VERIFY_REFUSED(grade(job, sharedWorker()), "adjustments.json holds your weights");
    }

    void copiesAndTheRefereesTestsAreFlaggedAndNeverPunished() {
        const TestFolder room;
        const auto suite = [](const QString& method, int from) {
            QStringList methods;
            for (int axles = from; axles < from + 6; ++axles)
                methods.insert(from % 2 == 0 ? 0 : methods.size(), method.arg(axles));
            return suiteWith(methods.join('\n'));
        };
        room.write("in/ann.java", suite("@Test void t%1() { Toll t = new Toll(); assertEquals(90, t.fee(%1)); }", 10));
        room.write(
            "in/bo.java",
            suite(
                "@Test\nvoid big%1()\n{ // mine\n var booth = new Toll();\n Assertions.assertEquals( 90, booth.fee(%1) ); }",
                11));
        room.write("in/cy.java", suite("@Test void t%1() { Toll t = new Toll(); assertEquals(90, t.fee(%1)); }", 20));
        const CompiledSubject subject({.source = toll::source()}, sharedWorker(), {});
        const auto refereesTest = [&](const JavaFile& mutant) {
            return referee({sharedWorker(), subject}, mutant.source).test;
        };
        room.write("in/di.java", refereesTest(toll::boundary()).toUtf8());
        Exercise exercise =
            toll::exercise("defend", ExerciseKind::Defender, {toll::boundary(), toll::refund(), toll::higherCap()});
        for (const JavaFile& mutant : exercise.mutants)
            room.write("in/ed/" + mutant.name, refereesTest(mutant).remove(QRegularExpression("//.*")).toUtf8());

        const GradeSheet sheet = gradeAt(room, {exercise});
        QCOMPARE(rowOf(sheet, "ann"), "2/3 67% The code is nearly the same as that of bo (6 statements).");
        QCOMPARE(rowOf(sheet, "bo"), "2/3 67% The code is nearly the same as that of ann (6 statements).");
        QCOMPARE(rowOf(sheet, "cy"), "2/3 67%");
        DUEL_VERIFY_HOLDS(rowOf(sheet, "di"),
                          "1/3 33% The referee may have written these tests, since they have its comment: ");
        DUEL_VERIFY_HOLDS(rowOf(sheet, "ed"), "3/3 100% 3 tests are the same as those that the referee writes");
        QVERIFY(!room.read("out/feedback/ann.html").contains("nearly") &&
                !room.read("out/feedback/di.html").contains("referee"));
    }

    void marksAndFeedbackGoBackToMoodle() {
        const TestFolder room;
        room.write("in/Ada Byron_11_assignsubmission_file/T.java", twoOfThree());
        room.write("in/Ada Byron_12_assignsubmission_file/T.java", suiteWith({}));
        room.write("sheet.csv", rosters::worksheet);
        GradeSheet sheet = gradeAt(room, {homework()}, room.path("sheet.csv"));
        QCOMPARE(QDir(room.path("out/feedback")).entryList(QDir::Files).join(' '),
                 "ada-byron-11.html ada-byron-12.html zoë-o-neil-13.html");
        const auto marks = [&] {
            QStringList cells;
            for (const QStringList& row : parseCsvTable(room.read("out/upload/marks.csv")).rows)
                cells << row.at(0).section(' ', -1) + '=' + row.at(4);
            return cells.mid(1).join(' ');
        };
        QCOMPARE(marks(), "11=13.40 12=6.60");
        QCOMPARE(pagesIn(room.path("out/upload/feedback.zip")).size(), 2);

        adjusted(sheet, {{}, {{"moodle:13", {50, "By mail"}}}});
        QCOMPARE(marks(), "11=13.40 12=6.60 13=10.00");
        DUEL_VERIFY_HOLDS(room.read("out/upload/marks.csv"), "By mail");
        gradeAt(room, {homework()});
        QCOMPARE(QDir(room.path("out/upload")).entryList(QDir::Files), QStringList{"feedback.zip"});
    }

    void aGroupsPageHasNoMembersOwnComment() {
        const TestFolder room;
        room.write("in/Team A_3_assignsubmission_file/T.java", twoOfThree());
        room.write("sheet.csv", rosters::germanGroupWorksheet);
        const GradeSheet sheet = gradeAt(room, {homework()}, room.path("sheet.csv"));
        QCOMPARE(rowOf(sheet, "Bo Ng"), "2/3 67% Handed in by the group Team A.");
        adjusted(sheet, {{}, {{sheet.students.at(0).identity.key, {10, "Come and see me"}}}});
        const QString page = pagesIn(room.path("out/upload/feedback.zip")).first();
        DUEL_VERIFY_HOLDS(page, "feedback for Team A</h1>");
        QVERIFY(page.contains("67 of 100") && !page.contains("Come and see me"));
    }

    void anonymousMarkingShowsNoName() {
        const TestFolder room;
        room.write("in/Participant_11_assignsubmission_file/note.txt", "");
        writeHandIn(room.path("in/Participant_11_assignsubmission_file/ada-byron.zip"),
                    {"Ada Byron", "tolls", {}, {{"defend", {{claimed(Kind::Test, toll::payTest())}}}}});
        room.write("sheet.csv", rosters::blindWorksheet);
        QCOMPARE(rowOf(gradeAt(room, {homework()}, room.path("sheet.csv")), "Participant 11"), "1/3 33%");
        for (const auto& [name, contents] : room.files().toStdMap())
            QVERIFY2(!name.contains("out/") || !(name + contents).contains("byron", Qt::CaseInsensitive),
                     qPrintable(name));
    }

    void aFolderOfSeveralStudentsIsNotTakenForOneInSilence() {
        const TestFolder room;
        for (const char* student : {"am/ada", "am/bo", "pm/cy"})
            room.write(QString("in/%1/T.java").arg(student), suiteWith({}));
        DUEL_VERIFY_HOLDS(rowOf(gradeAt(room, {homework()}), "am"),
                          "ada/T.java and bo/T.java both count. If they are from different students");
    }

    void aStudentChecksTheirFilesAsGradingWould() {
        const TestFolder room;
        const Pack pack = toll::packOf({toll::defender(), toll::attacker()});
        room.write("work/a/A.java", suiteWith({}));
        room.write("work/b/B.java", toll::payTest().toUtf8());
        QVERIFY(checkOwnWork(pack, room.path("work"), sharedWorker()).allCounts());
        room.write("work/b/B.java", suiteWith("@Test void wrong() { fail(); }"));
        const OwnCheck check = checkOwnWork(pack, room.path("work"), sharedWorker());
        QVERIFY(!check.allCounts());
        DUEL_VERIFY_HOLDS(
            check.lines().join('\n'),
            "The defend: 1/2\n  Tests run: 2.\n  Left out: b/B.java, line 5: wrong.\n      @Test void wrong() { fail(); }");
    }
};

DUEL_TEST(MarksTest)

} // namespace duel::test

#include "marks_test.moc"
