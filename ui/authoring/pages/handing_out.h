#pragma once

#include "ui/authoring/tabs/bench.h"

namespace duel {

/// Offers to write the student edition of the saved pack, as a zip or into a git repository.
void askToHandOut(const Bench& bench);

} // namespace duel
