#include "engine/base/scratch_folder.h"
#include "engine/packs/format/pack_reader.h"
#include "engine/store/game_store.h"
#include "tests/app/faults/killing.h"
#include "tests/app/program.h"
#include "tests/engine/packs/toll.h"
#include "tests/support/faults.h"
#include "tests/support/suite.h"

#include <QRegularExpression>
#include <QTest>

namespace duel::test {

/// A killed install or save leaves the old or the new, and the next one works and clears up.
class KilledSavesTest : public QObject {
    Q_OBJECT

    /// These kills are cheap, so even the quick run has a good share of them.
    static int kills(int full) { return std::max(faultRounds(full), full / 2); }

    /// Editions differ in many files, so that writing takes much of a command's time.
    static Pack edition(int number) {
        std::vector<Exercise> exercises;
        for (int index = 0; index < 10 + number % 3; ++index) {
            Exercise& exercise = exercises.emplace_back(toll::defender());
            exercise.name = QString("toll-%1").arg(index);
            exercise.task = QString("Edition %1\n").arg(number);
        }
        return toll::packOf(exercises);
    }

    void author(int number) const {
        QDir(program_->path("tolls")).removeRecursively();
        createPack(program_->path("tolls"), edition(number));
    }

    void succeed(const QString& words) const {
        const Finished run = program_->run(words.split(' '));
        if (run.status != 0)
            throw std::runtime_error((words + ": " + run.err).toStdString());
    }

    /// Runs `prepare` and the command until enough runs have been killed in mid-work, and `check` after each.
    void killRuns(int count, const QString& words, const std::function<void(int round)>& prepare,
                  const std::function<void(int round)>& check) {
        SeededRandom random(1);
        prepare(0);
        int duration = durationOf([&] { succeed(words); });
        // Most of the time that the program takes to start is left out.
        const int start = durationOf([&] { succeed("--version"); });
        for (int round = 1; count > 0 && !QTest::currentTestFailed(); ++round) {
            prepare(round);
            const int from = std::min(start, duration) / 2;
            if (killAfter(from + random.below(duration - from), *program_->start(words.split(' '))))
                --count;
            else
                duration = duration * 9 / 10;
            check(round);
        }
    }

    std::optional<Program> program_;

private slots:
    void init() { program_.emplace(); }

    void anInstall_data() {
        QTest::addColumn<QString>("source");
        QTest::newRow("a zip") << "tolls.zip";
        QTest::newRow("a repository") << "out/.git";
    }

    void anInstall() {
        QFETCH(QString, source);
        const QString packs = program_->path("user data/mutant-duel/packs");
        const QString install = "pack install " + source;
        const auto publish = [&](int round) {
            author(round);
            succeed(source.endsWith(".zip") ? "pack export tolls tolls.zip" : "pack publish tolls out");
        };
        killRuns(kills(15), install, publish, [&](int round) {
            const Pack found = loadPack(packs + "/tolls");
            QVERIFY(found == edition(round) || found == edition(round - 1));
            succeed(install);
            QVERIFY(loadPack(packs + "/tolls") == edition(round));
            QCOMPARE(QDir(packs).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot),
                     QStringList{"tolls"});
        });
    }

    void aSnapshot() {
        createPack(program_->path("tolls"), edition(0));
        QMap<QString, QByteArray> sources;
        const auto withoutHistory = [&] {
            auto files = filesBelow(program_->path("tolls"));
            files.removeIf([](const auto& file) { return file.key().startsWith('.'); });
            return files;
        };
        const auto edit = [&](int round) {
            savePack(program_->path("tolls"), edition(std::max(round - 1, 0)), edition(round));
            sources = withoutHistory();
        };
        killRuns(kills(10), "pack snapshot tolls", edit, [&](int round) {
            QCOMPARE(withoutHistory(), sources);
            succeed("pack snapshot tolls");
            QCOMPARE(program_->run({"pack", "diff", "tolls"}).out, "");
            QCOMPARE(program_->run({"pack", "history", "tolls", "--json"}).out.count("\"id\""), round + 1);
        });
    }

    /// The moment at which a lock has been made and is still empty is too short to be hit by chance.
    void theLocksOfAKilledProgramHoldUpNobody() {
        author(0);
        for (const char* lock : {"user data/mutant-duel/packs/.lock", "tolls/.pack-history/config.lock",
                                 "tolls/.pack-history/refs/heads/main.lock"})
            program_->write(lock, "");
        succeed("pack install tolls");
        succeed("pack snapshot tolls");
        QCOMPARE(program_->run({"pack", "history", "tolls", "--json"}).out.count("\"id\""), 1);
    }

    void theLocksOfARunningProgramHoldHoweverOld() {
        author(0);
        const QString packs = program_->path("user data/mutant-duel/packs");
        QVERIFY(QDir().mkpath(packs));
        const ScratchFolder scratch(packs);
        QLockFile lock(packs + "/.lock");
        QVERIFY(lock.tryLock(0));
        for (const QString& name : {packs + "/.lock", scratch.filePath(".in-use")}) {
            QFile file(name);
            QVERIFY(file.open(QFile::ReadOnly));
            QVERIFY(file.setFileTime(QDateTime::currentDateTime().addDays(-1), QFile::FileModificationTime));
        }
        QVERIFY(ScratchFolder(packs).isValid() && QFileInfo::exists(scratch.path()));
        const auto install = program_->start({"pack", "install", "tolls"});
        QVERIFY(!install->waitForFinished(1500));
        lock.unlock();
        QVERIFY(install->waitForFinished() && install->exitCode() == 0);
    }

    void aNewPack() {
        const QString folder = program_->path("packs/tolls");
        QVERIFY(QDir().mkpath(program_->path("packs")));
        const auto create = [&](int number) { createPack(folder + QString::number(number), edition(number)); };
        const int duration = durationOf([&] { create(0); });
        SeededRandom random(1);
        for (int round = 0, next = 1; round < kills(10); ++round) {
            next += stepsBeforeKill(random.below(2 * duration), [&](int step) { create(next + step); });
            if (!QFileInfo::exists(folder + QString::number(next)))
                create(next);
            QVERIFY(loadPack(folder + QString::number(next)) == edition(next));
            create(++next);
            QCOMPARE(filesBelow(program_->path("packs")).keys().filter(QRegularExpression("^\\..*/new/")),
                     QStringList());
            ++next;
        }
    }

    /// The files of a save are replaced one by one, each as a whole, and in an order that keeps the pack readable.
    void aChangedPack() {
        const QString folder = program_->path("tolls");
        author(0);
        const auto save = [&](int number) { savePack(folder, edition(number - 1), edition(number)); };
        const int duration = durationOf([&] { save(1); });
        SeededRandom random(1);
        for (int round = 0; round < kills(10); ++round) {
            author(0);
            const int saved = stepsBeforeKill(random.below(4 * duration), [&](int step) { save(step + 1); });
            const Pack found = loadPack(folder);
            QVERIFY(found.exercises().size() >= 10);
            for (const Exercise* exercise : found.exercises()) {
                const auto isOf = [&](const Pack& pack) {
                    return pack.find(exercise->name) && *pack.find(exercise->name) == *exercise;
                };
                QVERIFY2(isOf(edition(saved)) || isOf(edition(saved + 1)), qPrintable(exercise->name));
            }
        }
    }

    void aDraft() {
        const QString folder = program_->path("data");
        const GameId id = GameStore(folder).create({{.name = "Toll", .source = toll::source()}, {}});
        const auto text = [](int number) { return QString("draft %1 ").arg(number).repeated(10'000); };
        const auto save = [&](int number) { GameStore(folder).saveDraft(id, PlayerId{2}, "test", text(number)); };
        const int duration = durationOf([&] { save(0); });
        SeededRandom random(1);
        for (int round = 0; round < kills(10); ++round) {
            save(0);
            const int saved = stepsBeforeKill(random.below(4 * duration), [&](int step) { save(step + 1); });
            const QString found = GameStore(folder).drafts(id, PlayerId{2})["test"];
            QVERIFY(found == text(saved) || found == text(saved + 1));
        }
    }
};

DUEL_TEST(KilledSavesTest)

} // namespace duel::test

#include "killed_saves_test.moc"
