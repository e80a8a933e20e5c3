#pragma once

#include "engine/analysis/analysis.h"

namespace duel::test {

/// Each mutant of a report as its changed line and its status.
inline QStringList verdictsIn(const AnalysisReport& report) {
    QStringList verdicts;
    for (const AnalysedFile& file : report.files)
        for (const AnalysedMutant& mutant : file.mutants)
            verdicts << changedLinesOf(file, LineMap(file.source), mutant).after.trimmed() + " -> " +
                            identifierOf(mutant.result.status);
    return verdicts;
}

} // namespace duel::test
