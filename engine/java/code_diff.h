#pragma once

#include "engine/git/diff.h"

namespace duel {

/// The diff of two Java texts, with the changed tokens marked.
Diff diffOf(const QString& before, const QString& after);

} // namespace duel
