#include "engine/game/move.h"

namespace duel {

std::vector<MutantId> killedBy(const Move& move) {
    if (move.request.kind == MoveKind::Prove)
        return {move.request.mutant.value()};
    std::vector<MutantId> killed;
    for (const Verdict& verdict : move.findings.verdicts)
        if (kills(verdict.outcome))
            killed.push_back(verdict.mutant);
    return killed;
}

} // namespace duel
