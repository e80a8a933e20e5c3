#pragma once

#include "engine/game/setup.h"
#include "engine/jvm/worker.h"
#include "engine/mutation/mutation.h"

namespace duel {

constexpr int mutantsInADrill = 6;

/// A practice game on one of the classes, which starts with up to `mutantsInADrill` live mutants of these kinds. Each
/// has been seen to be killed by a test within the game's rules. The seed decides among the classes that offer the
/// most of the kinds, and among their mutants. Throws `InputError` if no class has such a mutant.
Setup drillFor(const std::vector<const Operator*>& kinds, const QStringList& classFiles, quint32 seed, Worker& worker,
               const std::stop_token& stop = {});

} // namespace duel
