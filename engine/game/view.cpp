#include "engine/game/view.h"

namespace duel {

GameState viewOf(GameState state, std::optional<Side> side) {
    if (state.isOver())
        return state;
    const bool open = state.setup.options.visibility == Visibility::Open;
    const bool seesMutants = open || side == Side::Attacker;
    const bool seesTests = open || side == Side::Defender;

    for (Mutant& mutant : state.mutants) {
        if (!seesMutants && mutant.isLive())
            mutant.source.clear();
        if (!seesMutants)
            mutant.proof.clear();
        if (side != Side::Attacker)
            mutant.witness.clear();
    }
    if (!seesTests)
        for (Test& test : state.tests)
            test.source.clear();

    Assignment& assignment = state.setup.assignment;
    assignment.explanation.clear();
    assignment.translations.clear();
    for (std::size_t index = 0; index < assignment.mutants.size(); ++index)
        assignment.mutants[index].source = state.mutants.at(index).source;
    for (std::size_t index = 0; index < assignment.tests.size(); ++index)
        assignment.tests[index].source = state.tests.at(index).source;

    for (Move& move : state.moves) {
        Request& request = move.request;
        if (request.kind == MoveKind::Attack) {
            request.source = state.mutant(request.mutant.value()).source;
            request.witness = state.mutant(request.mutant.value()).witness;
        } else if (request.kind == MoveKind::Hint) {
            if (move.side != side)
                request.source.clear();
        } else if (!(request.kind == MoveKind::Defend ? seesTests : seesMutants)) {
            request.source.clear();
        }
    }
    return state;
}

} // namespace duel
