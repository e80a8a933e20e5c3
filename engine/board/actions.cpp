#include "engine/board/actions.h"

#include "engine/base/enum_texts.h"
#include "engine/base/tr.h"
#include "engine/java/test_template.h"

namespace duel {

std::vector<MutantAction> actionsOn(const Mutant& mutant, const GameView& view, Side side) {
    const PlayerId player = view.viewer.value();
    const bool inRoom = isRoomGame(view.options.mode);
    const bool isClaimed = mutant.state == MutantState::Claimed;
    std::vector<MutantAction> actions;
    if (!mutant.source.isEmpty())
        actions.push_back(mutant.proof.isEmpty() ? MutantAction::ViewDiff : MutantAction::ViewProof);
    if (side == Side::Defender && mutant.isLive() && view.options.allowsHints() && !view.isOver())
        actions.push_back(MutantAction::Hint);
    if (side == Side::Defender && mutant.state == MutantState::Alive && !mutant.given && mutant.player != player &&
        !view.isOver())
        actions.push_back(MutantAction::ClaimEquivalent);
    if (isClaimed && (inRoom ? view.answersFor(player, mutant) : side == Side::Attacker))
        actions.push_back(MutantAction::Answer);
    return actions;
}

QString captionOf(MutantAction action) {
    using enum MutantAction;
    return textFor(action, {{ViewDiff, Tr::tr("View Diff")},
                            {ViewProof, Tr::tr("View Proof")},
                            {Hint, Tr::tr("Hint")},
                            {ClaimEquivalent, Tr::tr("Claim Equivalent")},
                            {MutantAction::Answer, Tr::tr("Answer")}});
}

std::vector<MutantId> claimsToAnswer(const GameView& view) {
    std::vector<MutantId> claims = view.openClaims();
    if (isRoomGame(view.options.mode))
        std::erase_if(claims, [&](MutantId id) { return !view.answersFor(view.viewer.value(), view.mutant(id)); });
    return claims;
}

std::optional<Confirmation> confirmationOf(const Request& move, const GameView& view) {
    const auto bare = [](const QString& text) { return text.simplified().remove(' '); };
    if (move.kind == MoveKind::Claim)
        return {{Tr::tr("Claim that no test can tell mutant %1 from the class? If the claim stands, it loses its "
                        "%n point(s) and you gain 1. If the attacker proves you wrong, the attacker gains 1.",
                        nullptr, view.mutant(move.mutant.value()).points)
                     .arg(number(*move.mutant)),
                 Tr::tr("Claim it")}};
    if (move.kind == MoveKind::Accept && !isPuzzle(view.options.mode))
        return {
            {Tr::tr("Accept that mutant %1 is equivalent, and give up its points?").arg(number(move.mutant.value())),
             Tr::tr("Accept the claim")}};
    if (move.kind == MoveKind::Accept && view.options.answerWithheld)
        return {{Tr::tr("Answer that the mutant is equivalent? You cannot change your answer."),
                 Tr::tr("Give this answer")}};
    if (move.kind == MoveKind::Pass && (view.phase == Phase::Answer || view.phase == Phase::LastAnswer))
        return {
            {Tr::tr("Passing accepts every open claim: those mutants lose their points."), Tr::tr("Accept them all")}};
    if (move.kind == MoveKind::Pass)
        return {
            {Tr::tr("End your turn without a move? Your text is kept for your next turn."), Tr::tr("Pass the turn")}};
    if ((move.kind == MoveKind::Defend || move.kind == MoveKind::Prove) &&
        bare(move.source) == bare(testTemplate(view.subject, view.options.testLimits).source))
        return {{Tr::tr("Your test is still empty, so it can kill nothing. Send it anyway?"), Tr::tr("Send it")}};
    return std::nullopt;
}

} // namespace duel
