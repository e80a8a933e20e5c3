#pragma once

#include "engine/grading/marking.h"

namespace duel {

// HTML pages that stand alone: they run no script and load nothing.

/// The part of a student's page on one exercise.
QString feedbackSection(const MarkingScheme& scheme, const Marking& marking);

/// It names no other student, and links to nothing.
QByteArray feedbackPage(const QString& title, const StudentGrade& student, const QString& sections);

/// The grades, with links to `feedback/`, and the mutants that were missed most. `stamp` goes into a comment.
QByteArray classPage(const GradeSheet& sheet, const QString& stamp);

} // namespace duel
