#pragma once

#include "engine/analysis/report.h"
#include "engine/base/html.h"

namespace duel {

/// One page that needs no other file, and has no script.
Html reportHtml(const AnalysisReport& report);

/// What a reader must know before trusting the score: that it is partial or for a part, which tests were left out, and
/// the report's notes.
QStringList caveatsOf(const AnalysisReport& report);

/// As "Survived: Conditional boundary [conditional-boundary 2]", with the name by which a comment sets it aside.
QString warningFor(const AnalysedMutant& mutant);

/// The two reasons for which a mutant can survive.
QString adviceOn(MutantStatus survivor);

} // namespace duel
