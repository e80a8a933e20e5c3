#include "engine/profile/ladder.h"

#include "engine/game/daily.h"

namespace duel {

Options optionsOf(const LadderStep& step, quint32 seed) {
    return {.mode = step.mode, .seed = seed, .opponent = step.strength};
}

SoloResult resultOf(const GameSummary& game) {
    const Side computer = computerSide(game.options.mode).value();
    Score score = game.score;
    return {score.of(opposite(computer)), score.of(computer), game.winner == opposite(computer)};
}

std::optional<SoloResult> bestResult(const std::vector<GameSummary>& games, const LadderStep& step) {
    const auto rank = [](const SoloResult& result) { return std::pair(result.won, result.own - result.other); };
    std::optional<SoloResult> best;
    for (const GameSummary& game : games)
        if (game.phase == Phase::Over && game.className == step.className && game.exercise.isEmpty() &&
            game.options == optionsOf(step, game.options.seed) && (!best || rank(resultOf(game)) > rank(*best)))
            best = resultOf(game);
    return best;
}

std::optional<LadderStep> nextStep(const std::vector<GameSummary>& games, const QStringList& classes, Mode mode) {
    for (const Strength strength : {Strength::Easy, Strength::Normal, Strength::Hard})
        for (const QString& name : classes)
            if (const LadderStep step{name, mode, strength}; !bestResult(games, step).value_or(SoloResult()).won)
                return step;
    return std::nullopt;
}

std::optional<GameSummary> dailyGame(const std::vector<GameSummary>& games, QDate day, const QStringList& classes) {
    const Options options = dailyOptions(day);
    const QString name = dailyClass(day, classes);
    std::optional<GameSummary> first;
    for (const GameSummary& game : games)
        if (game.options == options && game.className == name && (!first || game.id < first->id))
            first = game;
    return first;
}

} // namespace duel
