#include "engine/debrief/replay.h"

#include "engine/game/game.h"

namespace duel {

GameState stateAfter(const GameState& game, std::size_t moves) {
    Game replayed(game.setup());
    for (std::size_t index = 0; index < moves; ++index)
        replayed.apply(game.moves.at(index));
    return replayed.state();
}

std::optional<std::size_t> turningPointOf(const GameState& game) {
    if (!game.winner || game.ending == Ending::Resigned)
        return std::nullopt;
    std::vector<Score> scores = scoresOf(game);
    const auto trails = [&](Score score) { return score.of(*game.winner) < score.of(opposite(*game.winner)); };
    if (std::ranges::none_of(scores, trails))
        return std::nullopt;
    std::size_t moves = game.moves.size();
    while (moves > 0 && scores[moves - 1].of(*game.winner) > scores[moves - 1].of(opposite(*game.winner)))
        --moves;
    return moves;
}

int chartTopFor(const std::vector<Score>& scores) {
    int most = 1;
    for (const Score& score : scores)
        most = std::max({most, score.attacker, score.defender});
    const int step = (most - 1) / chartSteps + 1;
    return chartSteps * (step <= 5 ? step : (step + 4) / 5 * 5);
}

} // namespace duel
