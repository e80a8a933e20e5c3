#include "engine/base/paths.h"
#include "engine/packs/sharing/archive.h"
#include "tests/support/suite.h"
#include "tests/ui/authoring/teacher.h"

#include <QAbstractItemModelTester>
#include <QDir>
#include <QPlainTextEdit>
#include <QTableView>

namespace duel::test {
namespace {

/// Clicks the button whose name starts so.
void clickStarting(const Player& player, const QString& start) {
    QString name;
    player.waitUntil(
        [&] {
            for (const QWidget* widget : player.window().findChildren<QPushButton*>())
                if (widget->isVisible() && widget->accessibleName().startsWith(start))
                    name = widget->accessibleName();
            return !name.isEmpty();
        },
        start);
    player.click(name);
}

} // namespace

class AuthorPageTest : public QObject {
    Q_OBJECT

private slots:
    void aJavaFileBecomesACheckedPack_data() { addSchemes(); }

    void aJavaFileBecomesACheckedPack() {
        playInScheme([](Player& player) {
            const QString java = player.folder() + "/src/TideTable.java";
            const QString folder = player.folder() + "/tides";
            const QByteArray source =
                textOfFile(shareFolder() + "/exercises/classes/TideTable.java").replace("\n", "\r\n").toUtf8();
            replaceFile(java, source);
            player.launch();
            player.click("Author a pack");
            player.look("desk");
            player.click("New pack");
            player.fill("Title", "Testing 101");
            player.click("File…");
            player.choosePath(java);
            player.fill("New folder for the pack", folder);
            player.look("new-pack");
            player.click("Create");
            player.control("Generate mutants…");
            player.look("author-empty");
            player.click("Generate mutants…");
            player.click("Tick a spread of 5");
            player.look("offers");
            clickStarting(player, "Add 5 mutant");
            player.waitToRead("5 file");
            player.look("author-mutants");

            player.click("Kill matrix");
            player.control("Take the referee's tests as solutions");
            player.pick("Mutants by tests", "line-");
            player.look("matrix");
            const QAbstractItemModelTester tester(player.control<QTableView>("Mutants by tests")->model());
            player.click("Take the referee's tests as solutions");
            player.click("Texts");
            player.fill("Title", "Crossing the bar");
            player.fill("Text", "The harbour master trusts `depthAt`. **Should she?** Kill every mutant.\n");
            player.click("Add a hint");
            player.fill("Text", "Try the hour of high tide.");
            player.waitUntil([&] { return player.control<QTextEdit>("Preview")->toPlainText().contains("high tide"); },
                             "the preview");
            player.look("author-texts");
            player.click("Settings");
            player.pick("View", "Open");
            player.click("Check");
            player.waitToRead("The pack is playable");
            player.look("author-checked");

            player.click("Play as a student");
            player.waitToRead("5 live mutant");
            player.click("Hint 1 of 1");
            player.waitToRead("Try the hour of high tide.");
            player.click("Back to the pack");
            QVERIFY(ProgressStore(player.folder()).summaries().empty());

            player.click("Hand out");
            player.control("Export a zip");
            player.look("hand-out");
            player.click("Export a zip");
            player.choosePath(folder + ".zip");
            player.waitToRead("Give students");
            const ZipReader zip(folder + ".zip");
            QCOMPARE(std::ranges::count_if(zip.entries(),
                                           [](const ZipEntry& entry) { return entry.path.contains("mutants/"); }),
                     5);
            QVERIFY(std::ranges::none_of(zip.entries(), isTeacherPath, &ZipEntry::path));
            player.click("Hand out");
            player.click("Publish with git");
            player.click("Publish");
            player.waitToRead("Published to");
            QCOMPARE(loadPack(folder + "-students").exercises().at(0)->title, "Crossing the bar");
            QVERIFY(!leaveAndRead(player, folder).exercises().at(0)->teacher.solutions.empty());
            player.waitToRead("Testing 101");
            QCOMPARE(textOfFile(java).toUtf8(), source);
        });
    }

    void aProblemLeadsToItsFileAndLine() {
        play([](Player& player) {
            Pack pack = farePack();
            pack.find("free")->tests.front().source.replace("fare(3)", "fair(3)");
            authorFares(player, pack);
            player.click("Hand out");
            player.control("Hand it out anyway");
            player.pick("Problems", "cannot find symbol");
            QCOMPARE(player.editor("Test")->currentLine(), 5);
            player.look("author-problem");
            player.write("Test", farePack().find("free")->tests.front().source);
            player.press(Qt::Key_Return, Qt::ControlModifier);
            player.waitToRead("The pack is playable");
            QVERIFY(!player.has("Problems"));
        });
    }

    void aMisspeltKeyIsMendedInItsFile() {
        play([](Player& player) {
            const QString folder = player.folder() + "/fares";
            const QString manifest = folder + "/exercises/young/exercise.toml";
            createPack(folder, farePack());
            const QString sound = textOfFile(manifest);
            replaceFile(manifest, QString(sound).replace("hints", "hnits").replace("\n", "\r\n").toUtf8());
            openOwnPack(player, folder);
            QVERIFY(!player.has("Contents"));
            player.pick("Problems", "hnits");
            player.waitUntil(
                [&] { return player.control<QPlainTextEdit>("File")->textCursor().selectedText().startsWith("hnits"); },
                "the line");
            player.look("author-file");
            player.fill("File", sound);
            player.click("Save and go back");
            player.control("Contents");
            QCOMPARE(textOfFile(manifest), QString(sound).replace("\n", "\r\n"));
        });
    }

    void whatIsRemovedComesBackByUndoOrFromTheHistory() {
        play([](Player& player) {
            const QString folder = authorFares(player);
            player.fill("Text", "A better task.");
            player.click("Remove from the pack");
            player.click("Undo");
            player.pick("Contents", "Young riders");
            player.waitToRead("A better task.");
            player.click("Remove from the pack");
            player.click("History");
            player.pick("Snapshots", "Before editing");
            QVERIFY(!loadPack(folder).find("young"));
            player.pick("Changed files", "pack.toml");
            player.look("history");
            player.pick("Snapshots", "was removed");
            player.click("Restore this snapshot");
            player.waitToRead("restored");
            player.click("Back to the pack");
            player.pick("Contents", "Young riders");
            player.waitToRead("A better task.");
        });
    }

    void aSaveThatFailsKeepsTheAuthorOnThePage() {
        play([](Player& player) {
            const QString folder = authorFares(player);
            // The first edit takes a snapshot, which must be over before the folder goes.
            player.fill("Text", "First words.");
            QTRY_VERIFY_WITH_TIMEOUT(loadPack(folder).find("young")->task == "First words.", 30'000);
            player.fill("Text", "Precious words.");
            QVERIFY(QDir().rename(folder, folder + " moved"));
            player.click("Back to your packs");
            player.control("Go on without them");
            QVERIFY(QDir().rename(folder + " moved", folder));
            player.click("Try again");
            player.control("New pack");
            QCOMPARE(loadPack(folder).find("young")->task, "Precious words.");
        });
    }

    void anImportListsWhatItLeftBehind() {
        play([](Player& player) {
            const QString source = player.folder() + "/A puzzle";
            replaceFile(source + "/puzzle.properties", "type=DEFENDER\ntitle=Old fare\nmood=sunny\n");
            replaceFile(source + "/cut/Ticket.java", ticketSource().toUtf8());
            replaceFile(source + "/mutants/01/Ticket.java", ticketWith("< 18", "<= 18").toUtf8());
            player.launch();
            player.click("Author a pack");
            player.click("Open a pack");
            player.choosePath(source);
            player.waitToRead("is no pack");
            player.click("Import puzzles");
            player.fill("Zip or folder from Code Defenders", source);
            player.fill("New folder for the pack", player.folder() + "/imported");
            player.click("Import");
            player.waitToRead("mood");
            player.pick("Contents", "Old fare");
        });
    }
};

DUEL_TEST(AuthorPageTest)

} // namespace duel::test

#include "author_page_test.moc"
