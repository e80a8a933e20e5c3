#pragma once

#include "ui/authoring/tabs/authoring_context.h"

namespace duel {

// Both look for mutants in the background, and then lay them over the page for the author to tick.

void offerGeneratedMutants(const AuthoringContext& authoring, const Exercise& exercise);

/// Each path is a folder of mutant files, or one such file.
void offerMutantFiles(const AuthoringContext& authoring, const Exercise& exercise, const QStringList& paths);

} // namespace duel
