#include "engine/base/paths.h"
#include "engine/packs/sharing/archive.h"
#include "tests/support/suite.h"
#include "tests/support/test_folder.h"
#include "tests/ui/authoring/teacher.h"

#include <QAbstractItemModelTester>
#include <QDir>
#include <QPlainTextEdit>
#include <QTableView>
#include <QTreeWidget>

namespace duel::test {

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
            player.click("author-pack");
            player.look("open-pack");
            player.click("new-pack");
            player.fill("title", "Testing 101");
            player.click("choose-file");
            player.choosePath(java);
            player.fill("pack-folder", folder);
            player.look("new-pack");
            player.click("submit");
            player.control("generate-mutants");
            player.look("author-empty");
            player.click("generate-mutants");
            player.click("tick-spread");
            player.look("offers");
            player.waitToRead("Add 5 mutant");
            player.click("add-given");
            player.waitToRead("5 file");
            player.look("author-mutants");

            player.click("kill-matrix");
            player.control("take-solutions");
            player.pick("matrix", "line-");
            player.look("matrix");
            const QAbstractItemModelTester tester(player.control<QTableView>("matrix")->model());
            player.click("take-solutions");
            player.click("texts");
            player.fill("title", "Crossing the bar");
            player.fill("text-editor", "The harbour master trusts `depthAt`. **Should she?** Kill every mutant.\n");
            player.click("add-hint");
            player.fill("text-editor", "Try the hour of high tide.");
            player.waitUntil([&] { return player.control<QTextEdit>("preview")->toPlainText().contains("high tide"); },
                             "the preview");
            player.look("author-texts");
            player.click("settings");
            player.pick("view", "Open");
            player.click("check");
            player.waitToRead("The pack is playable");
            player.look("author-checked");

            player.click("play-as-student");
            player.waitToRead("5 live mutant");
            player.click("task-hint", "Hint 1 of 1");
            player.waitToRead("Try the hour of high tide.");
            player.click("back");
            QVERIFY(ProgressStore(player.folder()).summaries().empty());

            player.click("hand-out");
            player.control("export-zip");
            player.look("hand-out");
            player.click("export-zip");
            player.choosePath(folder + ".zip");
            player.waitToRead("Give students");
            const ZipReader zip(folder + ".zip");
            QCOMPARE(std::ranges::count_if(zip.entries(),
                                           [](const ZipEntry& entry) { return entry.path.contains("mutants/"); }),
                     5);
            QVERIFY(std::ranges::none_of(zip.entries(), isTeacherPath, &ZipEntry::path));
            player.click("hand-out");
            player.click("publish");
            player.click("submit");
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
            player.click("hand-out");
            player.control("hand-out-anyway");
            player.pick("problems", "cannot find symbol");
            QCOMPARE(player.editor("test-editor")->currentLine(), 5);
            player.look("author-problem");
            player.write("test-editor", farePack().find("free")->tests.front().source);
            player.press(Qt::Key_Return, Qt::ControlModifier);
            player.waitToRead("The pack is playable");
            QVERIFY(!player.has("problems"));
        });
    }

    void theOffersAreFilteredAndShowTheirChange_data() { addSchemes(); }

    void theOffersAreFilteredAndShowTheirChange() {
        playInScheme([](Player& player) {
            Pack pack = farePack();
            Exercise& exercise = *pack.find("young");
            exercise.mutants.clear();
            exercise.teacher = {};
            exercise.classUnderTest.source =
                "class Ticket {" + QString(60, '\n') +
                "    int fare(int ageOfThePassengerInYears, int zonesThatTheJourneyCrosses) {\n"
                "        return Math.max(ageOfThePassengerInYears, zonesThatTheJourneyCrosses) * zonesThatTheJourneyCrosses + 7;\n"
                "    }\n    boolean isChild(int age) {\n        return age < 18;\n    }\n}\n";
            const QString folder = authorFares(player, pack);
            player.window().resize(1366, 768);
            player.click("mutants");
            player.click("generate-mutants");
            const CodeEditor* preview = player.editor("offer-preview");
            player.waitUntil([&] { return preview->firstVisibleLine() > 50; }, "the change in the preview");
            player.look("offers-long");
            player.fill("offer-filter", "AGE <=");
            DUEL_VERIFY_HOLDS(preview->text(), "age <= 18");
            player.click("tick-spread");
            player.waitToRead("Add 1 mutant");
            player.look("offers-filtered");
            player.fill("offer-filter", "no such code");
            player.click("tick-spread");
            player.click("add-given");
            const std::vector<JavaFile> added = leaveAndRead(player, folder).find("young")->mutants;
            QCOMPARE(added.size(), 1U);
            DUEL_VERIFY_HOLDS(added[0].source, "age <= 18");
        });
    }

    void theCheckShowsWholeMessages_data() { addSchemes(); }

    void theCheckShowsWholeMessages() {
        playInScheme([](Player& player) {
            Pack pack = farePack();
            pack.find("young")->teacher.hiddenMutants = {
                {"division-by-zero.java", ticketWith("return 2", "return age / 0")},
                {"null.java", ticketWith("return 5", "return (Integer) null")}};
            pack.find("same")->equivalent = true;
            const QString folder = authorFares(player, pack);
            player.window().resize(1366, 768);
            player.pick("contents", "Same fare");
            player.click("settings");
            player.pick("answer-access", "Withheld until grading");
            player.click("check");
            const auto* list = player.control<QTreeWidget>("problems");
            QCOMPARE(list->topLevelItemCount(), 2);
            DUEL_VERIFY_HOLDS(list->topLevelItem(1)->text(0), "no assertions would earn 50% of the mark");
            player.look("author-long-problem");
            for (QTreeWidgetItem* item : {list->topLevelItem(0), list->topLevelItem(1)}) {
                const QRect needed =
                    list->fontMetrics().boundingRect({0, 0, list->columnWidth(0), 0}, Qt::TextWordWrap, item->text(0));
                QVERIFY(needed.height() > list->fontMetrics().height());
                QVERIFY(list->visualItemRect(item).height() >= needed.height());
            }
            QCOMPARE(leaveAndRead(player, folder).find("same")->answer, AnswerAccess::Withheld);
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
            QVERIFY(!player.has("contents"));
            player.pick("problems", "hnits");
            player.waitUntil(
                [&] {
                    return player.control<QPlainTextEdit>("text-editor")
                        ->textCursor()
                        .selectedText()
                        .startsWith("hnits");
                },
                "the line");
            player.look("author-file");
            player.fill("text-editor", sound);
            player.press(Qt::Key_Return, Qt::ControlModifier); // Saves, and goes back.
            player.control("contents");
            QCOMPARE(textOfFile(manifest), QString(sound).replace("\n", "\r\n"));
        });
    }

    void whatIsRemovedComesBackByUndoOrFromTheHistory() {
        play([](Player& player) {
            const QString folder = authorFares(player);
            player.fill("text-editor", "A better task.");
            player.click("remove-from-pack");
            player.click("undo");
            player.pick("contents", "Young riders");
            player.waitToRead("A better task.");
            player.click("remove-from-pack");
            player.click("show-history");
            player.pick("snapshots", "Before editing");
            QVERIFY(!loadPack(folder).find("young"));
            player.pick("changed-files", "pack.toml");
            player.look("history");
            player.pick("snapshots", "was removed");
            player.click("restore-snapshot");
            player.waitToRead("restored");
            player.click("back");
            player.pick("contents", "Young riders");
            player.waitToRead("A better task.");
        });
    }

    void aSaveThatFailsKeepsTheAuthorOnThePage() {
        play([](Player& player) {
            const QString folder = authorFares(player);
            // The first edit takes a snapshot, which must be over before the folder goes.
            player.fill("text-editor", "First words.");
            QTRY_VERIFY_WITH_TIMEOUT(loadPack(folder).find("young")->task == "First words.", 30'000);
            player.fill("text-editor", "Precious words.");
            QVERIFY(QDir().rename(folder, folder + " moved"));
            player.click("back");
            player.control("discard-edits");
            QVERIFY(QDir().rename(folder + " moved", folder));
            player.click("try-again");
            player.control("new-pack");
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
            player.click("author-pack");
            player.click("open-pack");
            player.choosePath(source);
            player.waitToRead("is no pack");
            player.click("import-puzzles");
            player.fill("import-source", source);
            player.fill("pack-folder", player.folder() + "/imported");
            player.click("submit");
            player.waitToRead("mood");
            player.pick("contents", "Old fare");
        });
    }
};

DUEL_TEST(AuthorPageTest)

} // namespace duel::test

#include "author_page_test.moc"
