#include "engine/store/game_rows.h"

#include "engine/base/collections.h"
#include "engine/base/invariant.h"
#include "engine/base/tr.h"
#include "engine/game/rule_sets/rule_set.h"
#include "engine/game/translated_texts.h"

#include <QDateTime>

#include <limits>

namespace duel {
namespace {

using Row = Transaction::Row;

/// Thrown for rows that make no sense. Any other exception is a fault of the program, and not of the data.
struct BadRows {};

void expectOfRows(bool holds) {
    if (!holds)
        throw BadRows();
}

template <typename Value>
Value required(const std::optional<Value>& value) {
    expectOfRows(value.has_value());
    return *value;
}

template <typename Enum>
Enum storedEnum(const QVariant& value) {
    return required(fromName<Enum>(value.toString()));
}

int storedInt(const QVariant& value, int least) {
    bool isNumber = false;
    const qlonglong wide = value.toLongLong(&isNumber);
    expectOfRows(isNumber && wide >= least && wide <= std::numeric_limits<int>::max());
    return static_cast<int>(wide);
}

template <typename Id>
std::optional<Id> storedId(const QVariant& value) {
    return value.isNull() ? std::nullopt : std::optional(Id{storedInt(value, 1)});
}

template <typename Id>
QVariant idOrNull(std::optional<Id> id) {
    return id ? QVariant(number(*id)) : QVariant();
}

QStringList storedWords(const QVariant& value) {
    return value.toString().split(' ', Qt::SkipEmptyParts);
}

Lines storedLines(const QVariant& value) {
    return transformed(storedWords(value), [](const QString& line) { return storedInt(line, 1); });
}

QString linesToStore(const Lines& lines) {
    QStringList words;
    for (const int line : lines)
        words << QString::number(line);
    return words.join(' ');
}

/// A translation's roles have the language after a dot, as `task.de`, and one of them is `title`.
void readTranslatedText(const QString& role, const QString& text, Translations& translations) {
    TranslatedTexts& texts = translations[role.section('.', 1)];
    if (role.startsWith("hint."))
        texts.hints << text;
    else
        (role.startsWith("title.") ? texts.title : role.startsWith("task.") ? texts.task : texts.explanation) = text;
}

void readGiven(Transaction& transaction, int game, Sources sources, Assignment& assignment) {
    const QString text = sources == Sources::Read ? "text" : "iif(role LIKE 'title.%', text, '')";
    transaction.select(
        "SELECT role, " + text + ", lines, killer FROM given WHERE game = ? ORDER BY position", {game},
        [&](const Row& row) {
            const QString role = row.value(0).toString();
            const QString value = row.value(1).toString();
            if (role == "mutant")
                assignment.mutants.push_back({value, storedLines(row.value(2)), storedId<TestId>(row.value(3))});
            else if (role == "test")
                assignment.tests.push_back({value, storedLines(row.value(2))});
            else if (role == "hint")
                assignment.hints << value;
            else if (role.contains('.'))
                readTranslatedText(role, value, assignment.translations);
            else
                (role == "task" ? assignment.task : assignment.explanation) = value;
        });
    for (const GivenMutant& mutant : assignment.mutants)
        expectOfRows(!mutant.killer || number(*mutant.killer) <= std::ssize(assignment.tests));
    translateTexts(assignment);
}

void insertGiven(Transaction& transaction, int game, const Assignment& assignment) {
    std::vector<QVariantList> rows;
    const auto add = [&](const QString& role, const QString& text, const Lines& lines = {},
                         std::optional<TestId> killer = {}) {
        rows.push_back({game, int(rows.size()), role, linesToStore(lines), idOrNull(killer), text});
    };
    add("task", assignment.task);
    add("explanation", assignment.explanation);
    for (const QString& hint : assignment.hints)
        add("hint", hint);
    for (const GivenMutant& mutant : assignment.mutants)
        add("mutant", mutant.source, mutant.lines, mutant.killer);
    for (const GivenTest& test : assignment.tests)
        add("test", test.source, test.lines);
    for (const auto& [language, texts] : assignment.translations) {
        add("title." + language, texts.title);
        add("task." + language, texts.task);
        add("explanation." + language, texts.explanation);
        for (const QString& hint : texts.hints)
            add("hint." + language, hint);
    }
    transaction.insert("given (game, position, role, lines, killer, text)", rows);
}

Setup readSetup(Transaction& transaction, int game) {
    Setup setup;
    Options& options = setup.options;
    transaction.select("SELECT * FROM games WHERE id = ?", {game}, [&](const Row& row) {
        setup.subject.package = row.value("package").toString();
        setup.subject.name = row.value("class").toString();
        setup.subject.java = storedInt(row.value("java"), 0);
        options.mode = storedEnum<Mode>(row.value("mode"));
        options.rules = storedEnum<RuleLevel>(row.value("rules"));
        options.visibility = storedEnum<Visibility>(row.value("visibility"));
        options.rounds = storedInt(row.value("rounds"), 0);
        if (!row.isNull("time_limit"))
            options.timeLimit = Millis(row.value("time_limit").toLongLong());
        options.witnessRequired = row.value("witness_required").toBool();
        options.testLimits = {storedInt(row.value("assertions"), 0), storedInt(row.value("calls"), 0), {}};
        for (const QString& library : storedWords(row.value("libraries")))
            options.testLimits.libraries.push_back(storedEnum<Library>(library));
        options.seed = row.value("seed").toUInt();
        options.opponent = storedEnum<Strength>(row.value("opponent"));
        options.hotSeatHints = row.value("hot_seat_hints").toBool();
        options.noHints = row.value("no_hints").toBool();
        options.liveMutantLimit = storedInt(row.value("live_mutant_limit"), 1);
        options.claimAfter = storedInt(row.value("claim_after"), 0);
        setup.assignment.exercise = row.value("exercise").toString();
        setup.assignment.title = row.value("title").toString();
    });
    setup.players.clear();
    transaction.select(
        "SELECT id, side, kind, name FROM players WHERE game = ? ORDER BY id", {game}, [&](const Row& row) {
            setup.players.push_back({required(storedId<PlayerId>(row.value(0))), storedEnum<Side>(row.value(1)),
                                     storedEnum<PlayerKind>(row.value(2)), row.value(3).toString()});
        });
    expectOfRows(!isPuzzle(options.mode) && playersFitMode(setup));
    return setup;
}

Move& moveOf(const Row& row, std::vector<Move>& moves) {
    const int index = storedInt(row.value(0), 0);
    expectOfRows(index < std::ssize(moves));
    return moves[index];
}

std::vector<Move> readMoves(Transaction& transaction, int game) {
    std::vector<Move> moves;
    transaction.select("SELECT move, kind, mutant, side, player, clock, lines FROM moves WHERE game = ? ORDER BY move",
                       {game}, [&](const Row& row) {
                           expectOfRows(storedInt(row.value(0), 0) == std::ssize(moves));
                           Move& move = moves.emplace_back();
                           move.request.kind = storedEnum<MoveKind>(row.value(1));
                           move.request.mutant = storedId<MutantId>(row.value(2));
                           move.side = storedEnum<Side>(row.value(3));
                           move.request.player = storedId<PlayerId>(row.value(4)).value_or(PlayerId{});
                           move.clock = Millis(row.value(5).toLongLong());
                           move.findings.lines = storedLines(row.value(6));
                       });
    transaction.select("SELECT move, mutant, test, outcome, executed, failure FROM verdicts WHERE game = ? "
                       "ORDER BY move, position",
                       {game}, [&](const Row& row) {
                           moveOf(row, moves)
                               .findings.verdicts.push_back({required(storedId<MutantId>(row.value(1))),
                                                             required(storedId<TestId>(row.value(2))),
                                                             storedEnum<Outcome>(row.value(3)), row.value(4).toBool(),
                                                             row.value(5).toString()});
                       });
    transaction.select("SELECT move, award, side, points, mutant, test, player FROM ledger WHERE game = ? "
                       "ORDER BY move, position",
                       {game}, [&](const Row& row) {
                           moveOf(row, moves)
                               .ledger.push_back(
                                   {storedEnum<Award>(row.value(1)),
                                    row.isNull(2) ? std::nullopt : std::optional(storedEnum<Side>(row.value(2))),
                                    storedInt(row.value(3), -std::numeric_limits<int>::max()),
                                    required(storedId<MutantId>(row.value(4))), storedId<TestId>(row.value(5)),
                                    storedId<PlayerId>(row.value(6))});
                       });
    return moves;
}

void readSources(Transaction& transaction, int game, Subject& subject, std::vector<Move>& moves) {
    std::vector<SourceFile> files;
    transaction.select("SELECT position, path, text FROM files WHERE game = ? ORDER BY position", {game},
                       [&](const Row& row) {
                           expectOfRows(storedInt(row.value(0), 0) == std::ssize(files));
                           files.push_back({row.value(1).toString(), row.value(2).toString()});
                       });
    expectOfRows(!files.empty());
    subject.source = files.front().text;
    subject.helpers.assign(files.begin() + 1, files.end());

    std::size_t submissions = 0;
    transaction.select("SELECT move, source, witness, model, request FROM submissions WHERE game = ?", {game},
                       [&](const Row& row) {
                           Request& request = moveOf(row, moves).request;
                           request.source = row.value(1).toString();
                           request.witness = row.value(2).toString();
                           request.model = row.value(3).toString();
                           request.id = row.value(4).toString();
                           ++submissions;
                       });
    expectOfRows(submissions == moves.size());
}

/// Checks what `Game` and every reader of a state rely on. The rules are not checked: they may have changed since.
void checkStoredMove(const GameState& before, const Move& move) {
    const Request& request = move.request;
    const auto isMutant = [&](MutantId id) {
        return before.has(id) || (request.kind == MoveKind::Attack && id == before.nextMutant());
    };
    const auto isTest = [&](TestId id) {
        return number(id) <= std::ssize(before.tests) + (request.kind == MoveKind::Defend ? 1 : 0);
    };
    const bool byTheRules =
        request.kind == MoveKind::TimeUp || (request.kind == MoveKind::Claim && request.player == PlayerId{});
    expectOfRows(!before.isOver() && (byTheRules || before.has(request.player)));
    expectOfRows(request.mutant ? isMutant(*request.mutant) : !namesMutant(request.kind));
    expectOfRows(request.kind != MoveKind::Attack || request.mutant == before.nextMutant());
    for (const Verdict& verdict : move.findings.verdicts)
        expectOfRows(isMutant(verdict.mutant) && isTest(verdict.test));

    // The limit is far more than a game can score, and far from an overflow.
    qlonglong mostPoints = std::abs(before.score.attacker) + std::abs(before.score.defender);
    for (const LedgerLine& line : move.ledger) {
        const bool goesToTest =
            line.award == Award::Kill || line.award == Award::Untouched || line.award == Award::KilledOnArrival;
        expectOfRows(isMutant(line.mutant) && (line.test ? isTest(*line.test) : !goesToTest));
        expectOfRows(line.player
                         ? before.has(*line.player) && line.side &&
                               (before.options.mode == Mode::Melee || before.player(*line.player).side == line.side)
                         : !line.side);
        mostPoints += std::abs(line.points);
    }
    expectOfRows(mostPoints < 100'000'000);
}

template <typename Read>
auto readOrReport(Transaction& transaction, GameId id, const Read& read) {
    try {
        return read();
    } catch (const BadRows&) {
        throw CorruptRows(Tr::tr("Game %1 in the database %2 is damaged, and was left as it is. The other games can "
                                 "still be played. Restore the file from a backup, or delete this game.")
                              .arg(QString::number(number(id)), transaction.path()));
    }
}

} // namespace

void savePlayerRows(Transaction& transaction, GameId id, const std::vector<Player>& players) {
    const auto rowOf = [id](const Player& player) {
        return QVariantList{number(id), number(player.id), nameOf(player.side), nameOf(player.kind), player.name};
    };
    transaction.insert("players (game, id, side, kind, name)", transformed(players, rowOf),
                       "ON CONFLICT DO UPDATE SET name = excluded.name");
}

GameId insertSetup(Transaction& transaction, ProfileId profile, const Setup& setup) {
    const auto& [subject, options, assignment, players] = setup;
    invariant(playersFitMode(setup), "The players fit the mode.");
    QStringList libraries;
    for (const Library library : options.testLimits.libraries)
        libraries << nameOf(library);
    transaction.run(
        "INSERT INTO games (package, class, mode, rules, visibility, rounds, time_limit, witness_required, "
        "assertions, calls, libraries, seed, opponent, hot_seat_hints, no_hints, exercise, title, last_played, "
        "profile, java, live_mutant_limit, claim_after, uid) "
        "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, lower(hex(randomblob(16))))",
        {subject.package,
         subject.name,
         nameOf(options.mode),
         nameOf(options.rules),
         nameOf(options.visibility),
         options.rounds,
         options.timeLimit ? QVariant(qlonglong(options.timeLimit->count())) : QVariant(),
         int(options.witnessRequired),
         options.testLimits.assertions,
         options.testLimits.calls,
         libraries.join(' '),
         qlonglong(options.seed),
         nameOf(options.opponent),
         int(options.hotSeatHints),
         int(options.noHints),
         assignment.exercise,
         assignment.title,
         QDateTime::currentMSecsSinceEpoch(),
         number(profile),
         subject.java,
         options.liveMutantLimit,
         options.claimAfter});
    const int game = transaction.run("SELECT last_insert_rowid()").toInt();

    savePlayerRows(transaction, GameId{game}, players);
    std::vector<QVariantList> files{{game, 0, subject.pathOf(subject.name), subject.source}};
    for (const SourceFile& helper : subject.helpers)
        files.push_back({game, int(files.size()), helper.path, helper.text});
    transaction.insert("files (game, position, path, text)", files);
    if (assignment != Assignment{})
        insertGiven(transaction, game, assignment);
    return GameId{game};
}

void insertMove(Transaction& transaction, GameId id, std::size_t index, const Move& move) {
    const int game = number(id);
    const int at = static_cast<int>(index);
    transaction.insert("moves (game, move, kind, mutant, side, player, clock, lines)",
                       {{game, at, nameOf(move.request.kind), idOrNull(move.request.mutant), nameOf(move.side),
                         move.request.player == PlayerId{} ? QVariant() : number(move.request.player),
                         qlonglong(move.clock.count()), linesToStore(move.findings.lines)}});
    transaction.insert("submissions (game, move, source, witness, model, request)",
                       {{game, at, move.request.source, move.request.witness, move.request.model, move.request.id}});

    std::vector<QVariantList> rows;
    for (const Verdict& verdict : move.findings.verdicts)
        rows.push_back({game, at, int(rows.size()), number(verdict.mutant), number(verdict.test),
                        nameOf(verdict.outcome), int(verdict.executed), verdict.failure});
    transaction.insert("verdicts (game, move, position, mutant, test, outcome, executed, failure)", rows);
    rows.clear();
    for (const LedgerLine& line : move.ledger)
        rows.push_back({game, at, int(rows.size()), nameOf(line.award),
                        line.side ? QVariant(nameOf(*line.side)) : QVariant(), line.points, number(line.mutant),
                        idOrNull(line.test), idOrNull(line.player)});
    transaction.insert("ledger (game, move, position, award, side, points, mutant, test, player)", rows);
}

Game readGame(Transaction& transaction, GameId id, Sources sources) {
    return readOrReport(transaction, id, [&] {
        Setup setup = readSetup(transaction, number(id));
        readGiven(transaction, number(id), sources, setup.assignment);
        std::vector<Move> moves = readMoves(transaction, number(id));
        if (sources == Sources::Read)
            readSources(transaction, number(id), setup.subject, moves);
        Game game(std::move(setup));
        for (const Move& move : moves) {
            checkStoredMove(game.state(), move);
            game.apply(move);
        }
        return game;
    });
}

Setup readOutline(Transaction& transaction, GameId id) {
    return readOrReport(transaction, id, [&] {
        Setup setup = readSetup(transaction, number(id));
        readGiven(transaction, number(id), Sources::Skip, setup.assignment);
        return setup;
    });
}

} // namespace duel
