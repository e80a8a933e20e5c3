#include "engine/base/tr.h"
#include "engine/game/option_limits.h"
#include "engine/game/rule_sets/rule_set.h"
#include "engine/game/wording.h"

namespace duel {
namespace {

/// Why a player may not plant a mutant now, or nothing.
QString noAttack(const GameState& state, PlayerId player) {
    int live = 0;
    for (const Mutant& mutant : state.mutants) {
        if (mutant.player == player && mutant.state == MutantState::Claimed)
            return Tr::tr("Answer the claim on your mutant %1 before you plant another.").arg(number(mutant.id));
        live += mutant.player == player && mutant.isLive() ? 1 : 0;
    }
    if (live < state.options.liveMutantLimit)
        return {};
    return Tr::tr("You have %n live mutant(s), which is the most that this game allows. Plant the next when one is "
                  "killed or settled.",
                  nullptr, live);
}

bool isExecutedByTeamOf(const GameState& state, PlayerId player, MutantId mutant) {
    return std::ranges::any_of(state.moves, [&](const Move& move) {
        return (move.request.kind == MoveKind::Defend || move.request.mutant == mutant) &&
               std::ranges::any_of(move.findings.verdicts, [&](const Verdict& verdict) {
                   const Test& test = state.test(verdict.test);
                   return verdict.mutant == mutant && verdict.executed &&
                          (test.given || state.areTeammates(test.player, player));
               });
    });
}

/// Why a player may not claim a mutant, or answer for it, or nothing. `Game` checks the mutant's state.
QString noMoveOn(const GameState& state, const Request& request, const Mutant& mutant) {
    if (mutant.given || !mutant.isLive())
        return {};
    if (request.kind == MoveKind::Claim && mutant.player == request.player)
        return Tr::tr("You cannot claim your own mutant.");
    if (request.kind == MoveKind::Claim)
        return isExecutedByTeamOf(state, request.player, mutant.id)
                   ? QString()
                   : Tr::tr("A claim needs a test that executes mutant %1. Send one first.").arg(number(mutant.id));
    if (state.answersFor(request.player, mutant))
        return {};
    return Tr::tr("%1 planted mutant %2, and answers for it.")
        .arg(playerName(state.player(mutant.player)), QString::number(number(mutant.id)));
}

/// Attackers against defenders, all at once. The room says when time is up.
class TeamRules : public RuleSet {
protected:
    void advance(GameState& state, const Move& move) const override {
        if (state.phase == Phase::Free && move.request.kind != MoveKind::TimeUp)
            return;
        std::map<PlayerId, int> claims;
        int most = 0;
        for (const MutantId claim : state.openClaims())
            most = std::max(most, ++claims[state.mutant(claim).player]);
        if (claims.empty())
            return finish(state, Ending::TimeUp);
        // The authors answer side by side.
        if (std::exchange(state.phase, Phase::LastAnswer) == Phase::Free)
            state.deadline = move.clock + most * lastAnswerTime;
    }

private:
    std::optional<Rejection> refusal(const GameState& state, const Request& request) const override {
        const QString why = whyNot(state, request);
        return why.isEmpty() ? std::nullopt : std::optional(notAllowed(why));
    }

    static QString whyNot(const GameState& state, const Request& request) {
        const MoveKind kind = request.kind;
        if (kind == MoveKind::Pass || kind == MoveKind::End)
            return Tr::tr("A room's game has no turns to pass, and only the teacher or the clock ends it.");
        if (state.options.mode == Mode::Teams && sideThatMakes(kind) != state.player(request.player).side)
            return Tr::tr("This move is the other side's.");
        if (state.phase == Phase::LastAnswer && kind != MoveKind::Accept && kind != MoveKind::Prove)
            return Tr::tr("Time is up. Only open claims may still be answered.");
        if (namesMutant(kind))
            return kind != MoveKind::Hint && state.has(request.mutant.value())
                       ? noMoveOn(state, request, state.mutant(*request.mutant))
                       : QString();
        if ((kind == MoveKind::Attack
                 ? std::ranges::count(state.mutants, request.player, &Mutant::player)
                 : std::ranges::count(state.tests, request.player, &Test::player)) >= maxPiecesOfAPlayer)
            return Tr::tr("A player may send at most %1 mutants and as many tests in one game.")
                .arg(maxPiecesOfAPlayer);
        return kind == MoveKind::Attack ? noAttack(state, request.player) : QString();
    }

    /// Claims that are open when time runs out get the last answer.
    std::vector<LedgerLine> ledgerFor(const GameRecord& before, const Move& move) const override {
        if (move.request.kind == MoveKind::TimeUp && before.phase == Phase::Free)
            return {};
        return RuleSet::ledgerFor(before, move);
    }

    std::optional<Request> dueMove(const GameState& state) const override {
        if (state.options.claimAfter == 0 || state.phase != Phase::Free)
            return std::nullopt;
        std::vector<int> passed(state.mutants.size() + 1);
        for (const Move& move : state.moves)
            if (move.request.kind == MoveKind::Defend)
                for (const Verdict& verdict : move.findings.verdicts)
                    passed[number(verdict.mutant)] += verdict.executed && verdict.outcome == Outcome::Survived ? 1 : 0;
        for (const Mutant& mutant : state.mutants)
            if (mutant.state == MutantState::Alive && !mutant.given &&
                passed[number(mutant.id)] >= state.options.claimAfter)
                return Request{.kind = MoveKind::Claim, .mutant = mutant.id};
        return std::nullopt;
    }
};

/// The same, but everybody attacks and defends, alone.
class MeleeRules : public TeamRules {
    void advance(GameState& state, const Move& move) const override {
        TeamRules::advance(state, move);
        state.winner.reset();
    }

    bool meets(PlayerId testsAuthor, PlayerId mutantsAuthor) const override { return testsAuthor != mutantsAuthor; }

    Sight sightOf(const Options& options, std::optional<Side> /*side*/) const override {
        return RuleSet::sightOf(options, std::nullopt);
    }
};

} // namespace

const RuleSet& teamRules() {
    static const TeamRules rules;
    return rules;
}

const RuleSet& meleeRules() {
    static const MeleeRules rules;
    return rules;
}

} // namespace duel
