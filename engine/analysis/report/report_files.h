#pragma once

#include "engine/analysis/report.h"

namespace duel {

inline const QString htmlReportName = "index.html";
inline const QString jsonReportName = "mutation-report.json";
inline const QString sarifReportName = "mutation-report.sarif";

/// The scores from which a report shows green, and below which it shows red.
constexpr int goodScore = 80;
constexpr int poorScore = 60;

/// Where a project's reports go unless the user says otherwise. It is in the user's data, not in the project.
QString usualReportFolder(const QString& project);

/// Makes the folder, so that a long run does not fail at its end. Throws `InputError` if it cannot be written to, or
/// holds an `index.html` that is no report.
void prepareReportFolder(const QString& folder);

/// Replaces the three files, each in one step. Throws `InputError`.
void writeReports(const AnalysisReport& report, const QString& folder);

} // namespace duel
