#include "tests/support/suite.h"
#include "tests/ui/authoring/teacher.h"
#include "ui/authoring/tabs/class_tab.h"

#include <QApplication>
#include <QDropEvent>
#include <QMimeData>
#include <QSpinBox>
#include <QTableView>

#include <rapidcheck.h>

#include <QBuffer>

namespace duel::test {

class PackEditingTest : public QObject {
    Q_OBJECT

private slots:
    void mutantsAreWrittenDroppedInAndMarked() {
        play([](Player& player) {
            const QString folder = authorFares(player);
            player.click("mutants");
            player.click("write-mutant");
            player.write("mutant-editor", ticketWith("age < 18", "age <= 17"));
            player.fill("file-name", "same");
            player.press(Qt::Key_Return);
            player.waitToRead("same.java");

            const QString made = player.folder() + "/made";
            replaceFile(made + "/1/Ticket.java", ticketWith("return 5", "return 0").toUtf8());
            replaceFile(made + "/2/Ticket.java", ticketWith("return 5", "return").toUtf8());
            QMimeData data;
            data.setUrls({QUrl::fromLocalFile(made)});
            const QPoint place = player.control("files")->mapTo(&player.window(), QPoint(20, 20));
            QDragEnterEvent enter(place, Qt::CopyAction, &data, Qt::LeftButton, {});
            QDropEvent drop(place, Qt::CopyAction, &data, Qt::LeftButton, {});
            QApplication::sendEvent(player.window().windowHandle(), &enter);
            QApplication::sendEvent(player.window().windowHandle(), &drop);
            player.waitToRead("2/Ticket.java:6");
            player.click("add-hidden");

            player.click("kill-matrix");
            player.pick("matrix", "same");
            player.click("mark-equivalent");
            const TeacherMaterial teacher = leaveAndRead(player, folder).find("young")->teacher;
            QCOMPARE(teacher.equivalent, {"same.java"});
            QCOMPARE(teacher.hiddenMutants.size(), 2U);
        });
    }

    void aRemovedMutantTakesItsSolutionAlong() {
        play([](Player& player) {
            Pack pack = farePack();
            pack.find("young")->teacher.solutions.clear();
            const QString folder = authorFares(player, pack);
            player.click("kill-matrix");
            player.click("take-solutions");
            QCOMPARE(player.control<QTableView>("matrix")->model()->rowCount(), 2); // With no new run.
            player.pick("matrix", "dear");
            player.click("remove");
            player.waitToRead("So went 1 solution");
            player.click("check");
            player.waitToRead("The pack is playable");
            QCOMPARE(leaveAndRead(player, folder).find("young")->teacher.solutions.size(), 1U);
        });
    }

    void anotherEditorsChangeIsTakenInAndAPictureAdded() {
        play([](Player& player) {
            const QString folder = authorFares(player);
            replaceFile(folder + "/exercises/young/task.md", "Written elsewhere.");
            emit qApp->applicationStateChanged(Qt::ApplicationActive);
            player.waitToRead("Written elsewhere.");
            QImage picture(8, 8, QImage::Format_RGB32);
            picture.fill(Qt::red);
            QVERIFY(picture.save(player.folder() + "/My Flow.png"));
            player.click("add-picture");
            player.choosePath(player.folder() + "/My Flow.png");
            player.waitToRead("(images/my-flow.png)");
            const Pack pack = leaveAndRead(player, folder);
            QCOMPARE(pack.find("young")->task, "![my-flow](images/my-flow.png)Written elsewhere.");
            QCOMPARE(pack.find("young")->images.size(), 1U);
        });
    }

    void theTreeAndTheSettingsAreSavedOnQuitting() {
        play([](Player& player) {
            const QString folder = authorFares(player);
            replaceFile(player.folder() + "/Ticket.java", ticketSource().toUtf8());
            player.click("add-chapter");
            player.fill("title", "Extras");
            player.click("add-exercise");
            player.fill("java-class", player.folder() + "/Ticket.java");
            player.pick("kind", "Match");
            player.click("submit");
            player.pick("student-side", "Attacker");
            player.control<QSpinBox>("rounds")->setValue(3);
            player.look("author-settings");
            player.pick("contents", "Same fare");
            player.click("move-down");
            player.pick("contents", "Free ride");
            player.control<QSpinBox>("last-editable-line")->setValue(6);
            player.fill("name", "young");
            player.press(Qt::Key_Return);
            player.waitToRead("is taken");
            player.fill("name", "gratis");
            player.quit();

            const Pack pack = loadPack(folder);
            QCOMPARE(pack.chapters.at(1).exercises.at(0).name, "same");
            QCOMPARE(pack.chapters.at(2).title, "Extras");
            QCOMPARE(pack.chapters.at(2).exercises.at(0).options, (FixedOptions{.side = Side::Attacker, .rounds = 3}));
            QVERIFY(pack.find("gratis") && !pack.find("free"));
            QCOMPARE(pack.find("gratis")->editableLines, (LineSpan{4, 6}));
        });
    }

    void anEditOfTheClassIsMadeInItsMutants() {
        play([](Player& player) {
            const QString folder = authorFares(player);
            player.click("class");
            player.write("class-editor", ticketWith("return 2", "return 1"));
            player.waitToRead("kept the old text: dear.java");
            player.write("class-editor", "// Fares\n" + ticketSource());
            const Pack pack = leaveAndRead(player, folder);
            QCOMPARE(pack.find("young")->mutants.at(0).source, "// Fares\n" + ticketWith("return 2", "return 3"));
            QCOMPARE(*pack.find("free"), *farePack().find("free"));
        });
    }

    void editsOfDifferentLinesAlwaysCombine() {
        QVERIFY(rc::check([] {
            QStringList original, edited, mutant, both;
            for (const int choice : *rc::gen::container<std::vector<int>>(rc::gen::inRange(0, 7))) {
                const QString line = QString::number(original.size());
                const std::array<QStringList, 3> changes{{{}, {line + 'a'}, {line + 'a', line + 'b'}}};
                const QStringList& changed = choice == 6 ? QStringList{line} : changes.at(choice % 3);
                original << line << line + ';';
                edited << (choice < 3 ? changed : QStringList{line}) << line + ';';
                mutant << (choice < 3 ? QStringList{line} : changed) << line + ';';
                both << changed << line + ';';
            }
            RC_ASSERT(carriedOver(mutant.join('\n'), original.join('\n'), edited.join('\n')) ==
                      std::optional(both.join('\n')));
        }));
    }

    void aTrialMatchShowsItsPicturesAndLeavesNoTrace() {
        play([](Player& player) {
            QBuffer picture;
            QImage image(8, 8, QImage::Format_RGB32);
            image.fill(Qt::red);
            QVERIFY(image.save(&picture, "png"));
            Pack pack = farePack();
            Exercise& match = *pack.find("rush");
            match.images["images/gate.png"] = picture.data();
            match.task = "![The gate](images/gate.png)\n";
            match.explanation = "That was it: ![The gate](images/gate.png)\n";
            authorFares(player, pack);
            player.pick("contents", "Rush hour");
            player.click("play-as-student");
            player.click("start-game");
            player.control("submit-test");
            player.click("task");
            player.waitToRead(QChar(QChar::ObjectReplacementCharacter));
            player.click("task-hint", "Hint 1 of 1");
            player.waitToRead("Cover both returns.");
            player.click("end-game");
            player.click("confirm");
            player.waitToRead("That was it: " + QString(QChar::ObjectReplacementCharacter));
            player.press(Qt::Key_Left, Qt::AltModifier);
            player.control("play-as-student");
            QVERIFY(player.store().list().empty());
            QVERIFY(ProgressStore(player.folder()).summaries().empty());
        });
    }
};

DUEL_TEST(PackEditingTest)

} // namespace duel::test

#include "pack_editing_test.moc"
