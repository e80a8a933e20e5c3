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
    player.click("Install a pack…");
    player.fill("Git URL, zip file or folder", source);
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
            player.click("Install a pack");
            player.fill("Git URL, zip file or folder", "file://" + repository);
            player.control("Your first defence"); // The packs come after the form, and must not cover it.
            player.look("install");
            const QWidget* button = player.control("Install");
            QCOMPARE(player.window().childAt(button->mapTo(&player.window(), button->rect().center())), button);
            player.click("Install");
            player.waitToRead("Fares is installed");
            player.click("Same fare");
            player.write("Your test", ticketTest("assertEquals(5, new Ticket().fare(18));"));
            player.click("Prove");
            player.control("Next");
            player.click("Back to Learn");

            Pack newer = farePack();
            newer.find("young")->title = "<b>Small</b> & riders";
            savePack(own, farePack(), newer);
            publishPack(own, repository);
            player.click("Update");
            player.control("<b>Small</b> & riders");
            player.waitToRead("1 of 4 done");
            player.look("learn-updated");

            const QString file = player.folder() + "/work.zip";
            player.click("Hand in…");
            player.fill("Your name", "Zoë Ng");
            player.click("Save the file…");
            player.choosePath(file);
            player.waitToRead("to your teacher. It holds");
            ZipReader zip(file);
            const HandIn work = parseHandIn(zip.read(zip.entries().at(0), maxHandInBytes));
            QCOMPARE(work.student, "Zoë Ng");
            QCOMPARE(work.exercises.at("same").attempts.size(), 1U);

            player.click("Remove");
            player.click("Remove the pack");
            player.control("Your first defence");
            QCOMPARE(player.packs().list().size(), 1U);
            QVERIFY(!player.has("Remove") && !player.has("Update"));
            QVERIFY(ProgressStore(player.folder()).load("fares/same").solved);
        });
    }

    void anotherSourceReplacesAPackOnlyWhenAsked() {
        play([](Player& player) {
            const QString own = player.folder() + "/own";
            createPack(own, farePack());
            exportPack(own, own + ".zip");
            player.launch();
            player.click("Learn");
            player.click("Install a pack…");
            player.click("Zip…");
            player.choosePath(own + ".zip");
            player.click("Install");
            player.waitToRead("Fares is installed");

            replaceFile(own + "/exercises/young/task.md", "A new task.");
            installFrom(player, own);
            player.control("Replace it");
            QCOMPARE(player.packs().findExercise("fares/young").exercise.task, farePack().find("young")->task);
            player.click("Replace it");
            player.waitToRead("1 changed");
        });
    }

    void aBadSourceIsNamedAndASlowOneCanBeCancelled() {
        play([](Player& player) {
            const QString own = player.folder() + "/own";
            createPack(own, farePack());
            replaceFile(own + "/pack.toml", textOfFile(own + "/pack.toml").replace("title", "titel").toUtf8());
            player.launch();
            player.click("Learn");
            installFrom(player, own);
            player.waitToRead("titel");

            QTcpServer silent;
            QVERIFY(silent.listen(QHostAddress::LocalHost));
            installFrom(player, QString("http://127.0.0.1:%1/pack.git").arg(silent.serverPort()));
            player.waitUntil([&] { return silent.hasPendingConnections(); }, "the connection");
            player.look("installing");
            player.click("Cancel");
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
            player.click("Learn");
            player.pick("Packs", "Fares");
            player.waitToRead("exercises/free/task.md");
            QVERIFY(player.has("Remove") && !player.has("Start"));
        });
    }
};

DUEL_TEST(PacksPageTest)

} // namespace duel::test

#include "packs_page_test.moc"
