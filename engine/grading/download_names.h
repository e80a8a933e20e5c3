#pragma once

#include "engine/grading/student_names.h"

#include <map>

namespace duel {

/// What the name of a file or folder in a bulk download tells.
struct DownloadName {
    StudentIdentity student{};
    QString prefix{}; ///< The student's name and id, as in the download.
    QString file{};   ///< The student's own name for the file. Empty for a folder.
};

/// Those entries of one folder that Moodle or Canvas has named. A folder's name ends in a slash. Canvas's pattern is
/// one that people use too, so it counts only where the entries as a whole fit it.
std::map<QString, DownloadName> downloadNamesAmong(const QStringList& entries);

} // namespace duel
