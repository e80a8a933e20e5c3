#pragma once

#include "engine/analysis/report.h"

#include <set>

namespace duel {

/// How a report differs from an earlier one of the same project. A mutant is recognised by its file, its operator and
/// the text of its lines, so code that has only moved within its file counts as the same.
struct ReportChange {
    std::optional<int> scoreBefore{};
    std::set<QString> newSurvivors{}; ///< Their ids.
    int newlyDetected = 0;            ///< They survived before.
};

/// Nothing if either report is partial, or the two differ in `since` or `shard`.
std::optional<ReportChange> changeBetween(const AnalysisReport& earlier, const AnalysisReport& later);

/// The indices of a file's survivors, the most useful first: new ones, then those that many tests run without noticing,
/// then those that no test reaches.
std::vector<int> survivorsByImportance(const AnalysedFile& file, const std::set<QString>& newSurvivors);

} // namespace duel
