#pragma once

#include "engine/judge/judge.h"
#include "engine/referee/referee.h"

namespace duel {

/// The referee's word on a finished game's open questions. It changes no point. One thread at a time may use it.
class Debrief {
public:
    Debrief(GameState game, Worker& worker) : game_(std::move(game)), judge_(worker) {}

    /// The survivors, and the mutants whose claim was accepted.
    std::vector<MutantId> questions() const;
    Decision decide(MutantId mutant, const std::stop_token& stop);

private:
    GameState game_;
    Judge judge_;
};

} // namespace duel
