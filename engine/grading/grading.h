#pragma once

#include "engine/grading/grade_sheet.h"
#include "engine/grading/submissions.h"
#include "engine/jvm/worker.h"
#include "engine/packs/format/pack_problem.h"

namespace duel {

struct GradingJob {
    Pack pack{};                      ///< The teacher's edition, for its hidden mutants and marks.
    QString exercise{};               ///< The name of the only one to grade. If empty, all are graded.
    QString submissions{};            ///< A folder, or a zip such as Moodle's or Canvas's bulk download.
    QString out{};                    ///< The folder for the results. Those of an earlier grading are replaced.
    QString roster{};                 ///< Optional: a class list. See `parseRoster`.
    QString assignment{};             ///< The column of Canvas's gradebook that gets the marks, if it has several.
    QString chapter{};                ///< The number, from 1, or the title of the only one to grade.
    std::map<QString, int> weights{}; ///< They replace those that are kept with the results, for these exercises.
};

/// Runs every submission again, and writes the grade sheet, the page on the class and a page for each student. One
/// student's work is in memory at a time. Progress counts the exercises, and then the students.
///
/// Trouble with a submission is a row of the sheet. This throws `InputError` for an exercise that cannot be played or a
/// path that cannot be used, `EngineError` if Java cannot be run, and `Cancelled`; earlier results then stay as they
/// are.
GradeSheet grade(const GradingJob& job, Worker& worker, const OnPackProgress& onProgress = {},
                 const std::stop_token& stop = {});

/// Work that is not in files, such as a room's.
struct ClassWork {
    std::vector<StudentIdentity> senders{};
    std::function<StudentWork(int sender)> read{};
    /// It may change the sheet's columns and each sender's row, once all are marked.
    std::function<void(GradeSheet&, std::vector<StudentGrade>&)> amend{};
};

/// The same for that work, in place of the job's submissions.
GradeSheet grade(const GradingJob& job, const ClassWork& work, Worker& worker, const OnPackProgress& onProgress,
                 const std::stop_token& stop);

/// Keeps the adjustments with the results, and writes these again. Nothing is run. Throws `InputError`.
GradeSheet adjusted(GradeSheet sheet, const Adjustments& adjustments);

} // namespace duel
