#include "engine/store/game_store.h"

#include "engine/base/tr.h"
#include "engine/store/game_rows.h"

namespace duel {
namespace {

using Access = Transaction::Access;

void requireGame(Transaction& transaction, GameId id) {
    if (transaction.run("SELECT count(*) FROM games WHERE id = ?", {number(id)}).toInt() == 0)
        throw InputError(Tr::tr("There is no game %1.").arg(number(id)));
}

Millis storedClock(Transaction& transaction, GameId id) {
    requireGame(transaction, id);
    return Millis(transaction.run("SELECT clock FROM games WHERE id = ?", {number(id)}).toLongLong());
}

std::size_t storedMoves(Transaction& transaction, GameId id) {
    return transaction.run("SELECT count(*) FROM moves WHERE game = ?", {number(id)}).toULongLong();
}

// Where each game stands, kept beside its moves so that a list of games need not replay them. Moves are only ever
// added, so a standing holds for as long as their number stays.

bool readKeptStanding(Transaction& transaction, GameSummary& game) {
    std::optional<Phase> phase;
    transaction.select("SELECT phase, round, attacker, defender, winner, mutants, killed FROM standings "
                       "WHERE game = ? AND moves = (SELECT count(*) FROM moves WHERE game = ?)",
                       {number(game.id), number(game.id)}, [&](const Transaction::Row& row) {
                           phase = fromName<Phase>(row.value(0).toString());
                           game.round = row.value(1).toInt();
                           game.score = {row.value(2).toInt(), row.value(3).toInt()};
                           game.winner = fromName<Side>(row.value(4).toString());
                           game.mutants = row.value(5).toInt();
                           game.killed = row.value(6).toInt();
                       });
    game.phase = phase.value_or(Phase::Free);
    game.turn = Standing{.phase = game.phase}.turn();
    return phase.has_value();
}

/// Fills in how a game of which only the number is known stands. Returns the number of its moves if it had to be
/// replayed for that. Throws `CorruptRows`.
std::optional<std::size_t> readStanding(Transaction& transaction, GameSummary& game) {
    const Setup outline = readOutline(transaction, game.id);
    game.options = outline.options;
    game.players = outline.players;
    game.title = outline.assignment.title;
    if (readKeptStanding(transaction, game))
        return std::nullopt;
    const Game replayed = readGame(transaction, game.id, Sources::Skip);
    const GameState& state = replayed.state();
    game.score = state.score;
    game.phase = state.phase;
    game.round = state.round;
    game.turn = state.turn();
    game.winner = state.winner;
    game.mutants = static_cast<int>(state.mutants.size());
    game.killed = static_cast<int>(std::ranges::count(state.mutants, MutantState::Killed, &Mutant::state));
    return state.moves.size();
}

/// Does nothing if the game has been deleted meanwhile.
void keepStanding(Transaction& transaction, const GameSummary& game, std::size_t moves) {
    transaction.run(
        "INSERT OR REPLACE INTO standings (game, moves, phase, round, attacker, defender, winner, mutants, killed) "
        "SELECT id, ?, ?, ?, ?, ?, ?, ?, ? FROM games WHERE id = ?",
        {qlonglong(moves), nameOf(game.phase), game.round, game.score.attacker, game.score.defender,
         game.winner ? nameOf(*game.winner) : QString(), game.mutants, game.killed, number(game.id)});
}

} // namespace

GameStore::GameStore(QString folder) : folder_(std::move(folder)) {}

void GameStore::checkOnce(Transaction& transaction) {
    if (!checked_)
        transaction.checkIntegrity();
    checked_ = true;
}

GameId GameStore::create(const Setup& setup) {
    Transaction transaction(folder_, Access::Write);
    checkOnce(transaction);
    return transaction.committed(insertSetup(transaction, profile_.in(transaction).id, setup));
}

GameId GameStore::keep(const QString& uid, const Setup& setup, const std::vector<Move>& moves) {
    Transaction transaction(folder_, Access::Write);
    checkOnce(transaction);
    const ProfileId profile = profile_.in(transaction).id;
    if (const QVariant kept =
            transaction.run("SELECT id FROM games WHERE profile = ? AND uid = ?", {number(profile), uid});
        kept.isValid())
        return GameId{kept.toInt()};
    const GameId id = insertSetup(transaction, profile, setup);
    transaction.run("UPDATE games SET uid = ? WHERE id = ?", {uid, number(id)});
    for (std::size_t index = 0; index < moves.size(); ++index)
        insertMove(transaction, id, index, moves[index]);
    if (!readGame(transaction, id, Sources::Read).state().isOver())
        throw CorruptRows(Tr::tr("The host sent a game that makes no sense."));
    return transaction.committed(id);
}

void GameStore::savePlayers(GameId id, const std::vector<Player>& players) {
    Transaction transaction(folder_, Access::Write);
    checkOnce(transaction);
    savePlayerRows(transaction, id, players);
    transaction.commit();
}

Profile GameStore::profile() {
    Transaction transaction(folder_, Access::Read);
    return transaction.committed(profile_.in(transaction));
}

void GameStore::rename(GameId id, const QString& name) {
    Transaction transaction(folder_, Access::Write);
    checkOnce(transaction);
    requireGame(transaction, id);
    transaction.run("UPDATE games SET name = ? WHERE id = ?", {tidiedName(name), number(id)});
    transaction.commit();
}

void GameStore::remove(GameId id) {
    Transaction transaction(folder_, Access::Write);
    checkOnce(transaction);
    requireGame(transaction, id);
    transaction.run("PRAGMA secure_delete = ON");
    transaction.run("DELETE FROM games WHERE id = ?", {number(id)});
    transaction.commit();
}

std::vector<GameSummary> GameStore::list() {
    Transaction transaction(folder_, Access::Read);
    std::vector<GameSummary> games;
    transaction.select("SELECT id, class, last_played, exercise, title, name FROM games WHERE profile = ? "
                       "ORDER BY last_played DESC, id DESC",
                       {number(profile_.in(transaction).id)}, [&](const Transaction::Row& row) {
                           games.push_back({.id = GameId{row.value(0).toInt()},
                                            .className = row.value(1).toString(),
                                            .lastPlayed = QDateTime::fromMSecsSinceEpoch(row.value(2).toLongLong()),
                                            .exercise = row.value(3).toString(),
                                            .title = row.value(4).toString(),
                                            .name = row.value(5).toString()});
                       });
    std::vector<std::pair<const GameSummary*, std::size_t>> replayed;
    for (GameSummary& game : games) {
        try {
            if (const std::optional<std::size_t> moves = readStanding(transaction, game))
                replayed.emplace_back(&game, *moves);
        } catch (const CorruptRows&) {
            game.damaged = true;
        }
    }
    transaction.commit();
    if (replayed.empty())
        return games;
    try {
        Transaction keeping(folder_, Access::Write);
        checkOnce(keeping);
        for (const auto& [game, moves] : replayed)
            keepStanding(keeping, *game, moves);
        keeping.commit();
    } catch (const EngineError&) {
        // The games can still be listed where nothing can be written; the next list only takes longer.
    }
    return games;
}

StoredGame GameStore::load(GameId id) {
    Transaction transaction(folder_, Access::Read);
    checkOnce(transaction);
    const Millis clock = storedClock(transaction, id);
    return transaction.committed(StoredGame{readGame(transaction, id, Sources::Read), clock});
}

std::size_t GameStore::moveCount(GameId id) {
    Transaction transaction(folder_, Access::Read);
    requireGame(transaction, id);
    return transaction.committed(storedMoves(transaction, id));
}

bool GameStore::append(GameId id, std::size_t index, const Move& move) {
    Transaction transaction(folder_, Access::Write);
    checkOnce(transaction);
    const Millis clock = std::max(storedClock(transaction, id), move.clock);
    if (storedMoves(transaction, id) != index)
        return false;
    insertMove(transaction, id, index, move);
    transaction.run("UPDATE games SET clock = ?, last_played = ? WHERE id = ?",
                    {qlonglong(clock.count()), QDateTime::currentMSecsSinceEpoch(), number(id)});
    transaction.commit();
    return true;
}

void GameStore::saveClock(GameId id, Millis clock) {
    Transaction transaction(folder_, Access::Write);
    checkOnce(transaction);
    if (clock > storedClock(transaction, id))
        transaction.run("UPDATE games SET clock = ? WHERE id = ?", {qlonglong(clock.count()), number(id)});
    transaction.commit();
}

Drafts GameStore::drafts(GameId id, PlayerId player) {
    Transaction transaction(folder_, Access::Read);
    requireGame(transaction, id);
    Drafts found;
    transaction.select("SELECT editor, text FROM drafts WHERE game = ? AND player = ?", {number(id), number(player)},
                       [&](const Transaction::Row& row) { found[row.value(0).toString()] = row.value(1).toString(); });
    return transaction.committed(found);
}

void GameStore::saveDraft(GameId id, PlayerId player, const QString& editor, const QString& text) {
    Transaction transaction(folder_, Access::Write);
    checkOnce(transaction);
    requireGame(transaction, id);
    transaction.run("DELETE FROM drafts WHERE game = ? AND player = ? AND editor = ?",
                    {number(id), number(player), editor});
    if (!text.isEmpty())
        transaction.insert("drafts (game, player, editor, text)", {{number(id), number(player), editor, text}});
    transaction.commit();
}

} // namespace duel
