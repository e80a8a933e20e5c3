#pragma once

#include "engine/grading/roster.h"

namespace duel {

/// One row of the grade sheet.
struct ClassRow {
    StudentIdentity student{};
    std::optional<int> submission{}; ///< Its index. The members of a group have the same one.
    QStringList remarks{};
};

/// Gives each student one row: first those with a submission, in its order, and then the rest of the roster, which
/// may be empty. A row has the key of its submission; for a member of a group, a slash and the member's id follow.
/// Throws `InputError` if the submissions are anonymous and the roster lacks their ids.
std::vector<ClassRow> classRowsOf(const std::vector<StudentIdentity>& submissions, const Roster& roster);

} // namespace duel
