#pragma once

#include "ui/debrief/reviewer.h"

#include <QWidget>

namespace duel {

/// Every test against every mutant, the smallest set of tests with the same kills, and the code of the chosen cell.
/// The game must have a mutant and a test.
QWidget* makeMatrixPane(const Reviewer& reviewer);

} // namespace duel
