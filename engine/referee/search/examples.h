#pragma once

#include "engine/judge/compiled_subject.h"

namespace duel {

/// Values that the search tries early: what the comments of the class and its helpers quote, and the texts and numbers
/// of existing tests.
QStringList examplesFor(const Subject& subject, const QStringList& tests);

} // namespace duel
