#include "engine/debrief/next_game.h"

#include "engine/base/markdown.h"
#include "engine/base/tr.h"

namespace duel {

Setup rematchOf(Setup setup) {
    if (const auto computer = computerSide(setup.options.mode))
        setup.options.mode = computer == Side::Attacker ? Mode::SoloAttack : Mode::SoloDefend;
    const TeamNames names = teamNamesOf(setup.players);
    setup.players = playersFor(setup.options.mode, {names.defenders, names.attackers});
    ++setup.options.seed;
    return setup;
}

std::optional<Setup> stepUpFrom(const GameState& game) {
    const Options& options = game.options;
    const std::optional<Side> computer = computerSide(options.mode);
    if (!computer || game.winner != opposite(*computer) || options.opponent == Strength::Hard ||
        !game.assignment.exercise.isEmpty())
        return std::nullopt;
    Setup setup = game.setup();
    setup.options.opponent = options.opponent == Strength::Easy ? Strength::Normal : Strength::Hard;
    ++setup.options.seed;
    return setup;
}

std::vector<MutantId> killableSurvivorsOf(const GameReview& review) {
    std::vector<MutantId> survivors;
    for (const Mutant& mutant : review.game.mutants) {
        const MutantReview* row = review.of(mutant.id);
        const Decision* decision = review.decisionOn(mutant.id);
        // A `reason` here means that a game would refuse the referee's killing test.
        const bool killable = mutant.state == MutantState::Proved ||
                              (decision && decision->ruling == Ruling::Different && decision->reason.isEmpty());
        if (killable && row && row->survival)
            survivors.push_back(mutant.id);
    }
    return survivors;
}

Setup gameOnSurvivorsOf(const GameReview& review) {
    const GameState& game = review.game;
    const Options& options = game.options;
    Assignment assignment{.title = Tr::tr("The survivors of %1").arg(game.subject.name),
                          .task = asMarkdown(Tr::tr("These mutants got past the tests of your last game, and each of "
                                                    "them can be killed. Kill them all, then end the game."))};
    for (const MutantId id : killableSurvivorsOf(review))
        assignment.mutants.push_back({game.mutant(id).source, game.mutant(id).lines});
    for (const Test& test : game.tests)
        assignment.tests.push_back({test.source, test.lines});
    return {game.subject,
            {.rules = options.rules, .testLimits = options.testLimits, .seed = options.seed + 1},
            std::move(assignment)};
}

} // namespace duel
