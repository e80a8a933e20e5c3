#include "engine/profile/earned_achievements.h"

#include "engine/store/database.h"

namespace duel {

std::map<const Achievement*, GameSummary> earnedAchievements(GameStore& store) {
    std::map<const Achievement*, GameSummary> earned;
    // The newest game comes first, and older ones take its place.
    for (const GameSummary& game : store.list()) {
        if (game.phase != Phase::Over || !computerSide(game.options.mode))
            continue;
        try {
            for (const Achievement* each : achievementsIn(store.load(game.id).game.state()))
                earned[each] = game;
        } catch (const CorruptRows&) {
            continue; // It says so itself when it is opened, and must not hide the others.
        }
    }
    return earned;
}

} // namespace duel
