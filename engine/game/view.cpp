#include "engine/game/view.h"

#include "engine/base/invariant.h"
#include "engine/game/rule_sets/rule_set.h"

#include <set>

namespace duel {
namespace {

/// The one place where texts are hidden.
ViewChange seenPart(const GameState& state, std::optional<PlayerId> viewer, std::size_t firstMove,
                    const std::set<MutantId>& mutants, const std::set<TestId>& tests) {
    const std::optional<Side> side = viewer ? std::optional(state.player(*viewer).side) : std::nullopt;
    const Sight sight =
        state.isOver() ? Sight{true, true, true} : ruleSetOf(state.options.mode).sightOf(state.options, side);
    const auto hideUnless = [](bool isSeen, QString& text) {
        if (!isSeen)
            text.clear();
    };

    ViewChange change{firstMove, {state.moves.begin() + qsizetype(firstMove), state.moves.end()},
                      {},        {},
                      state,     state.assignment.explanation};
    hideUnless(state.isOver(), change.explanation);
    for (Move& move : change.moves) {
        hideUnless(move.request.kind == MoveKind::Hint && (move.side == side || state.isOver()), move.request.source);
        move.request.witness.clear();
        move.request.model.clear();
        move.findings.witness.clear();
        for (Verdict& verdict : move.findings.verdicts)
            hideUnless(sight.tests, verdict.failure);
    }
    for (const MutantId id : mutants) {
        Mutant& mutant = change.mutants.emplace_back(state.mutant(id));
        hideUnless(sight.mutants || !mutant.isLive(), mutant.source);
        // A model's mutant is never equivalent, so its origin would help with a claim.
        hideUnless(sight.mutants || !mutant.isLive(), mutant.model);
        hideUnless(sight.witnesses, mutant.witness);
    }
    for (const TestId id : tests)
        hideUnless(sight.tests, change.tests.emplace_back(state.test(id)).source);
    return change;
}

template <typename Piece>
auto idsOf(const std::vector<Piece>& pieces) {
    std::set<decltype(Piece::id)> ids;
    for (const Piece& piece : pieces)
        ids.insert(ids.end(), piece.id);
    return ids;
}

template <typename Piece>
void replacePieces(std::vector<Piece>& pieces, const std::vector<Piece>& changed) {
    for (const Piece& piece : changed) {
        if (number(piece.id) == std::ssize(pieces) + 1)
            pieces.emplace_back();
        pieces.at(number(piece.id) - 1) = piece;
    }
}

} // namespace

void GameView::apply(const ViewChange& change) {
    invariant(change.firstMove <= moves.size(), "A view misses no move.");
    moves.resize(change.firstMove);
    moves.insert(moves.end(), change.moves.begin(), change.moves.end());
    replacePieces(mutants, change.mutants);
    replacePieces(tests, change.tests);
    static_cast<Standing&>(*this) = change.standing;
    assignment.explanation = change.explanation;
}

GameView viewOf(const GameState& state, std::optional<PlayerId> viewer) {
    const Assignment& assignment = state.assignment;
    GameView view{{{}, state.subject, state.options, state.players},
                  viewer,
                  {assignment.exercise, assignment.title, assignment.task, assignment.hints}};
    view.apply(seenPart(state, viewer, 0, idsOf(state.mutants), idsOf(state.tests)));
    return view;
}

ViewChange changeOf(const GameState& state, std::optional<PlayerId> viewer, std::size_t known) {
    invariant(known <= state.moves.size(), "A view is not ahead of its game.");
    if (state.isOver() && known < state.moves.size())
        return seenPart(state, viewer, 0, idsOf(state.mutants), idsOf(state.tests));
    std::set<MutantId> mutants;
    std::set<TestId> tests;
    int newest = number(state.nextTest());
    for (std::size_t index = known; index < state.moves.size(); ++index) {
        const Move& move = state.moves[index];
        if (move.request.mutant)
            mutants.insert(*move.request.mutant);
        if (move.request.kind == MoveKind::Defend)
            tests.insert(TestId{--newest});
        for (const LedgerLine& line : move.ledger)
            mutants.insert(line.mutant);
        for (const Verdict& verdict : move.findings.verdicts) {
            if (kills(verdict.outcome) || retiresTest(verdict.outcome)) {
                mutants.insert(verdict.mutant);
                tests.insert(verdict.test);
            }
        }
    }
    return seenPart(state, viewer, known, mutants, tests);
}

} // namespace duel
