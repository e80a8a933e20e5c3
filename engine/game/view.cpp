#include "engine/game/view.h"

#include "engine/base/invariant.h"
#include "engine/game/rule_sets/rule_set.h"

#include <set>

namespace duel {
namespace {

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

ViewChange partOf(const GameRecord& game, std::size_t firstMove, const std::set<MutantId>& mutants,
                  const std::set<TestId>& tests) {
    ViewChange change{firstMove, {game.moves.begin() + qsizetype(firstMove), game.moves.end()}, {}, {}, game};
    for (const MutantId id : mutants)
        change.mutants.push_back(game.mutant(id));
    for (const TestId id : tests)
        change.tests.push_back(game.test(id));
    return change;
}

ViewChange allOf(const GameRecord& game) {
    return partOf(game, 0, idsOf(game.mutants), idsOf(game.tests));
}

ViewChange changedPart(const GameRecord& game, std::size_t known) {
    invariant(known <= game.moves.size(), "A view is not ahead of its game.");
    if (game.isOver() && known < game.moves.size())
        return allOf(game);
    std::set<MutantId> mutants;
    std::set<TestId> tests;
    int newest = number(game.nextTest());
    for (std::size_t index = known; index < game.moves.size(); ++index) {
        const Move& move = game.moves[index];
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
    return partOf(game, known, mutants, tests);
}

/// The one place where texts are hidden.
ViewChange seenPart(const GameState& state, std::optional<PlayerId> viewer, ViewChange change, bool seesAll) {
    const std::optional<Side> side = viewer ? std::optional(state.player(*viewer).side) : std::nullopt;
    const bool reveals = !state.options.keepsSecrets;
    const Sight sight = seesAll ? Sight{true, true, true} : ruleSetOf(state.options.mode).sightOf(state.options, side);
    const auto hideUnless = [](bool isSeen, QString& text) {
        if (!isSeen)
            text.clear();
    };

    change.explanation = state.isOver() ? state.assignment.explanation : QString();
    for (Move& move : change.moves) {
        hideUnless(move.request.kind == MoveKind::Hint && (move.side == side || seesAll), move.request.source);
        move.request.witness.clear();
        move.request.model.clear();
        move.request.id.clear();
        move.findings.witness.clear();
        for (Verdict& verdict : move.findings.verdicts)
            hideUnless(sight.tests || state.test(verdict.test).player == viewer, verdict.failure);
    }
    for (Mutant& mutant : change.mutants) {
        const bool isSeen = sight.mutants || mutant.player == viewer || (reveals && !mutant.isLive());
        hideUnless(isSeen, mutant.source);
        // A model's mutant is never equivalent, so its origin would help with a claim.
        hideUnless(isSeen, mutant.model);
        hideUnless(sight.witnesses || mutant.player == viewer, mutant.witness);
    }
    for (Test& test : change.tests)
        hideUnless(sight.tests || test.player == viewer, test.source);
    return change;
}

bool isRevealed(const GameState& state) {
    return state.isOver() && !state.options.keepsSecrets;
}

GameView viewWith(const GameState& state, std::optional<PlayerId> viewer, bool seesAll) {
    const Assignment& assignment = state.assignment;
    GameView view{{{}, state.subject, state.options, state.players},
                  viewer,
                  {assignment.exercise, assignment.title, assignment.task, assignment.hints}};
    view.apply(seenPart(state, viewer, allOf(state), seesAll));
    return view;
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
    if (!change.players.empty())
        players = change.players;
    if (viewer && isRoomGame(options.mode) && player(*viewer).kind == PlayerKind::Remote)
        players[number(*viewer) - 1].kind = PlayerKind::Person;
}

GameView viewOf(const GameState& state, std::optional<PlayerId> viewer) {
    return viewWith(state, viewer, isRevealed(state));
}

GameView wholeViewOf(const GameState& state) {
    return viewWith(state, std::nullopt, true);
}

ViewChange changeOf(const GameState& state, std::optional<PlayerId> viewer, std::size_t known) {
    return seenPart(state, viewer, changedPart(state, known), isRevealed(state));
}

ViewChange changeOf(const GameView& later, std::size_t known) {
    ViewChange change = changedPart(later, known);
    change.explanation = later.assignment.explanation;
    change.players = later.players;
    return change;
}

} // namespace duel
