#include "engine/match/killable.h"

#include "engine/base/tr.h"
#include "engine/game/rule_sets/rule_set.h"
#include "engine/referee/referee.h"

namespace duel {

std::optional<Rejection> checkKillable(Judge& judge, const GameRecord& game, const Request& request, Findings& findings,
                                       const std::stop_token& stop) {
    if (request.kind != MoveKind::Attack || !request.witness.isEmpty() ||
        std::ranges::any_of(findings.verdicts, kills, &Verdict::outcome))
        return std::nullopt;
    const JudgeContext context = judge.context(game, stop);
    if (ruleSetOf(game.options.mode).needsKillableMutants()) {
        const Decision decision = referee(context, request.source);
        findings.witness = decision.test;
        if (decision.ruling == Ruling::Equivalent)
            findings.equivalence = decision.reason;
        if (decision.ruling != Ruling::Undecided)
            return std::nullopt;
        return Rejection{
            Reason::NotKillable,
            Tr::tr("Your mutant survives the tests, but it counts only if it can be killed, and the referee "
                   "found no test that kills it. Send it again with a test of your own that does, or make "
                   "another change."),
            {},
            true};
    }
    if (!context.subject.isNondeterministic() ||
        findKillingTest(context, judge.compiled(context, Mutant{.id = game.nextMutant(), .source = request.source}),
                        {.effort = fullEffort / 2, .limits = game.options.limitsInPlay()})
            .found)
        return std::nullopt;
    return Rejection{Reason::Rule,
                     Tr::tr("This class uses the clock or unseeded randomness, so a mutant counts only if a test can "
                            "kill it every time. The referee found none. Send the mutant with a witness, which is a "
                            "test that kills it, or make another change."),
                     {},
                     true};
}

} // namespace duel
