#pragma once

#include "ui/authoring/tabs/authoring_context.h"

namespace duel {

/// Offers to write the student edition of the saved pack, as a zip or into a git repository.
void askToHandOut(const AuthoringContext& authoring);

} // namespace duel
