#include "engine/game/scoring.h"

#include <algorithm>

namespace duel {
namespace {

using Ledger = std::vector<LedgerLine>;

void scoreSurvival(Ledger& ledger, const Verdict& verdict) {
    if (verdict.outcome == Outcome::Survived && verdict.executed)
        ledger.push_back({Award::Survived, Side::Attacker, 1, verdict.mutant, verdict.test});
}

void scoreAttack(Ledger& ledger, MutantId mutant, const std::vector<Verdict>& verdicts) {
    const auto kill = std::ranges::find_if(verdicts, kills, &Verdict::outcome);
    if (kill != verdicts.end()) {
        ledger.push_back({Award::Untouched, Side::Defender, 1, mutant, kill->test});
        ledger.push_back({Award::KilledOnArrival, Side::Defender, 1, mutant, kill->test});
        return;
    }
    ledger.push_back({Award::Arrived, Side::Attacker, 1, mutant});
    for (const Verdict& verdict : verdicts)
        scoreSurvival(ledger, verdict);
}

void scoreDefence(Ledger& ledger, const Mutant& mutant, const Verdict& verdict) {
    scoreSurvival(ledger, verdict);
    if (!kills(verdict.outcome))
        return;
    ledger.push_back({Award::Kill, Side::Defender, mutant.points - mutant.waited, mutant.id, verdict.test});
    if (!mutant.touched)
        ledger.push_back({Award::Untouched, Side::Defender, 1, mutant.id, verdict.test});
}

/// Whether a move ends the defender's turn without meeting any live mutant.
bool letsMutantsWait(Phase phase, const Move& move) {
    const auto meets = [](const Verdict& verdict) { return verdict.executed || kills(verdict.outcome); };
    return phase == Phase::Defend && (move.request.kind == MoveKind::Defend || move.request.kind == MoveKind::Pass) &&
           std::ranges::none_of(move.findings.verdicts, meets);
}

void concede(Ledger& ledger, const Mutant& mutant) {
    ledger.push_back({Award::Forfeit, Side::Attacker, -mutant.points, mutant.id});
    ledger.push_back({Award::ClaimWon, Side::Defender, 1, mutant.id});
}

bool concedesEveryClaim(Phase phase, MoveKind kind) {
    if (kind == MoveKind::Pass)
        return phase == Phase::Answer || phase == Phase::LastAnswer;
    if (kind == MoveKind::TimeUp)
        return phase == Phase::Free || phase == Phase::LastAnswer;
    return kind == MoveKind::End;
}

/// Nobody, for a given mutant or test. The mutant or test that the move brings is not yet in the game.
std::optional<PlayerId> earnerOf(const GameRecord& before, const Move& move, const LedgerLine& line) {
    const auto authorOf = [](const auto& piece) { return piece.given ? std::nullopt : std::optional(piece.player); };
    if (line.award == Award::ClaimWon)
        return before.mutant(line.mutant).claimant;
    if (line.side == Side::Attacker && line.award != Award::Disproved && before.has(line.mutant))
        return authorOf(before.mutant(line.mutant));
    if (line.side == Side::Defender && line.test < before.nextTest())
        return authorOf(before.test(line.test.value()));
    return move.request.player;
}

} // namespace

std::vector<LedgerLine> ledgerFor(const GameRecord& before, const Move& move) {
    const Request& request = move.request;
    Ledger ledger;
    if (request.kind == MoveKind::Attack) {
        scoreAttack(ledger, request.mutant.value(), move.findings.verdicts);
    } else if (request.kind == MoveKind::Defend) {
        for (const Verdict& verdict : move.findings.verdicts)
            scoreDefence(ledger, before.mutant(verdict.mutant), verdict);
    } else if (request.kind == MoveKind::Prove) {
        ledger.push_back({Award::Disproved, Side::Attacker, 1, request.mutant.value()});
    } else if (request.kind == MoveKind::Accept) {
        concede(ledger, before.mutant(request.mutant.value()));
    } else if (concedesEveryClaim(before.phase, request.kind)) {
        for (const MutantId claim : before.openClaims())
            concede(ledger, before.mutant(claim));
    }
    if (letsMutantsWait(before.phase, move))
        for (const Mutant& mutant : before.mutants)
            if (mutant.isLive() && !mutant.given)
                ledger.push_back({Award::Waited, Side::Attacker, 1, mutant.id});
    for (LedgerLine& line : ledger) {
        line.player = earnerOf(before, move, line);
        if (!line.player)
            line.side.reset();
    }
    return ledger;
}

Tally& Tally::catchUp(const GameRecord& game) {
    for (; counted_ < game.moves.size(); ++counted_) {
        for (const LedgerLine& line : game.moves[counted_].ledger) {
            PlayerPoints& points = points_[line.player.value_or(PlayerId{})];
            const bool forClaim = line.award == Award::ClaimWon || line.award == Award::Disproved;
            (forClaim ? points.claims : line.side == Side::Attacker ? points.attack : points.defence) += line.points;
        }
    }
    return *this;
}

std::vector<Score> scoresOf(const GameRecord& game) {
    std::vector<Score> scores(1);
    for (const Move& move : game.moves) {
        Score score = scores.back();
        for (const LedgerLine& line : move.ledger)
            if (line.side)
                score.of(*line.side) += line.points;
        scores.push_back(score);
    }
    return scores;
}

} // namespace duel
