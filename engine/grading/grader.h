#pragma once

#include "engine/grading/flags.h"
#include "engine/grading/marking.h"

#include <deque>

namespace duel {

/// The column of a sheet for a marking scheme, before any student is counted.
SheetExercise columnOf(const MarkingScheme& scheme);

/// Marks the submissions of a class, one at a time, and fills in the sheet's columns and what needs the whole class.
class Grader {
public:
    Grader(const Pack& pack, GradeSheet& sheet, Worker& worker, std::stop_token stop);

    void addExercise(const Exercise& exercise);
    /// After all exercises. `name` is how the flags of other students name it.
    void addSubmission(const QString& name, const StudentWork& work);
    /// Returns a row without an identity for each submission, in order.
    std::vector<StudentGrade> finish();

private:
    WorkDivider divider_;
    GradeSheet& sheet_;
    Worker& worker_;
    std::stop_token stop_;
    std::deque<CompiledExercise> exercises_;
    std::deque<MarkingScheme> schemes_;
    Flagger flagger_;
    std::vector<StudentGrade> rows_;
};

} // namespace duel
