#pragma once

#include "engine/base/html.h"
#include "engine/grading/marking.h"

namespace duel {

// HTML pages that stand alone: they run no script and load nothing.

/// It names no other student, and links to nothing. There is a marking for each exercise.
QByteArray feedbackPage(const GradeSheet& sheet, const StudentGrade& student, const std::vector<Marking>& markings);

/// The grades, with links to `feedback/`, and the mutants that were missed most. `stamp` goes into a comment.
QByteArray classPage(const GradeSheet& sheet, const QString& stamp);

} // namespace duel
