#include "engine/base/error.h"
#include "engine/store/game_store.h"
#include "tests/engine/game/table.h"
#include "tests/support/suite.h"

#include <QScopeGuard>
#include <QSqlDatabase>
#include <QSqlQuery>
#include <QTemporaryDir>
#include <QTest>

#include <csignal>
#include <future>
#include <sys/resource.h>

namespace duel {

using namespace std::chrono_literals;

class GameStoreTest : public QObject {
    Q_OBJECT

    QString folder() const { return temporary_->filePath("my dätä?"); }
    QString path() const { return folder() + "/games.sqlite"; }

    QByteArray bytes() const {
        QFile file(path());
        return file.open(QFile::ReadOnly) ? file.readAll() : QByteArray();
    }

    void overwrite(const QByteArray& contents) const {
        QFile file(path());
        QVERIFY(file.open(QFile::WriteOnly));
        file.write(contents);
    }

    /// Runs SQL as another program would. The connection stays open until the end of the test.
    void meddle(const QString& sql) const {
        QSqlDatabase other = QSqlDatabase::contains() ? QSqlDatabase::database() : QSqlDatabase::addDatabase("QSQLITE");
        other.setDatabaseName(path());
        QVERIFY(other.isOpen() || other.open());
        QVERIFY(QSqlQuery(other).exec(sql));
    }

    static QString errorOf(const std::function<void()>& call) {
        try {
            call();
        } catch (const EngineError& error) {
            return error.message();
        }
        return {};
    }

    /// Reading and writing must both say `words`, and leave the file alone.
    void verifyRefused(const QString& words) const {
        const QByteArray before = bytes();
        GameStore store(folder());
        for (const QString& message : {errorOf([&] { store.load(first); }), errorOf([&] { store.create({}); })})
            QVERIFY2(message.contains(words) && message.contains(path()), qPrintable(message));
        QCOMPARE(bytes(), before);
    }

    static constexpr GameId first{1};
    std::optional<QTemporaryDir> temporary_;
    test::Table table_;

private slots:
    void init() {
        temporary_.emplace();
        table_ = test::Table({.rules = RuleLevel::Strict,
                              .visibility = Visibility::Open,
                              .rounds = 3,
                              .timeLimit = 5min,
                              .witnessRequired = true,
                              .testLimits = {4, 9, {Library::Mockito}},
                              .seed = 4'000'000'000},
                             {{"Zoë '); --", "?"}, {"李 😀"}});
        table_.defend();
        table_.clock = 7s;
        table_.attack({test::passes(1, 1)});
        table_.claim(1);
        GameStore store(folder());
        QCOMPARE(store.create(table_.state().setup()), first);
        for (std::size_t index = 0; index < table_.state().moves.size(); ++index)
            QVERIFY(store.append(first, index, table_.state().moves[index]));
    }

    void cleanup() { QSqlDatabase::removeDatabase(QSqlDatabase::defaultConnection); }

    void touchesNothingUntilUsed() {
        GameStore store(folder() + "/new");
        QVERIFY(!QFile::exists(folder() + "/new"));
        QVERIFY(store.list().empty());
    }

    void givesBackWhatWasStored() { QVERIFY(GameStore(folder()).load(first).game == table_.game); }

    void listsTheLastPlayedFirstWithoutReadingSources() {
        GameStore store(folder());
        const GameId second = store.create({});
        meddle("UPDATE games SET last_played = id");
        QCOMPARE(store.list().at(0).id, second);
        QVERIFY(store.append(first, 3, {{.player = PlayerId{1}}}));
        meddle("DROP TABLE files");
        meddle("DROP TABLE submissions");
        const GameSummary summary = store.list().at(0);
        QCOMPARE(summary.id, first);
        QCOMPARE(summary.className, "Stock");
        QCOMPARE(summary.score, (Score{2, 0}));
        QCOMPARE(summary.options, table_.state().options);
    }

    void replaysAGameForTheListOnlyWhenItHasNewMoves() {
        GameStore store(folder());
        QCOMPARE(store.list().at(0).score, (Score{2, 0}));
        meddle("UPDATE ledger SET points = 5");
        QCOMPARE(store.list().at(0).score, (Score{2, 0}));
        table_.end();
        QVERIFY(store.append(first, 3, table_.state().moves.back()));
        for (int time = 0; time < 2; ++time) {
            const GameSummary summary = store.list().at(0);
            QCOMPARE(summary.score, (Score{8, 1}));
            QCOMPARE(summary.phase, Phase::Over);
            QCOMPARE(summary.mutants, 1);
        }
    }

    void aDamagedGameIsListedAsSuchAndCanBeRemoved() {
        GameStore store(folder());
        const GameId second = store.create({});
        meddle("UPDATE verdicts SET test = 9");
        QVERIFY(!store.list().at(0).damaged && store.list().at(1).damaged);
        store.rename(second, " Sound\tone ");
        store.remove(first);
        QCOMPARE(store.list().size(), 1U);
        QCOMPARE(store.list().at(0).caption(), "Sound one");
    }

    void neverReusesAnId() {
        meddle("DELETE FROM games");
        QCOMPARE(GameStore(folder()).create({}), GameId{2});
    }

    void neverSetsTheClockBack() {
        GameStore store(folder());
        store.saveClock(first, 3s);
        QCOMPARE(store.load(first).clock, 7s);
        store.saveClock(first, 9s);
        QVERIFY(store.append(first, 3, {.request = {.player = PlayerId{1}}, .clock = 8s}));
        QCOMPARE(store.load(first).clock, 9s);
    }

    void keepsEachPlayersDrafts() {
        GameStore store(folder());
        store.saveDraft(first, PlayerId{1}, "mutant", "old");
        store.saveDraft(first, PlayerId{1}, "mutant", "new\r\n");
        store.saveDraft(first, PlayerId{1}, "proof/1", "gone");
        store.saveDraft(first, PlayerId{1}, "proof/1", "");
        QCOMPARE(GameStore(folder()).drafts(first, PlayerId{1}), (Drafts{{"mutant", "new\r\n"}}));
        QVERIFY(store.drafts(first, PlayerId{2}).empty());
    }

    void refusesAGameThatDoesNotExist() {
        GameStore store(folder());
        QVERIFY_THROWS_EXCEPTION(InputError, store.load(GameId{2}));
        QVERIFY_THROWS_EXCEPTION(InputError, (void)store.append(GameId{2}, 0, {}));
        QVERIFY_THROWS_EXCEPTION(InputError, store.saveDraft(GameId{2}, PlayerId{1}, "test", "x"));
    }

    void oneOfTwoRacingMovesIsStored() {
        const auto race = [&] { return GameStore(folder()).append(first, 3, {}); };
        auto other = std::async(std::launch::async, race);
        const bool won = race();
        QVERIFY(won != other.get());
        QCOMPARE(GameStore(folder()).moveCount(first), 4U);
    }

    void twoStoresMayMakeTheDatabaseAtOnce() {
        const auto race = [&] { return GameStore(folder() + "/new").create({}); };
        auto other = std::async(std::launch::async, race);
        const GameId id = race();
        QCOMPARE(number(id) + number(other.get()), 3);
    }

    void aLockedDatabaseWorksOnceItIsFree() {
        GameStore store(folder());
        meddle("BEGIN EXCLUSIVE");
        QVERIFY(errorOf([&] { (void)store.append(first, 3, {}); }).contains("locked"));
        meddle("ROLLBACK");
        QVERIFY(store.append(first, 3, {}));
    }

    void aMoveThatDoesNotFitLeavesNoTrace() {
        GameStore store(folder());
        {
            rlimit old{};
            getrlimit(RLIMIT_FSIZE, &old);
            const rlimit tight{static_cast<rlim_t>(bytes().size()), old.rlim_max};
            std::signal(SIGXFSZ, SIG_IGN);
            setrlimit(RLIMIT_FSIZE, &tight);
            const auto restore = qScopeGuard([&] { setrlimit(RLIMIT_FSIZE, &old); });
            const Move large{{MoveKind::Defend, QString(100'000, 'x')}};
            QVERIFY(errorOf([&] { (void)store.append(first, 3, large); }).contains("space"));
        }
        QVERIFY(store.load(first).game == table_.game);
    }

    void aReadOnlyDatabaseCanStillBeRead() {
        // File modes do not bind root, but SQLite's own write version, at byte 18, does.
        overwrite(bytes().replace(18, 1, "\3"));
        GameStore store(folder());
        QVERIFY(errorOf([&] { store.create({}); }).contains("read-only"));
        QCOMPARE(store.list().at(0).score, table_.state().score);
        QVERIFY(store.load(first).game == table_.game);
    }

    void saysWhenTheFolderCannotBeMade() {
        QVERIFY(errorOf([&] { GameStore(path() + "/below").list(); }).contains("XDG_DATA_HOME"));
    }

    void leavesADamagedFileAlone() {
        const QByteArray sound = bytes();
        for (const QByteArray& broken : {QByteArray("not a database, but somebody's notes"), sound.first(50),
                                         sound.first(sound.size() / 2), sound.chopped(4096) + QByteArray(4096, 'x')}) {
            overwrite(broken);
            verifyRefused("damaged");
        }
    }

    void leavesAForeignDatabaseAlone() {
        meddle("PRAGMA application_id = 0");
        meddle("PRAGMA user_version = 0");
        verifyRefused("another program's");
    }

    void leavesANewerDatabaseAlone() {
        meddle("PRAGMA user_version = 999");
        verifyRefused("newer version");
    }

    void reportsRowsThatMakeNoSense_data() {
        QTest::addColumn<QString>("sql");
        for (const char* sql : {"UPDATE games SET mode = 'chess'",
                                "UPDATE games SET rounds = 'many'",
                                "DELETE FROM files",
                                "DELETE FROM moves WHERE move = 0",
                                "DELETE FROM submissions WHERE move = 1",
                                "UPDATE moves SET mutant = NULL",
                                "UPDATE moves SET mutant = 9 WHERE kind = 'claim'",
                                "UPDATE moves SET kind = 'end' WHERE move = 0",
                                "UPDATE moves SET lines = '-1'",
                                "UPDATE verdicts SET test = 9",
                                "UPDATE ledger SET mutant = 9",
                                "UPDATE ledger SET points = 2000000000",
                                "UPDATE moves SET player = 9",
                                "UPDATE moves SET player = NULL",
                                "UPDATE ledger SET player = 3",
                                "UPDATE ledger SET award = 'kill', test = NULL",
                                "UPDATE verdicts SET move = 7",
                                "DELETE FROM players WHERE id = 3",
                                "UPDATE games SET mode = 'attacker-puzzle'",
                                "DROP TABLE ledger"})
            QTest::newRow(sql) << QString(sql);
    }

    void reportsRowsThatMakeNoSense() {
        QFETCH(QString, sql);
        meddle(sql);
        QVERIFY(errorOf([&] { GameStore(folder()).load(first); }).contains("damaged"));
    }
};

DUEL_TEST(GameStoreTest)

} // namespace duel

#include "game_store_test.moc"
