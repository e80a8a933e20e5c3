#pragma once

#include "engine/base/files.h"
#include "engine/packs/format/pack.h"

namespace duel::test {

/// "Fares", on the ticket class: the defender puzzle "Young riders" with two mutants and two hints, the attacker puzzle
/// "Free ride", the equivalence puzzle "Same fare" and the match "Rush hour".
Pack farePack();

QString textOfFile(const QString& path);

} // namespace duel::test
