#include "engine/base/text.h"
#include "tests/engine/grading/rosters.h"
#include "tests/support/suite.h"
#include "tests/support/test_folder.h"

#include <QTest>

namespace duel::test {

class RosterTest : public QObject {
    Q_OBJECT

    /// Each row's key, name and submission, and the first word of each remark.
    static QString listing(const QString& paths, const QByteArray& roster) {
        QStringList lines;
        for (const ClassRow& row : rosters::rowsFor(paths, roster)) {
            QStringList parts{row.student.key, row.student.name,
                              row.submission ? QString::number(*row.submission) : "-"};
            for (const QString& remark : row.remarks)
                parts << remark.section(' ', 0, 0);
            lines << parts.join(' ');
        }
        return lines.join(" | ");
    }

private slots:
    void everyFormGivesItsStudentsAndNobodyElse_data() {
        QTest::addColumn<QByteArray>("contents");
        QTest::addColumn<QString>("students");
        const auto row = [](const char* name, const QByteArray& contents,
                            const char* students = "none: Ada Byron | Zoë Ng") {
            QTest::newRow(name) << contents << students;
        };
        row("names", "Ada Byron\r\n\r\n Zoë  Ng");
        row("names with commas", "García López, Ana\nNg, Zoë\nBo", "none: García López, Ana | Ng, Zoë | Bo");
        row("logins", "s1234\ns1235", "none: s1234 | s1235");
        row("a heading", "Name\nAda Byron\nZoë Ng");
        row("titles and a total",
            "Testing 101;;\nStudents;;\n;;\nNo.;Name;Role\n1;Ada Byron;Student\n2;Zoë Ng;Student\nTotal;2;");
        row("two columns", "Last name,First name,E-mail\nByron,Ada,a@example.org\nNg,Zoë,");
        row("German", "sep=;\nName;Vorname;Matrikelnummer\nByron;Ada;1\nNg;Zoë;2");
        row("quotes", "\"Student name\";\"Note\"\n\"Ada Byron\";\"a, \"\"b\"\"\nc, d\"\n\"Zoë Ng\";");
        row("no heading", "1,Ada,Byron,Student\n2,Zoë,Ng,Student");
        row("no heading, whole names", "Ada Byron,Physics\nZoë Ng,Law");
        row("unknown headings", "Kurssi\nNimi\tNumero\nAda Byron\t1\nZoë Ng\t2");
        row("UTF-16", encodeText("Name\tID\nAda Byron\t1\nZoë Ng\t2\n", {"UTF-16LE", true, true}));
        row("Windows-1252", "Name;ID\nAda Byron;1\nZo\xEB Ng;2\n");
        row("Moodle", rosters::worksheet, "moodle: Ada Byron 11 | Ada Byron 12 | Zoë O'Neil 13");
        row("Moodle, German", rosters::germanGroupWorksheet, "moodle: Ada Byron 7 | Bo Ng 8 | Cy Roe 9");
        row("Moodle, French", rosters::frenchWorksheet, "moodle: Ada Byron 11");
        row("Moodle, blind", rosters::blindWorksheet, "moodle: Participant 11 11 | Participant 12 12");
        row("Moodle, rearranged", "Last modified (grade),Grade,Full name,Identifier\n-,,Ada Byron,Participant 11",
            "moodle: Ada Byron 11");
        row("Canvas, rearranged", "id,section,student\r,,Points Possible\r5,CS,Ada Byron", "canvas: Ada Byron 5");
        row("Canvas", rosters::gradebook, "canvas: Byron, Ada 101 | Ng, Bo 102 | Roe, Cy 103 | Student, Test 104");
        row("Classroom", rosters::classroom, "classroom: Byron, Ada Ada-B | Bo Ng b | Roe, Cy");
    }
    void everyFormGivesItsStudentsAndNobodyElse() {
        QFETCH(QByteArray, contents);
        QFETCH(QString, students);
        const Roster roster = parseRoster(contents, "class.csv");
        QStringList found;
        for (const RosterStudent& student : roster.students)
            found << (student.name + ' ' + student.id).trimmed();
        QCOMPARE(nameOf(roster.platform) + ": " + found.join(" | "), students);
    }

    void aBadRosterIsRefusedWithItsCause() {
        DUEL_VERIFY_REFUSED(parseRoster("PK\3\4", "a.xlsx"), "a.xlsx is a workbook. Save it as CSV");
        DUEL_VERIFY_REFUSED(parseRoster("Name,ID\n", "a.csv"), "a.csv: This roster names no student");
        DUEL_VERIFY_REFUSED(parseRoster("", "a.csv"), "names no student");
        DUEL_VERIFY_REFUSED(parseRoster("Name,ID\n\"Ada,1\nBo,2\n", "a.csv"), "row 2 is never closed");
        DUEL_VERIFY_REFUSED(parseRoster(QByteArray(rosters::gradebook).replace("102", "1.02E+2"), "a"),
                            "\"Ng, Bo\" lacks");
        DUEL_VERIFY_REFUSED(parseRoster(QByteArray(rosters::gradebook).replace("102", "101"), "a"), "the same id, 101");
    }

    void idsDecideBeforeNames() {
        QCOMPARE(
            listing("Ada Byron_12_assignsubmission_file_A.java|Zoë O'Neil_99_assignsubmission_file_A.java",
                    rosters::worksheet),
            "moodle:12 Ada Byron 0 | moodle:99 Zoë O'Neil 1 The | moodle:11 Ada Byron - Nothing | moodle:13 Zoë O'Neil - Nothing");
        QCOMPARE(listing("byronada_101_900_A.java|owls_102_901_A.java", rosters::gradebook),
                 "canvas:101 Byron, Ada 0 | canvas:102 Ng, Bo 1 Canvas | canvas:103 Roe, Cy - Nothing");
    }

    void aNameOrALoginMatchesOnlyIfItFitsOneStudent() {
        QCOMPARE(listing("oneil-zoe.java|ada byron.java|ab.java", rosters::worksheet),
                 "file:ab Ada Byron 0 | file:ada byron Ada Byron 1 | file:oneil-zoe Zoë O'Neil 2");
        QCOMPARE(
            listing("ada byron.java|zoe.java", rosters::worksheet),
            "file:ada byron ada byron 0 Several | file:zoe Zoë O'Neil 1 | moodle:11 Ada Byron - A | moodle:12 Ada Byron - A");
        QCOMPARE(listing("Li Na.java|x.java", "Li Na\nLi Na\nLi Na"),
                 "file:Li Na Li Na 0 Several | file:x x 1 The | roster:lina Li Na - A | roster:lina#2 Li Na - A");
        QCOMPARE(listing("Li Na_1_assignsubmission_file_A.java|Li Na_2_assignsubmission_file_A.java", "Li Na"),
                 "moodle:1 Li Na 0 Several | moodle:2 Li Na 1 Several");
        QCOMPARE(listing("hw-submissions/hw-ada-b/A.java", rosters::classroom),
                 "file:hw-ada-b Byron, Ada 0 | classroom:b Bo Ng - Nothing | roster:Roe, Cy Roe, Cy - Nothing");
        QCOMPARE(listing("hw-ada-b/A.java|hw-b/A.java", rosters::classroom),
                 "file:hw-ada-b Byron, Ada 0 | file:hw-b Bo Ng 1 | roster:Roe, Cy Roe, Cy - Nothing");
        QCOMPARE(listing("a.java|b.java", {}), "file:a a 0 | file:b b 1");
    }

    void eachMemberOfAGroupHasARow() {
        QCOMPARE(listing("Team A_9_assignsubmission_file/A.java", rosters::germanGroupWorksheet),
                 "moodle:9/7 Ada Byron 0 Handed | moodle:9/8 Bo Ng 0 Handed | moodle:9 Cy Roe - Nothing");
        QCOMPARE(listing("Team A-Ada Byron_7_assignsubmission_file_A.java|Team A-Bo Ng_8_assignsubmission_file_A.java",
                         rosters::germanGroupWorksheet),
                 "moodle:7 Ada Byron 0 | moodle:8 Bo Ng 1 | moodle:9 Cy Roe - Nothing");
        QCOMPARE(
            listing("hw-submissions/hw-the-owls/A.java", rosters::classroom),
            "file:hw-the-owls/Ada-B Byron, Ada 0 Handed | file:hw-the-owls/b Bo Ng 0 Handed | roster:Roe, Cy Roe, Cy - Nothing");
        const ClassRow stranger =
            rosters::rowsFor("Team C_9_assignsubmission_file/A.java", rosters::germanGroupWorksheet).at(0);
        QVERIFY(stranger.student.name == "Team C" && stranger.student.id.isEmpty());
    }

    void aRosterNeverNamesAnAnonymousStudent() {
        const QString blind = "Participant_11_assignsubmission_file/A.java";
        QCOMPARE(
            listing(blind, rosters::worksheet),
            "moodle:11 Participant 11 0 | moodle:12 Participant 12 - Nothing | moodle:13 Participant 13 - Nothing");
        DUEL_VERIFY_REFUSED(listing(blind, "Ada Byron"), "must be Moodle's grading worksheet");
        DUEL_VERIFY_REFUSED(listing("anon_Ab3xZ_1_A.java", rosters::gradebook), "Grade them without one");
    }

    void aLargeClassIsMatched() {
        QByteArray roster;
        QStringList paths;
        for (int index = 0; index < 2000; ++index) {
            roster += "Ada B" + QByteArray::number(index) + '\n';
            paths << QString("b%1 ada.java").arg(index);
        }
        const std::vector<ClassRow> rows = rosters::rowsFor(paths.join('|'), roster);
        QCOMPARE(rows.size(), 2000U);
        QVERIFY(std::ranges::all_of(rows, [](const ClassRow& row) { return row.submission && row.remarks.isEmpty(); }));
        QVERIFY(fromJson<StudentIdentity>(toJson(rows[0].student)) == rows[0].student);
    }
};

DUEL_TEST(RosterTest)

} // namespace duel::test

#include "roster_test.moc"
