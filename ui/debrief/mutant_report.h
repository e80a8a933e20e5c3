#pragma once

#include "engine/debrief/debrief.h"

class QWidget;

namespace duel {

/// All that a review knows of a mutant: its kind and its change, how far the tests got, the referee's word, and the
/// tests that kill it.
QWidget* makeMutantReport(const GameReview& review, MutantId id);

} // namespace duel
