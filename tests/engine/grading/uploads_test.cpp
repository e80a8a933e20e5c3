#include "engine/grading/uploads.h"
#include "tests/engine/grading/rosters.h"
#include "tests/support/suite.h"
#include "tests/support/test_folder.h"

#include <QTest>

#include <span>

namespace duel::test {

class UploadsTest : public QObject {
    Q_OBJECT

    /// Everybody who sent something gets the percentage and the comment.
    static MarksUpload uploadFor(const QString& paths, const QByteArray& roster, int percent,
                                 const QString& comment = {}, const QString& assignment = {}) {
        std::vector<ReturnedMark> marks;
        for (const ClassRow& row : rosters::rowsFor(paths, roster))
            marks.push_back(row.submission ? ReturnedMark{row.student, percent, comment} : ReturnedMark{row.student});
        return marksUpload(parseRoster(roster, "class.csv"), assignment, marks);
    }

    /// What Moodle takes from a worksheet: it needs commas, rows of one length, and three headings in the user's
    /// language, and cuts its word for "participant" off the identifier.
    static QString importedByMoodle(const QByteArray& csv, const QStringList& headings, const QString& participant) {
        const CsvTable table = parseCsvTable(QString::fromUtf8(csv).remove(QChar::ByteOrderMark));
        if (table.separator != ',' || csv.contains("\\\""))
            return "not read";
        QStringList taken;
        for (const QStringList& row : std::span(table.rows).subspan(1)) {
            QStringList cells;
            for (const QString& heading : headings)
                cells << (row.size() == table.rows[0].size() ? row.value(table.rows[0].indexOf(heading), "?") : "?");
            taken << cells.join('|').mid(participant.size());
        }
        return taken.join('\n');
    }

    static QStringList feedbackNamesFor(const TestFolder& room, const QString& paths, const QByteArray& roster = {}) {
        std::vector<ReturnedMark> marks;
        for (const ClassRow& row : rosters::rowsFor(paths, roster))
            marks.push_back({.student = row.student,
                             .feedbackPage = room.write(feedbackStem(row.student), row.student.key.toUtf8())});
        QStringList names;
        if (writeFeedbackZip(room.path("feedback.zip"), marks) == 0)
            return names;
        const ZipReader zip(room.path("feedback.zip"));
        for (const ZipEntry& entry : zip.entries())
            names << entry.path;
        return names;
    }

private slots:
    void aWorksheetGetsScaledMarksAndKeepsTheRest() {
        const QStringList headings{"Identifier", "Grade", "Last modified (grade)", "Feedback comments"};
        const QString paths = "Ada Byron_11_assignsubmission_file_A.java|Ada Byron_12_assignsubmission_file_A.java";
        QCOMPARE(importedByMoodle(uploadFor(paths, rosters::worksheet, 97).csv, headings, "Participant "),
                 "11|19.40|-|\n12|19.40|Tuesday, 5 January 2027, 8:00 AM|Earlier");
        const QByteArray resaved = csvBytesOf({parseCsvTable(QByteArray(rosters::worksheet).mid(3)).rows, ';'});
        QCOMPARE(
            importedByMoodle(uploadFor("ada.java", resaved, 0, "=1 <b> & \"x\"\nnext").csv, headings, "Participant "),
            "11|0.00|-|<p>=1 &lt;b&gt; &amp; &quot;x&quot;<br>next</p>");
        QCOMPARE(importedByMoodle(
                     uploadFor("Participant_11_assignsubmission_file_A.java", rosters::blindWorksheet, 100, "a").csv,
                     headings.first(3), "Participant "),
                 "11|100.00|-");
    }

    void aWorksheetKeepsItsLanguageAndDecimalSign() {
        QCOMPARE(
            importedByMoodle(uploadFor("Team A_9_assignsubmission_file_A.java", rosters::germanGroupWorksheet, 33).csv,
                             {"ID", "Bewertung", "Zuletzt geändert (Bewertung)"}, "Teilnehmer/in"),
            "7|4,95|-\n8|4,95|-");
        QCOMPARE(importedByMoodle(
                     uploadFor("Ada Byron_11_assignsubmission_file_A.java", rosters::frenchWorksheet, 50, "Bien").csv,
                     {"Identifiant", "Note", "Feedback par commentaires"}, "Participant"),
                 "11|10,00|<p>Bien</p>");
    }

    /// Canvas needs "Student" and "ID" first, then "Section", and takes each further column for an assignment to
    /// change.
    void aGradebookChangesOneColumnAndDeletesNoMark() {
        const MarksUpload upload =
            uploadFor("byronada_101_900_A.java|roecy_103_901_A.java", rosters::gradebook, 97, "a", "lift, TESTS");
        QCOMPARE(upload.csv, "Student,ID,Section,\"Lift, tests (502)\"\r\n"
                             "\"Points Possible\",,,\"1,000.00\"\r\n"
                             "\"Byron, Ada\",101,\"CS 1\",970.00\r\n");
        DUEL_VERIFY_HOLDS(upload.remarks.join(' '), "Roe, Cy is not in the upload, because the gradebook says \"EX\"");
        const QByteArray german = "\xEF\xBB\xBFLastName;FirstName;ID;SIS Login ID;Section;Lift (7)\n"
                                  "    Points Possible;;;;;12,50\nByron;Ada;101;ada;CS;\n";
        QCOMPARE(
            uploadFor("byronada_101_900_A.java", german, 50).csv,
            "Student;ID;Section;\"Lift (7)\"\r\n\"Points Possible\";;;\"12,50\"\r\n\"Ada Byron\";101;CS;\"6,25\"\r\n");
    }

    void aColumnThatTakesNoPercentagesIsRefused() {
        const auto title = [](QByteArray roster, const QString& assignment, const char* before = "?",
                              const char* after = "") {
            return markColumnTitle(parseRoster(roster.replace(before, after), "class.csv"), assignment);
        };
        QCOMPARE(title(rosters::gradebook, "501"), "Quiz (501)");
        QCOMPARE(title(rosters::worksheet, "ignored"), "Grade");
        DUEL_VERIFY_REFUSED(title(rosters::gradebook, {}), "gets the marks: Quiz (501); Lift, tests (502)");
        DUEL_VERIFY_REFUSED(title(rosters::gradebook, "Current Score"), "Name the one assignment");
        DUEL_VERIFY_REFUSED(title(rosters::gradebook, "Quiz", "9.00", "B+"), "with letters, such as \"B+\"");
        DUEL_VERIFY_REFUSED(title(rosters::gradebook, "Quiz", "10.00", "0.00"), "\"0.00\" cannot be used");
        DUEL_VERIFY_REFUSED(title(rosters::gradebook, "502", "1,000.00", "1,000"), "\"1,000\" cannot be used");
        const QByteArray scale = QByteArray(rosters::worksheet).replace("Maximum Grade", "Scale");
        DUEL_VERIFY_REFUSED(title(scale, {}, "20.00", "\"Fail\nPass\""),
                            "on a scale or with letters, such as \"Fail Pass\"");
        DUEL_VERIFY_REFUSED(title(rosters::frenchWorksheet, {}, "20,00", "Non\nOui"),
                            "download the worksheet in English");
    }

    /// Moodle splits a name at underscores into anything, the id, the plugin's two names, and the file.
    void moodleFindsTheParticipantOrGroupOfEachPage() {
        const TestFolder room;
        QCOMPARE(
            feedbackNamesFor(room, "~A_1 Byron_11_assignsubmission_file/A.java|zoe.java|x.java", rosters::worksheet),
            (QStringList{"a-1-byron_11_assignsubmission_file_feedback.html",
                         "zoë-o-neil_13_assignsubmission_file_feedback.html"}));
        ZipReader zip(room.path("feedback.zip"));
        QCOMPARE(zip.read(zip.entries()[0], 100), "moodle:11");
        QCOMPARE(feedbackNamesFor(room, "Team A_9_assignsubmission_file/A.java", rosters::germanGroupWorksheet),
                 QStringList{"team-a_9_assignsubmission_file_feedback.html"});
        QCOMPARE(feedbackNamesFor(room, "a.java|b.java"), QStringList());
        QVERIFY(!QFile::exists(room.path("feedback.zip")));
    }

    /// Canvas takes the first two parts that are numbers, or the two after "anon", for the student and their file.
    void canvasFindsTheStudentAndTheFileOfEachPage() {
        const TestFolder room;
        QCOMPARE(feedbackNamesFor(room, "LATE_anon_Ab3xZ_11_A.java"), QStringList{"anon_Ab3xZ_11_feedback.html"});
        QCOMPARE(feedbackNamesFor(
                     room, "team_1_LATE_101_900_A.java|ngbo_102_901_A.java|ngbo_102_902_b.zip|roecy_103_text.html"),
                 (QStringList{"for-ngbo_102_902_feedback.zip", "for-team-1_101_900_feedback.html"}));
        ZipReader outer(room.path("feedback.zip"));
        ZipReader inner(outer.read(outer.entries()[0], 1000), "inner");
        QCOMPARE(inner.entries().at(0).path + inner.read(inner.entries()[0], 100), "feedback.htmlcanvas:102");
        DUEL_VERIFY_REFUSED(writeFeedbackZip(room.path("feedback.zip"),
                                             {{.student = {.feedbackUpload = "a"}, .feedbackPage = "/no/page"}}),
                            "cannot be written");
        QCOMPARE(ZipReader(room.path("feedback.zip")).entries().size(), 2U);
    }
};

DUEL_TEST(UploadsTest)

} // namespace duel::test

#include "uploads_test.moc"
