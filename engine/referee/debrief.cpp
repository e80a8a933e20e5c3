#include "engine/referee/debrief.h"

namespace duel {

std::vector<MutantId> Debrief::questions() const {
    std::vector<MutantId> open;
    for (const Mutant& mutant : game_.mutants)
        if (mutant.isLive() || mutant.state == MutantState::Equivalent)
            open.push_back(mutant.id);
    return open;
}

Decision Debrief::decide(MutantId mutant, const std::stop_token& stop) {
    const Mutant& asked = game_.mutant(mutant);
    if (!asked.witness.isEmpty())
        return {Ruling::Different, asked.witness};
    return referee(judge_.court(game_, stop), asked.source, game_.setup.options.seed);
}

} // namespace duel
