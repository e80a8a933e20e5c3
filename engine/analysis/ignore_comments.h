#pragma once

#include "engine/analysis/report.h"

// A user sets a survivor aside with a comment on its line, or alone on the line above:
//     // mutant-duel ignore conditional-boundary: both limits give the same fare
// A comment names each mutant that it is for, so that it never hides another one of that line.

namespace duel {

/// Gives all the file's mutants, which must be in order, their `numberInLine` and `ignoredBecause`, and drops those
/// that change such a comment. Returns a sentence for each comment that has no effect because of a mistake.
QStringList applyIgnoreComments(AnalysedFile& file);

QString withoutIgnoreComments(QString text);

/// How a comment names the mutant: `arithmetic`, or `arithmetic 2` if its line has several of that operator.
QString nameInComments(const AnalysedMutant& mutant);

/// The comment that sets the mutant aside, up to where the reason goes.
QString ignoreCommentFor(const AnalysedFile& file, const AnalysedMutant& mutant);

} // namespace duel
