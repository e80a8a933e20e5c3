#pragma once

#include "engine/grading/roster.h"

// The files that take marks and feedback back to Moodle or Canvas. Failures are `InputError`s.
namespace duel {

/// What goes back for one row of the grade sheet.
struct ReturnedMark {
    StudentIdentity student{};
    std::optional<int> percent{}; ///< From 0 to 100. Without one, the mark on the platform stays as it is.
    QString comment{};            ///< Plain text. Only Moodle's worksheet has a place for it.
    QString feedbackPage{};       ///< The path of an HTML file, or empty.
};

struct MarksUpload {
    QByteArray csv{};
    QStringList remarks{}; ///< On marks that were left out.
};

/// For a roster of Moodle or Canvas: the heading of the column that gets the marks. `assignment` is the title or the id
/// of a column of Canvas's, and may be empty if there is only one. Throws if percentages cannot be entered there.
QString markColumnTitle(const Roster& roster, const QString& assignment);

/// The roster with the marks filled in, and without the rows and assignments that must not change. It throws only if
/// `markColumnTitle` does.
MarksUpload marksUpload(const Roster& roster, const QString& assignment, const std::vector<ReturnedMark>& marks);

/// Writes or replaces the zip, and returns how many pages it has. With none, it leaves no file. A group gets the page
/// of its first member.
int writeFeedbackZip(const QString& file, const std::vector<ReturnedMark>& marks);

} // namespace duel
