#pragma once

#include "engine/debrief/achievements.h"
#include "engine/store/game_store.h"

namespace duel {

/// Each achievement of the store's profile, with the first game that earned it. A damaged game earns none.
std::map<const Achievement*, GameSummary> earnedAchievements(GameStore& store);

} // namespace duel
