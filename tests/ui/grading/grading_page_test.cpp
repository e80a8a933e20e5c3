#include "engine/grading/hand_in.h"
#include "engine/packs/format/pack_writer.h"
#include "tests/support/suite.h"
#include "tests/support/test_folder.h"
#include "tests/ui/player.h"
#include "tests/ui/sample_pack.h"

#include <QAbstractItemModelTester>
#include <QDesktopServices>
#include <QDir>
#include <QPlainTextEdit>
#include <QSpinBox>
#include <QTableView>

namespace duel::test {
namespace {

/// Opens the page on the fares, with three hand-ins of which one is broken.
void prepareGrading(Player& player) {
    const QString work = player.folder() + "/work";
    createPack(player.folder() + "/fares", farePack());
    replaceFile(work + "/Cy.zip", "no zip");
    const auto tried = [](const QString& assertion) {
        return Attempt{
            {SubmissionKind::Test, ticketTest(assertion)}, AttemptResult::Solved, QDateTime::currentDateTime()};
    };
    const Attempt child = tried("assertEquals(2, new Ticket().fare(3));");
    const Attempt edge = tried("assertEquals(5, new Ticket().fare(18));");
    writeHandIn(work + "/1.zip", {"Ada", "fares", child.time, {{"young", {{child, edge}}}, {"same", {{edge}}}}});
    writeHandIn(work + "/2.zip", {"<b>Ben</b>", "fares", child.time, {{"young", {{child}}}}});
    player.launch();
    player.click("grade");
    player.click("choose-pack");
    player.choosePath(player.folder() + "/fares");
    player.fill("hand-ins", work);
}

} // namespace

class GradingPageTest : public QObject {
    Q_OBJECT

public slots:
    void noteOpened(const QUrl& file) { opened_ = file.toLocalFile(); }

private slots:
    void initTestCase() { QDesktopServices::setUrlHandler("file", this, "noteOpened"); }
    void cleanupTestCase() { QDesktopServices::unsetUrlHandler("file"); }

    void handInsBecomeAGradeSheet_data() { addSchemes(); }

    void handInsBecomeAGradeSheet() {
        playInScheme([this](Player& player) {
            prepareGrading(player);
            player.look("grading-empty");
            player.click("grade");
            QAbstractItemModel* rows = player.control<QTableView>("grade-table")->model();
            const QAbstractItemModelTester tester(rows);
            std::map<QString, QString> young;
            for (int row = 0; row < rows->rowCount(); ++row)
                young[rows->index(row, 0).data().toString()] = rows->index(row, 3).data().toString();
            QCOMPARE(young.size(), 3U);
            QCOMPARE(young["Ada"], "2/2");
            QCOMPARE(young["<b>Ben</b>"], "1/2");
            player.click("missed");
            player.waitToRead("young · line 4, missed by 1 of 2");
            player.look("grading-missed");
            player.click("students");

            player.pick("grade-table", "Ben");
            player.look("grading");
            player.click("open-feedback");
            QVERIFY(textOfFile(opened_).contains("&lt;b&gt;Ben"));
            player.click("open-csv");
            QVERIFY(opened_.startsWith(player.folder() + "/work-grades/"));
            QVERIFY(textOfFile(opened_).contains("Ada"));
        });
    }

    void marksSetByHandSurviveARegradingAndGoIntoTheUpload_data() { addSchemes(); }

    void marksSetByHandSurviveARegradingAndGoIntoTheUpload() {
        playInScheme([](Player& player) {
            prepareGrading(player);
            QByteArray gradebook = "Student,ID,Section,Fares (7)\nPoints Possible,,,10\n";
            for (int id = 101; id <= 118; ++id) {
                const QByteArray file = "/canvas/rider" + QByteArray(1, char('a' + id - 101)) + '_' +
                                        QByteArray::number(id) + "_9" + QByteArray::number(id) + "_TicketTest.java";
                replaceFile(
                    player.folder() + file,
                    ticketTest(QString("assertEquals(2, new Ticket().fare(%1));").arg(id % 9 == 0 ? 40 : 3)).toUtf8());
                gradebook +=
                    "\"Rider, " + QByteArray(1, char('A' + id - 101)) + "\"," + QByteArray::number(id) + ",One,\n";
            }
            replaceFile(player.folder() + "/gradebook.csv", gradebook);
            player.window().resize(1366, 768);
            player.fill("hand-ins", player.folder() + "/canvas");
            player.fill("roster", player.folder() + "/gradebook.csv");
            player.click("grade");
            const QTableView* table = player.control<QTableView>("grade-table");
            player.pick("grade-table", "(108)");
            player.waitToRead("It fails on the class");
            player.fill("hand-mark", "55");
            player.fill("hand-comment", "Forty is no child's age.");
            player.look("grading-class");
            QVERIFY2(table->viewport()->height() >= 15 * table->rowHeight(0),
                     qPrintable(QString::number(table->viewport()->height())));

            player.click("weights");
            player.control<QSpinBox>("weight-young")->setValue(1000);
            player.look("grading-weights");
            player.click("submit");
            const QString upload = player.folder() + "/canvas-grades/upload/marks.csv";
            const auto hasWeights = [&] {
                QFile file(upload); // It is missing for a moment while the results are replaced.
                return file.open(QIODevice::ReadOnly) && file.readAll().contains(",101,One,5.00");
            };
            player.waitUntil(hasWeights, "the weights in the upload");
            QVERIFY(QFile::remove(upload));
            player.click("grade");
            player.waitUntil([&] { return QFile::exists(upload); }, "the second grading");
            QVERIFY(textOfFile(upload).contains(",108,One,5.50"));
            QVERIFY(
                textOfFile(player.folder() + "/canvas-grades/feedback/rider-h-108.html").contains("Forty is no child"));
        });
    }

    void aStudentChecksAFileBeforeSendingIt_data() { addSchemes(); }

    void aStudentChecksAFileBeforeSendingIt() {
        playInScheme([](Player& player) {
            replaceFile(
                player.folder() + "/My Test.java",
                "package mine;\nimport org.junit.*;\npublic class T {\n    @Test public void fine() { Campfire fire = null; }\n"
                "    @Test public void typo() { Campfire.lite(); }\n}\n");
            player.launch();
            player.click("learn");
            player.click("check-files");
            player.fill("own-files", player.folder() + "/My Test.java");
            player.look("check-files-form");
            player.click("submit");
            const QString text = player.control<QPlainTextEdit>("own-check")->toPlainText();
            DUEL_VERIFY_HOLDS(text,
                              "Tests run: 1.\n  Left out: My Test.java, line 5: typo.\n      @Test public void typo()");
            player.look("check-files");
        });
    }

    void gradingCanBeCancelledAndNarrowed() {
        play([](Player& player) {
            prepareGrading(player);
            player.pick("exercise", "Young riders");
            player.worker().retire(); // A cold JVM leaves time to cancel.
            player.click("grade");
            player.click("cancel");
            player.waitToRead("Cancelled.");
            QVERIFY(QDir(player.folder() + "/work-grades").isEmpty());
            player.press(Qt::Key_Return, Qt::ControlModifier);
            QCOMPARE(player.control<QTableView>("grade-table")->model()->columnCount(), 4);

            player.fill("hand-ins", player.folder() + "/nowhere");
            player.click("grade");
            player.control("try-again");
            QVERIFY(player.has("grade-table"));
        });
    }

private:
    QString opened_;
};

DUEL_TEST(GradingPageTest)

} // namespace duel::test

#include "grading_page_test.moc"
