#include "engine/store/standings.h"

#include "engine/store/game_rows.h"

namespace duel {
namespace {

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

} // namespace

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

void keepStanding(Transaction& transaction, const GameSummary& game, std::size_t moves) {
    transaction.run(
        "INSERT OR REPLACE INTO standings (game, moves, phase, round, attacker, defender, winner, mutants, killed) "
        "SELECT id, ?, ?, ?, ?, ?, ?, ?, ? FROM games WHERE id = ?",
        {qlonglong(moves), nameOf(game.phase), game.round, game.score.attacker, game.score.defender,
         game.winner ? nameOf(*game.winner) : QString(), game.mutants, game.killed, number(game.id)});
}

} // namespace duel
