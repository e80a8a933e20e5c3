#include "engine/grading/hand_in.h"
#include "engine/packs/format/pack_writer.h"
#include "engine/packs/sharing/archive.h"
#include "engine/packs/sharing/student_edition.h"
#include "tests/support/suite.h"
#include "tests/ui/player.h"
#include "tests/ui/sample_pack.h"

#include <QDir>
#include <QTcpServer>

namespace duel::test {
namespace {

void installFrom(const Player& player, const QString& source) {
    player.click("install-pack");
    player.fill("pack-source", source);
    player.press(Qt::Key_Return);
}

} // namespace

class PacksPageTest : public QObject {
    Q_OBJECT

private slots:
    void aPackIsInstalledUpdatedHandedInAndRemoved() {
        play([](Player& player) {
            const QString own = player.folder() + "/own";
            const QString repository = player.folder() + "/published";
            createPack(own, farePack());
            publishPack(own, repository);
            player.launch();
            player.click("install-pack");
            player.fill("pack-source", "file://" + repository);
            player.control("exercise-first-defence"); // The packs come after the form, and must not cover it.
            player.look("install");
            const QWidget* button = player.control("submit");
            QCOMPARE(player.window().childAt(button->mapTo(&player.window(), button->rect().center())), button);
            player.click("submit");
            player.waitToRead("Fares is installed");
            player.click("exercise-same");
            player.write("proof-editor", ticketTest("assertEquals(5, new Ticket().fare(18));"));
            player.click("prove");
            player.control("next");
            player.click("back");

            Pack newer = farePack();
            newer.find("young")->title = "<b>Small</b> & riders";
            savePack(own, farePack(), newer);
            publishPack(own, repository);
            player.click("update");
            player.control("exercise-young", "<b>Small</b> & riders");
            player.waitToRead("1 of 4 done");
            player.look("learn-updated");

            const QString file = player.folder() + "/work.zip";
            player.click("hand-in");
            player.fill("student-name", "Zoë Ng");
            player.click("submit");
            player.choosePath(file);
            player.waitToRead("to your teacher. It holds");
            ZipReader zip(file);
            const HandIn work = parseHandIn(zip.read(zip.entries().at(0), maxHandInBytes));
            QCOMPARE(work.student, "Zoë Ng");
            QCOMPARE(work.exercises.at("same").attempts.size(), 1U);

            player.click("remove");
            player.click("confirm");
            player.control("exercise-first-defence");
            QCOMPARE(player.packs().list().size(), 1U);
            QVERIFY(!player.has("remove") && !player.has("update"));
            QVERIFY(ProgressStore(player.folder()).load("fares/same").solved);
        });
    }

    void anUpdateTellsWhatChangedAndWhatIsNoLongerSolved_data() { addSchemes(); }

    void anUpdateTellsWhatChangedAndWhatIsNoLongerSolved() {
        playInScheme([](Player& player) {
            const QString own = player.folder() + "/own";
            createPack(own, farePack());
            exportPack(own, own + ".zip");
            player.launch();
            player.click("learn");
            installFrom(player, own + ".zip");
            player.click("exercise-young");
            player.write("test-editor", farePack().find("young")->teacher.solutions.at(0).source);
            player.click("submit-test");
            player.control("next");
            player.click("back");
            player.click("exercise-same");
            player.waitToRead("counts only your first answer");
            player.look("puzzle-first-answer");
            player.write("proof-editor", ticketTest("assertEquals(5, new Ticket().fare(18));"));
            player.click("prove");
            player.control("next");
            player.click("back");
            player.waitToRead("2 of 4 done");

            Pack newer = farePack();
            newer.find("young")->mutants.push_back({"baby.java", ticketWith("age < 18", "age > 0 && age < 18")});
            newer.find("same")->mutants.at(0).source = ticketWith("< 18", "< 19");
            savePack(own, farePack(), newer);
            exportPack(own, own + ".zip", "Think of <b>babies</b>.");
            player.click("update");
            player.waitToRead("Changed: Young riders, Same fare");
            player.waitToRead("From the author: Think of <b>babies</b>.");
            const auto standing = [&](const QString& name) {
                return player.control("exercise-" + name)->accessibleDescription();
            };
            player.waitUntil([&] { return standing("young") == "Changed since you solved it"; }, "the unsolved puzzle");
            player.waitUntil([&] { return standing("same").contains("★ Solved"); }, "the puzzle that is still solved");
            player.waitToRead("1 of 4 done");
            player.look("learn-changed");
            player.click("exercise-young");
            player.waitToRead("This puzzle has changed");
            player.waitToRead("1 live mutant");
        });
    }

    void anotherSourceReplacesAPackOnlyWhenAsked() {
        play([](Player& player) {
            const QString own = player.folder() + "/own";
            createPack(own, farePack());
            exportPack(own, own + ".zip");
            player.launch();
            player.click("learn");
            player.click("install-pack");
            player.click("choose-zip");
            player.choosePath(own + ".zip");
            player.click("submit");
            player.waitToRead("Fares is installed");

            replaceFile(own + "/exercises/young/task.md", "A new task.");
            installFrom(player, own);
            player.control("confirm");
            QCOMPARE(player.packs().findExercise("fares/young").exercise.task, farePack().find("young")->task);
            player.click("confirm");
            player.waitToRead("Changed: Young riders");
        });
    }

    void aBadSourceIsNamedAndASlowOneCanBeCancelled() {
        play([](Player& player) {
            const QString own = player.folder() + "/own";
            createPack(own, farePack());
            replaceFile(own + "/pack.toml", textOfFile(own + "/pack.toml").replace("title", "titel").toUtf8());
            player.launch();
            player.click("learn");
            installFrom(player, own);
            player.waitToRead("titel");

            QTcpServer silent;
            QVERIFY(silent.listen(QHostAddress::LocalHost));
            installFrom(player, QString("http://127.0.0.1:%1/pack.git").arg(silent.serverPort()));
            player.waitUntil([&] { return silent.hasPendingConnections(); }, "the connection");
            player.look("installing");
            player.click("cancel");
            player.waitToRead("Cancelled.");
            QCOMPARE(player.packs().list().size(), 1U);
        });
    }

    void aDamagedPackShowsItsProblems() {
        play([](Player& player) {
            const QString installed = player.packs().installedFolder() + "/fares";
            createPack(installed, farePack());
            QVERIFY(QFile::remove(installed + "/exercises/free/task.md"));
            player.launch();
            player.click("learn");
            player.pick("packs", "Fares");
            player.waitToRead("exercises/free/task.md");
            QVERIFY(player.has("remove") && !player.has("next-exercise"));
        });
    }
};

DUEL_TEST(PacksPageTest)

} // namespace duel::test

#include "packs_page_test.moc"
