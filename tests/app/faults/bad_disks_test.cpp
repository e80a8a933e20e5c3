#include "tests/app/program.h"
#include "tests/support/suite.h"
#include "tests/support/test_folder.h"

#include <QDir>
#include <QJsonArray>
#include <QRegularExpression>
#include <QTest>
#include <QtEndian>

namespace duel::test {

/// Whatever is wrong with the disk or the database, a command names it and loses nothing. The disk is a folder over
/// which bubblewrap mounts another, since permissions do not bind root.
class BadDisksTest : public QObject {
    Q_OBJECT

    using Files = QMap<QString, QByteArray>;

    static constexpr auto database = "disk/data/mutant-duel/games.sqlite";

    /// Loose objects that nothing refers to are no part of a history.
    Files disk() const {
        Files files = filesBelow(program_.path("disk"));
        files.removeIf([](const auto& file) { return file.key().contains("/.pack-history/objects/"); });
        return files;
    }

    Finished run(const QString& words) const { return program_.run(words.split(' '), R"({"move":"pass"})"); }

    /// The command sees a disk with the same files and so many free pages. What it leaves there is kept.
    QStringList onDiskWithRoom(int pages) const {
        const QString script = QString("cp -a real/. disk && head -c %1 /dev/zero >disk/room || exit 99; "
                                       "cat /dev/zero >disk/filler 2>/dev/null; rm disk/room; "
                                       "PATH= \"$@\"; status=$?; "
                                       "rm -r disk/filler real/*; cp -a disk/. real; exit $status")
                                   .arg(pages * 4096);
        const QString disk = program_.path("disk");
        return {"bwrap",   "--dev-bind", "/",  "/",  "--bind", disk, program_.path("real"), "--size", "4194304",
                "--tmpfs", disk,         "sh", "-c", script,   "sh"};
    }

    static void addWritingCommands() {
        QTest::addColumn<QString>("words");
        for (const char* words :
             {"game play 1", "game export 1 disk/exported", "pack install disk/lessons", "pack new disk/more",
              "pack export disk/lessons disk/lessons.zip", "pack publish disk/lessons disk/published",
              "pack snapshot disk/lessons", "hand-in lessons disk/hand-in.zip --name Ada"})
            QTest::newRow(words) << words;
    }

    Program program_;
    TestFolder saved_;

private slots:
    void initTestCase() {
        QVERIFY(QDir().mkpath(program_.path("real")));
        program_.environment.insert("XDG_DATA_HOME", program_.path("disk/data"));
        for (const char* words : {"pack new disk/lessons", "pack install disk/lessons", "pack snapshot disk/lessons",
                                  "game new --exercise lessons/full-lift"})
            QCOMPARE(run(words).status, 0);
        const QString test = filesBelow(program_.path("disk/lessons/exercises/full-lift/teacher/solutions")).first();
        QCOMPARE(scoreOf(program_.play("1").send({{"move", "defend"}, {"source", test}})), "0:1");
        program_.write("disk/lessons/exercises/full-lift/task.md", "A new task.\n");
        saved_.shell("cp -a '" + program_.path("disk") + "' .");
        // From here on no command needs a JVM, and none waits for one to start.
        program_.environment.insert("JAVA_HOME", "");
    }

    void init() {
        program_.wrapper = QStringList{"env", "PATH="};
        saved_.shell(QString("rm -r '%1'; cp -a disk '%1'").arg(program_.path("disk")));
    }

    void aDiskThatFillsAtAnyPoint_data() { addWritingCommands(); }

    void aDiskThatFillsAtAnyPoint() {
        QFETCH(QString, words);
        // There may be room for a game's clock where there is none for a move.
        const auto state = [&] {
            Files files = disk();
            program_.wrapper.clear();
            files["data/mutant-duel/games.sqlite"] = fields(program_.show("1"), "moves score").toUtf8();
            return files;
        };
        const Files before = state();
        for (int pages = 0;; pages += 1 + pages / 3) {
            program_.wrapper = onDiskWithRoom(pages);
            const Finished tried = run(words);
            const Files after = state();
            if (tried.status == 0) {
                QVERIFY(pages > 0 && after != before);
                return;
            }
            QVERIFY2((tried.status == 2 || tried.status == 3) && pages < 500, qPrintable(tried.err));
            DUEL_VERIFY_HOLDS(tried.out + tried.err, QRegularExpression("is full|No space left|free space"));
            QCOMPARE(after.keys(), before.keys());
            QVERIFY(after == before);
        }
    }

    void aReadOnlyDisk_data() { addWritingCommands(); }

    void aReadOnlyDisk() {
        QFETCH(QString, words);
        const QString disk = program_.path("disk");
        program_.wrapper = QStringList{"bwrap", "--dev-bind", "/", "/", "--ro-bind", disk, disk} + program_.wrapper;
        const Finished tried = run(words);
        QVERIFY2(tried.status == 2 || tried.status == 3, qPrintable(tried.err));
        DUEL_VERIFY_HOLDS(tried.out + tried.err, QRegularExpression("[Rr]ead-only|Check its rights"));
        DUEL_VERIFY_HOLDS(run("game show 1").out, "Lift");
        DUEL_VERIFY_HOLDS(run("pack list").out, "lessons");
    }

    void aDatabaseThatCannotBeUsed_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cause");
        const QByteArray sound = saved_.read(database);
        constexpr int page = 4096;
        constexpr int versionOffset = 60;
        QByteArray newer = sound;
        qToBigEndian<qint32>(1000, newer.data() + versionOffset);
        QTest::newRow("newer") << newer << "newer version";
        QTest::newRow("cut short") << sound.first(sound.size() / 2) << "damaged";
        QTest::newRow("zeros after its first page") << sound.first(page).leftJustified(sound.size(), '\0') << "damaged";
        QTest::newRow("copied as text") << QByteArray(sound).replace('\n', "\r\n") << "damaged";
    }

    void aDatabaseThatCannotBeUsed() {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, cause);
        program_.write(database, bytes);
        const Files before = disk();
        for (const char* words : {"game list", "game show 1", "game play 1", "game delete 1", "profile new Bo",
                                  "game export 1 disk/exported", "hand-in lessons disk/hand-in.zip"}) {
            const Finished tried = run(words);
            QVERIFY2(tried.status == 3 && tried.err.contains(cause), qPrintable(words + (": " + tried.err)));
            QVERIFY2(disk() == before, words);
        }
    }

    void twoProgramsRaceOnOneGame() {
        const auto movesStored = [&] { return program_.show("1").value("moves").toArray().size(); };
        const qsizetype before = movesStored();
        constexpr int moves = 40;
        std::array players{program_.play("1"), program_.play("1")};
        for (PlayProcess& player : players)
            player.send(plain("dance"));
        for (PlayProcess& player : players) {
            player.process().write(QByteArray("{\"move\":\"pass\"}\n").repeated(moves));
            player.process().waitForBytesWritten();
        }
        int accepted = 0;
        for (PlayProcess& player : players)
            for (int move = 0; move < moves; ++move) {
                const QString answer = scoreOf(player.answer());
                DUEL_VERIFY_HOLDS(answer, QRegularExpression("^(0:1|not-allowed .*|engine-error .*locked.*)$"));
                accepted += answer == "0:1" ? 1 : 0;
            }
        QVERIFY(accepted >= moves);
        QCOMPARE(movesStored(), before + accepted);
    }
};

DUEL_TEST(BadDisksTest)

} // namespace duel::test

#include "bad_disks_test.moc"
