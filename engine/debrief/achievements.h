#pragma once

#include "engine/game/state.h"

#include <span>

namespace duel {

/// A skill that one game against the computer can show. None is earned by playing often.
struct Achievement {
    const char* id = nullptr;
    Side side = Side::Defender;
    const char* untranslatedName = nullptr;
    const char* untranslatedCondition = nullptr;
    bool (*isShownIn)(const GameState&) = nullptr;

    QString name() const;
    QString condition() const;
};

std::span<const Achievement> achievements();

/// Those that the person has earned in a finished game against the computer. Any other game earns none.
std::vector<const Achievement*> achievementsIn(const GameState& game);

} // namespace duel
