#pragma once

#include "engine/base/html.h"
#include "engine/grading/marking.h"

namespace duel {

// HTML pages that stand alone: they run no script and load nothing.

/// The template values for the part of a student's page on one exercise.
QJsonObject feedbackSection(const MarkingScheme& scheme, const Marking& marking);

/// It names no other student, and links to nothing.
QByteArray feedbackPage(const QString& title, const StudentGrade& student, const QJsonArray& sections);

/// The grades, with links to `feedback/`, and the mutants that were missed most. `stamp` goes into a comment.
QByteArray classPage(const GradeSheet& sheet, const QString& stamp);

} // namespace duel
