#pragma once

#include "engine/game/ids.h"

namespace duel {

/// How a game's defender did on a mutant. `Neither`: it is not known to be killable, or the defender had no try at it.
enum class Encounter { Killed, Missed, Neither };

struct EncounterRow {
    MutantId mutant{};
    QString kind{}; ///< An operator's id, or empty.
    Encounter result = Encounter::Neither;
};

/// In the order of the mutants. Empty if none have been stored for the game.
std::vector<EncounterRow> storedEncounters(const QString& dataFolder, GameId game);

/// Does nothing if the game has been deleted meanwhile.
void storeEncounters(const QString& dataFolder, GameId game, const std::vector<EncounterRow>& encounters);

} // namespace duel
