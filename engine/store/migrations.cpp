#include "engine/store/migrations.h"

namespace duel {
namespace {

/// Times are in milliseconds, and enums go by `nameOf`. Sources have tables of their own, so that a list of
/// games never has to read past them.
QStringList migration1() {
    return {
        R"(CREATE TABLE games (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            package TEXT NOT NULL,
            class TEXT NOT NULL,
            mode TEXT NOT NULL,
            rules TEXT NOT NULL,
            visibility TEXT NOT NULL,
            rounds INTEGER NOT NULL,
            time_limit INTEGER,
            witness_required INTEGER NOT NULL,
            assertions INTEGER NOT NULL,
            calls INTEGER NOT NULL,
            libraries TEXT NOT NULL,
            seed INTEGER NOT NULL,
            opponent TEXT NOT NULL,
            hot_seat_hints INTEGER NOT NULL,
            no_hints INTEGER NOT NULL,
            exercise TEXT NOT NULL,
            title TEXT NOT NULL,
            clock INTEGER NOT NULL DEFAULT 0,
            last_played INTEGER NOT NULL))",
        R"(CREATE TABLE players (
            game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
            side TEXT NOT NULL,
            position INTEGER NOT NULL,
            name TEXT NOT NULL,
            PRIMARY KEY (game, side, position)) WITHOUT ROWID)",
        // Position 0 is the class under test, and the rest are its helpers.
        R"(CREATE TABLE files (
            game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
            position INTEGER NOT NULL,
            path TEXT NOT NULL,
            text TEXT NOT NULL,
            PRIMARY KEY (game, position)))",
        // The role is task, explanation, hint, mutant or test. Only the last two have lines, and only a mutant a
        // killer.
        R"(CREATE TABLE given (
            game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
            position INTEGER NOT NULL,
            role TEXT NOT NULL,
            lines TEXT NOT NULL,
            killer INTEGER,
            text TEXT NOT NULL,
            PRIMARY KEY (game, position)))",
        R"(CREATE TABLE moves (
            game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
            move INTEGER NOT NULL,
            kind TEXT NOT NULL,
            mutant INTEGER,
            side TEXT NOT NULL,
            player TEXT NOT NULL,
            clock INTEGER NOT NULL,
            lines TEXT NOT NULL,
            PRIMARY KEY (game, move)) WITHOUT ROWID)",
        R"(CREATE TABLE submissions (
            game INTEGER NOT NULL,
            move INTEGER NOT NULL,
            source TEXT NOT NULL,
            witness TEXT NOT NULL,
            PRIMARY KEY (game, move),
            FOREIGN KEY (game, move) REFERENCES moves ON DELETE CASCADE))",
        R"(CREATE TABLE verdicts (
            game INTEGER NOT NULL,
            move INTEGER NOT NULL,
            position INTEGER NOT NULL,
            mutant INTEGER NOT NULL,
            test INTEGER NOT NULL,
            outcome TEXT NOT NULL,
            executed INTEGER NOT NULL,
            PRIMARY KEY (game, move, position),
            FOREIGN KEY (game, move) REFERENCES moves ON DELETE CASCADE) WITHOUT ROWID)",
        R"(CREATE TABLE ledger (
            game INTEGER NOT NULL,
            move INTEGER NOT NULL,
            position INTEGER NOT NULL,
            award TEXT NOT NULL,
            side TEXT,
            points INTEGER NOT NULL,
            mutant INTEGER NOT NULL,
            test INTEGER,
            PRIMARY KEY (game, move, position),
            FOREIGN KEY (game, move) REFERENCES moves ON DELETE CASCADE) WITHOUT ROWID)",
        R"(CREATE TABLE drafts (
            game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
            side TEXT NOT NULL,
            editor TEXT NOT NULL,
            text TEXT NOT NULL,
            PRIMARY KEY (game, side, editor)))",
        R"(CREATE TABLE progress (
            exercise TEXT PRIMARY KEY,
            first_on_board INTEGER NOT NULL DEFAULT 0,
            hints_used INTEGER NOT NULL DEFAULT 0,
            solved INTEGER NOT NULL DEFAULT 0,
            last_played INTEGER NOT NULL) WITHOUT ROWID)",
        R"(CREATE TABLE attempts (
            id INTEGER PRIMARY KEY,
            exercise TEXT NOT NULL REFERENCES progress,
            kind TEXT NOT NULL,
            result TEXT NOT NULL,
            time INTEGER NOT NULL,
            source TEXT NOT NULL,
            witness TEXT NOT NULL))",
        "CREATE INDEX attempts_by_exercise ON attempts (exercise)",
        R"(CREATE TABLE puzzle_drafts (
            exercise TEXT NOT NULL,
            editor TEXT NOT NULL,
            text TEXT NOT NULL,
            PRIMARY KEY (exercise, editor)))",
    };
}

/// Profiles. All that was there goes to the first. A `uid` tells a profile or a game again when it is imported.
QStringList migration2() {
    return {
        R"(CREATE TABLE profiles (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            uid TEXT NOT NULL UNIQUE DEFAULT (lower(hex(randomblob(16)))),
            name TEXT NOT NULL,
            chosen INTEGER NOT NULL DEFAULT 0))",
        "INSERT INTO profiles (id, name) VALUES (1, '')",
        "ALTER TABLE games ADD COLUMN profile INTEGER REFERENCES profiles ON DELETE CASCADE",
        "ALTER TABLE games ADD COLUMN uid TEXT NOT NULL DEFAULT ''",
        "ALTER TABLE games ADD COLUMN name TEXT NOT NULL DEFAULT ''",
        "UPDATE games SET profile = 1, uid = lower(hex(randomblob(16)))",
        "CREATE INDEX games_by_profile ON games (profile, uid)",
        // What a finished game's mutants say about its defender. The kind is an operator's id, or empty.
        R"(CREATE TABLE encounters (
            game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
            mutant INTEGER NOT NULL,
            kind TEXT NOT NULL,
            result TEXT NOT NULL,
            PRIMARY KEY (game, mutant)) WITHOUT ROWID)",
        // Where a game stood after so many moves. It only saves replaying them. The winner is a side, or empty.
        R"(CREATE TABLE standings (
            game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
            moves INTEGER NOT NULL,
            phase TEXT NOT NULL,
            round INTEGER NOT NULL,
            attacker INTEGER NOT NULL,
            defender INTEGER NOT NULL,
            winner TEXT NOT NULL,
            mutants INTEGER NOT NULL,
            killed INTEGER NOT NULL))",
        "ALTER TABLE progress RENAME TO old_progress",
        "ALTER TABLE attempts RENAME TO old_attempts",
        "ALTER TABLE puzzle_drafts RENAME TO old_puzzle_drafts",
        R"(CREATE TABLE progress (
            profile INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
            exercise TEXT NOT NULL,
            first_on_board INTEGER NOT NULL DEFAULT 0,
            hints_used INTEGER NOT NULL DEFAULT 0,
            solved INTEGER NOT NULL DEFAULT 0,
            last_played INTEGER NOT NULL,
            PRIMARY KEY (profile, exercise)) WITHOUT ROWID)",
        R"(CREATE TABLE attempts (
            id INTEGER PRIMARY KEY,
            profile INTEGER NOT NULL,
            exercise TEXT NOT NULL,
            kind TEXT NOT NULL,
            result TEXT NOT NULL,
            time INTEGER NOT NULL,
            source TEXT NOT NULL,
            witness TEXT NOT NULL,
            FOREIGN KEY (profile, exercise) REFERENCES progress ON DELETE CASCADE))",
        R"(CREATE TABLE puzzle_drafts (
            profile INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
            exercise TEXT NOT NULL,
            editor TEXT NOT NULL,
            text TEXT NOT NULL,
            PRIMARY KEY (profile, exercise, editor)))",
        "INSERT INTO progress SELECT 1, * FROM old_progress",
        "INSERT INTO attempts SELECT id, 1, exercise, kind, result, time, source, witness FROM old_attempts",
        "INSERT INTO puzzle_drafts SELECT 1, * FROM old_puzzle_drafts",
        "DROP TABLE old_attempts",
        "DROP TABLE old_progress",
        "DROP TABLE old_puzzle_drafts",
        "CREATE INDEX attempts_by_exercise ON attempts (profile, exercise, time)",
    };
}

/// The level of Java, which was 17 for all earlier games.
QStringList migration3() {
    return {"ALTER TABLE games ADD COLUMN java INTEGER NOT NULL DEFAULT 17"};
}

/// Players get ids.
QStringList migration4() {
    return QStringList{
               "ALTER TABLE players RENAME TO old_players",
               "ALTER TABLE drafts RENAME TO old_drafts",
               "CREATE TABLE old_moves AS SELECT game, move, player FROM moves",
               R"(CREATE TABLE players (
            game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
            id INTEGER NOT NULL,
            side TEXT NOT NULL,
            kind TEXT NOT NULL,
            name TEXT NOT NULL,
            PRIMARY KEY (game, id)) WITHOUT ROWID)",
               R"(CREATE TABLE drafts (
            game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
            player INTEGER NOT NULL,
            editor TEXT NOT NULL,
            text TEXT NOT NULL,
            PRIMARY KEY (game, player, editor)))",
               // The clock's move has no player, and neither has a ledger line without a side.
               "ALTER TABLE moves DROP COLUMN player",
               "ALTER TABLE moves ADD COLUMN player INTEGER",
               "ALTER TABLE ledger ADD COLUMN player INTEGER",
               "CREATE TEMP TABLE old_games AS SELECT id FROM games",
           } +
           playersFromNames();
}

/// The version of a puzzle for which `solved` holds. Where it is empty, the attempts are judged again.
QStringList migration5() {
    return {"ALTER TABLE progress ADD COLUMN version TEXT NOT NULL DEFAULT ''"};
}

/// Why a test failed, and which language model proposed a mutant. Kinds of mutants that were unknown are looked for
/// again. Rooms bring two options, and the ids of requests.
QStringList migration6() {
    return {"ALTER TABLE verdicts ADD COLUMN failure TEXT NOT NULL DEFAULT ''",
            "ALTER TABLE submissions ADD COLUMN model TEXT NOT NULL DEFAULT ''",
            "ALTER TABLE submissions ADD COLUMN request TEXT NOT NULL DEFAULT ''",
            "ALTER TABLE games ADD COLUMN live_mutant_limit INTEGER NOT NULL DEFAULT 10",
            "ALTER TABLE games ADD COLUMN claim_after INTEGER NOT NULL DEFAULT 0",
            "DELETE FROM encounters WHERE game IN (SELECT game FROM encounters WHERE kind = '')"};
}

} // namespace

QStringList playersFromNames() {
    return {
        // As `playersFor` numbers them.
        R"(INSERT INTO players (game, id, side, kind, name)
            WITH sides (side) AS (VALUES ('attacker'), ('defender')),
            seats AS (SELECT id AS game, side, mode, mode = iif(side = 'attacker', 'solo-defend', 'solo-attack') AS solo
                      FROM games, sides WHERE id IN old_games)
            SELECT game, row_number() OVER (PARTITION BY game ORDER BY kind DESC, side, position), side, kind, name FROM (
                SELECT game, side, 'person' AS kind, coalesce(name, '') AS name, position
                FROM seats LEFT JOIN old_players USING (game, side) WHERE NOT solo
                UNION ALL
                SELECT game, side, 'computer', '', 0 FROM seats WHERE solo OR (mode = 'practice' AND side = 'attacker')))",
        // A side's people take turns round by round, and a round ends with the defender's test or pass.
        R"(UPDATE moves SET player = (
                SELECT min(id) + done % count(*) FROM players AS p
                WHERE p.game = moves.game AND p.side = moves.side AND p.kind = 'person')
            FROM (SELECT game, move, iif(mode = 'practice', 0, min(rounds - 1,
                      count(*) FILTER (WHERE side = 'defender' AND kind IN ('defend', 'pass')) OVER earlier)) AS done
                  FROM moves JOIN games ON id = game WHERE game IN old_games
                  WINDOW earlier AS (PARTITION BY game ORDER BY move ROWS BETWEEN UNBOUNDED PRECEDING AND 1 PRECEDING)) AS r
            WHERE r.game = moves.game AND r.move = moves.move AND kind != 'time-up')",
        // The computer's mutants in practice were stored under its name, and with a witness.
        R"(UPDATE moves SET player = (SELECT id FROM players AS p WHERE p.game = moves.game AND p.kind = 'computer')
            WHERE game IN old_games AND kind != 'time-up' AND (player IS NULL OR (kind = 'attack' AND (game, move) IN (
                SELECT game, move FROM old_moves JOIN submissions USING (game, move) JOIN games ON id = game
                WHERE mode = 'practice' AND old_moves.player = 'Computer' AND witness != ''))))",
        // Who planted, claimed or proved each mutant, and who wrote each test.
        R"(CREATE TEMP TABLE authors AS
            SELECT game, kind, player, iif(kind != 'defend', mutant,
                row_number() OVER (PARTITION BY game, kind ORDER BY move) +
                (SELECT count(*) FROM given WHERE given.game = moves.game AND role = 'test')) AS piece
            FROM moves WHERE game IN old_games)",
        "CREATE INDEX authors_by_piece ON authors (game, kind, piece)",
        R"(UPDATE ledger SET player = (
                SELECT player FROM authors AS a WHERE a.game = ledger.game
                AND a.kind = CASE WHEN award = 'claim-won' THEN 'claim' WHEN award = 'disproved' THEN 'prove'
                                  WHEN side = 'attacker' THEN 'attack' ELSE 'defend' END
                AND a.piece = iif(side = 'defender' AND award != 'claim-won', test, mutant))
            WHERE game IN old_games AND side IS NOT NULL)",
        // A side's people shared its drafts, so each gets them.
        R"(INSERT INTO drafts (game, player, editor, text)
            SELECT game, id, editor, text FROM old_drafts JOIN players USING (game, side) WHERE kind = 'person')",
        "DROP TABLE authors",
        "DROP TABLE old_games",
        "DROP TABLE old_players",
        "DROP TABLE old_moves",
        "DROP TABLE old_drafts",
    };
}

const std::vector<QStringList>& migrations() {
    static const std::vector<QStringList> all{migration1(), migration2(), migration3(),
                                              migration4(), migration5(), migration6()};
    return all;
}

} // namespace duel
