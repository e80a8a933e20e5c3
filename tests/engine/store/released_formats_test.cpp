#include "engine/grading/grading.h"
#include "engine/grading/hand_in.h"
#include "engine/packs/authoring/pack_check.h"
#include "engine/packs/play/puzzle.h"
#include "engine/packs/play/puzzle_status.h"
#include "engine/packs/sharing/archive.h"
#include "engine/store/profile_file/profile_file.h"
#include "tests/support/playground.h"
#include "tests/support/suite.h"
#include "tests/support/test_folder.h"

#include <QSqlDatabase>
#include <QSqlQuery>
#include <QSqlRecord>
#include <QTest>

namespace duel {

/// The files below `released` were written by released versions. They never change, and must always open whole.
class ReleasedFormatsTest : public QObject {
    Q_OBJECT

    static QString released(const QString& name, int format = 1) {
        return QString(DUEL_SOURCE_DIR "/tests/engine/store/released/format-%1/").arg(format) + name;
    }

    static QString outline(const GameState& game) {
        QStringList words{nameOf(game.options.mode), nameOf(game.phase),
                          QString("%1:%2").arg(game.score.attacker).arg(game.score.defender)};
        for (const Move& move : game.moves)
            words << nameOf(move.request.kind);
        for (const Mutant& mutant : game.mutants)
            words << nameOf(mutant.state) + '=' + QString::number(mutant.points);
        return words.join(' ');
    }

    /// Who made each move, and each player's points.
    static QString playersOf(const GameState& game) {
        QStringList words;
        for (const Move& move : game.moves)
            words << QString::number(number(move.request.player));
        words << "=";
        for (const Player& player : game.players)
            words << QString::number(game.pointsOf(player.id));
        return words.join(' ');
    }

    static HandIn releasedHandIn() {
        ZipReader zip(released("hand-ins/hand-in.zip"));
        return parseHandIn(zip.read(zip.entries().at(0), maxHandInBytes));
    }

    /// Every row of every table of one database, with those columns that the same table has in another, except
    /// those that said who played before there were ids.
    static QStringList rowsOf(const QString& file, const QString& shapedAs) {
        const QStringList replaced{"players.position", "moves.player", "drafts.side"};
        QStringList rows;
        {
            QSqlDatabase old = QSqlDatabase::addDatabase("QSQLITE", "rows");
            old.setDatabaseName(shapedAs);
            QSqlQuery query(old.open() ? old : QSqlDatabase());
            query.exec(QString("ATTACH '%1' AS asked").arg(file));
            for (const QString& table : old.tables()) {
                if (table == "sqlite_sequence")
                    continue;
                QStringList columns;
                for (int at = 0; at < old.record(table).count(); ++at)
                    if (!replaced.contains(table + '.' + old.record(table).fieldName(at)))
                        columns << "quote(" + old.record(table).fieldName(at) + ')';
                query.exec(QString("SELECT %1 FROM asked.%2%3")
                               .arg(columns.join(" || ',' || "), table, table == "players" ? " WHERE name != ''" : ""));
                while (query.next())
                    rows << table + ": " + query.value(0).toString();
            }
        }
        QSqlDatabase::removeDatabase("rows");
        rows.sort();
        return rows;
    }

    std::optional<test::TestFolder> room_;

private slots:
    void init() {
        room_.emplace();
        QVERIFY(QFile::copy(released("games.sqlite"), room_->path("games.sqlite")));
        QVERIFY(QFile::setPermissions(room_->path("games.sqlite"), QFile::ReadOwner | QFile::WriteOwner));
    }

    void theGamesOpenWhole() {
        GameStore store(room_->path());
        QCOMPARE(store.list().size(), 4U);
        std::map<int, GameState> games;
        const auto game = [&](int id) -> const GameState& {
            return games.try_emplace(id, store.load(GameId{id}).game.state()).first->second;
        };
        QCOMPARE(outline(game(1)), "hot-seat over 5:3 attack claim defend prove attack claim pass accept attack defend "
                                   "proved=2 equivalent=0 killed=2");
        QCOMPARE(outline(game(2)), "solo-defend over 2:4 attack hint defend attack defend killed=2 killed=0");
        QCOMPARE(outline(game(3)), "solo-attack attack 2:0 attack defend alive=2");
        QCOMPARE(outline(game(4)), "practice free 2:0 attack claim alive=0 claimed=2");
        QCOMPARE(game(1).options,
                 (Options{.mode = Mode::HotSeat,
                          .rounds = 3,
                          .timeLimit = std::chrono::minutes(30),
                          .testLimits = {.libraries = {Library::Hamcrest, Library::AssertJ, Library::Mockito}},
                          .seed = 1}));
        QCOMPARE(game(1).players, playersFor(Mode::HotSeat, {{"Zoë"}, {"Ben"}}));
        QCOMPARE(playersOf(game(2)), "2 1 1 2 1 = 4 2");
        QCOMPARE(playersOf(game(4)), "1 2 = 2 0 0");
        QCOMPARE(game(1).subject.java, 17);
        DUEL_VERIFY_HOLDS(game(1).subject.source, "kilograms <= 400");
        DUEL_VERIFY_HOLDS(game(1).mutants.at(0).proof, "mayMove(400)");
        DUEL_VERIFY_HOLDS(game(1).tests.at(1).source, "mayMove(450)");
        QCOMPARE(game(2).assignment.hints, QStringList{"Try the limit."});
        DUEL_VERIFY_HOLDS(game(4).mutants.at(1).witness, "mayMove(401)");
        QVERIFY(game(4).tests.at(0).given);
        QCOMPARE(store.drafts(GameId{3}, PlayerId{1}), (Drafts{{"mutant", "// half a thought"}}));
        QCOMPARE(store.create({}), GameId{5});
    }

    void theMigrationKeepsEveryValue() {
        QVERIFY(QFile::copy(room_->path("games.sqlite"), room_->path("old.sqlite")));
        const QStringList before = rowsOf(room_->path("games.sqlite"), room_->path("old.sqlite"));
        QCOMPARE(before.size(), 93);
        QCOMPARE(GameStore(room_->path()).profile().title(), "Default");
        QVERIFY(room_->read("games.sqlite") != room_->read("old.sqlite"));
        QCOMPARE(rowsOf(room_->path("games.sqlite"), room_->path("old.sqlite")), before);
    }

    void aDatabaseWithProfilesOpensWhole() {
        const test::TestFolder room;
        QVERIFY(QFile::copy(released("games.sqlite", 2), room.path("games.sqlite")));
        QVERIFY(QFile::setPermissions(room.path("games.sqlite"), QFile::ReadOwner | QFile::WriteOwner));
        QVERIFY(QFile::copy(room.path("games.sqlite"), room.path("old.sqlite")));
        GameStore store(room.path());
        QCOMPARE(store.profile().name, "Åsa");
        QCOMPARE(store.list().size(), 1U);
        QCOMPARE(store.list().front().name, "Übung 1");
        QCOMPARE(outline(store.load(GameId{5}).game.state()), "practice over 1:2 attack defend end killed=1");
        const ProfileStore profiles(room.path());
        QCOMPARE(describe(profiles.belongings(profiles.find("Default").id)), "4 games, 3 exercises begun");
        QCOMPARE(rowsOf(room.path("games.sqlite"), room.path("old.sqlite")),
                 rowsOf(room.path("old.sqlite"), room.path("old.sqlite")));
    }

    void anExportedProfileOpensWhole() {
        const test::TestFolder room;
        QCOMPARE(importProfile(room.path(), released("first.duelprofile", 2)).games, 4);
        GameStore imported(room.path());
        GameStore exported(room_->path());
        for (const GameId id : {GameId{1}, GameId{2}, GameId{3}, GameId{4}})
            QCOMPARE(outline(imported.load(id).game.state()), outline(exported.load(id).game.state()));
        QCOMPARE(imported.load(GameId{1}).game.state().setup(), exported.load(GameId{1}).game.state().setup());
        ProgressStore progress(room.path());
        QVERIFY(collectHandIn(loadPack(released("lifts")), "Zoë", progress, imported).exercises ==
                releasedHandIn().exercises);
    }

    void aGameThatTodaysRulesWouldRefuseKeepsItsScore() {
        const test::TestFolder migrated;
        QVERIFY(QFile::copy(released("games.sqlite", 5), migrated.path("games.sqlite")));
        QVERIFY(QFile::setPermissions(migrated.path("games.sqlite"), QFile::ReadOwner | QFile::WriteOwner));
        const test::TestFolder imported;
        QCOMPARE(importProfile(imported.path(), released("first.duelprofile", 5)).games, 1);
        QCOMPARE(importProfile(migrated.path(), released("first.duelprofile", 5)).games, 0);
        for (const QString& folder : {migrated.path(), imported.path()})
            QCOMPARE(outline(GameStore(folder).load(GameId{1}).game.state()),
                     "hot-seat over 2:4 attack pass attack defend killed=1 killed=1");
    }

    void oldGamesGetTheirPlayersFromNamesAndRounds() {
        const test::TestFolder migrated;
        QVERIFY(QFile::copy(released("games.sqlite", 3), migrated.path("games.sqlite")));
        QVERIFY(QFile::setPermissions(migrated.path("games.sqlite"), QFile::ReadOwner | QFile::WriteOwner));
        const test::TestFolder imported;
        QCOMPARE(importProfile(imported.path(), released("teams.duelprofile", 3)).games, 3);
        QCOMPARE(importProfile(migrated.path(), released("teams.duelprofile", 3)).games, 0);

        for (const QString& folder : {migrated.path(), imported.path()}) {
            const auto game = [&](int id) { return GameStore(folder).load(GameId{id}).game.state(); };
            // Two attackers share a name, and people are called Computer.
            QCOMPARE(game(1).players, playersFor(Mode::HotSeat, {{"Kim", "Kim"}, {"Computer", "Bo", "Åsa"}}));
            QCOMPARE(playersOf(game(1)), "1 3 3 2 2 4 1 5 5 2 2 3 3 2 = 2 1 3 0 1");
            QCOMPARE(playersOf(game(2)), "1 2 = 1 2 0");
            QCOMPARE(playersOf(game(3)), "3 1 3 2 3 1 = 4 2 1");
        }
    }

    void progressWithoutVersionsOpensWholeAndIsJudgedOnce() {
        const test::TestFolder room;
        QVERIFY(QFile::copy(released("games.sqlite", 4), room.path("games.sqlite")));
        QVERIFY(QFile::setPermissions(room.path("games.sqlite"), QFile::ReadOwner | QFile::WriteOwner));
        QVERIFY(QFile::copy(room.path("games.sqlite"), room.path("old.sqlite")));
        const GameState game = GameStore(room.path()).load(GameId{9}).game.state();
        QCOMPARE(outline(game), "hot-seat attack 1:2 attack defend killed=1");
        QCOMPARE(playersOf(game), "1 2 = 1 2");
        QCOMPARE(rowsOf(room.path("games.sqlite"), room.path("old.sqlite")),
                 rowsOf(room.path("old.sqlite"), room.path("old.sqlite")));

        ProgressStore progress(room.path());
        progress.setProfile(ProfileId{1});
        Pack pack = loadPack(released("lifts"));
        pack.find("same-limit")->equivalent = false;
        const auto status = [&](const QString& name) {
            return puzzleStatus(*pack.find(name), progress.summaries().at("lifts/" + name));
        };
        QCOMPARE(status("full-lift"), PuzzleStatus::Solved);
        QCOMPARE(judgeChangedPuzzles(pack, progress, test::sharedWorker()), 2);
        QCOMPARE(status("full-lift"), PuzzleStatus::Solved);
        QCOMPARE(status("same-limit"), PuzzleStatus::Changed);
        QCOMPARE(judgeChangedPuzzles(pack, progress, test::sharedWorker()), 0);
    }

    void aMutantThatTheComputerAddedInPracticeStaysItsOwn() {
        {
            // Such a move differed from a person's move with a witness only in this name.
            QSqlDatabase old = QSqlDatabase::addDatabase("QSQLITE", "old");
            old.setDatabaseName(room_->path("games.sqlite"));
            QVERIFY(old.open() &&
                    QSqlQuery(old).exec("UPDATE moves SET player = 'Computer' WHERE game = 4 AND move = 0"));
        }
        QSqlDatabase::removeDatabase("old");
        QCOMPARE(playersOf(GameStore(room_->path()).load(GameId{4}).game.state()), "3 2 = 0 0 2");
    }

    void aRunningGameGoesOn() {
        GameStore store(room_->path());
        Match match(GameId{4}, store, test::sharedWorker());
        const Move move = test::accepted(
            test::submit(match, {MoveKind::Defend, test::testWith("assertTrue(new Lift().mayMove(400));")}));
        QCOMPARE(killedBy(move), std::vector{MutantId{1}});
    }

    void theProgressOpensWhole() {
        ProgressStore progress(room_->path());
        GameStore store(room_->path());
        QVERIFY(progress.load("lifts/full-lift").solved);
        QCOMPARE(progress.load("lifts/slip-past").firstOnBoard, 1);
        QCOMPARE(progress.drafts("lifts/slip-past"), (Drafts{{"mutant", "// später"}}));
        // The hand-in was made from this database, so it holds every attempt and hint.
        QVERIFY(collectHandIn(loadPack(released("lifts")), "Zoë", progress, store).exercises ==
                releasedHandIn().exercises);
    }

    void thePackIsPlayableAndTheHandInIsGradedAsBefore() {
        const PackReading reading = checkPack(released("lifts"), test::sharedWorker());
        QCOMPARE(describe(reading.problems), "");
        QCOMPARE(reading.pack.exercises().size(), 4U);
        const GradeSheet sheet =
            grade({reading.pack, {}, released("hand-ins"), room_->path("grades")}, test::sharedWorker());
        QCOMPARE(sheet.students.at(0).identity.name, "Zoë");
        QCOMPARE(sheet.students.at(0).percent(), 75);
    }
};

DUEL_TEST(ReleasedFormatsTest)

} // namespace duel

#include "released_formats_test.moc"
