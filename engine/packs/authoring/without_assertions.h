#pragma once

#include "engine/packs/authoring/marking_scheme.h"

namespace duel {

/// The names of the counted mutants that die of tests which assert nothing, by throwing or by never ending. It runs the
/// teacher's solutions and the referee's tests with every failed assertion ignored, so other calls may kill more.
QStringList killedWithoutAssertions(const MarkingScheme& scheme, const JudgeContext& context);

} // namespace duel
