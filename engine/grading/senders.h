#pragma once

#include "engine/grading/student_names.h"
#include "engine/packs/sharing/archive.h"

// Decides from a list of paths which files are whose.
namespace duel {

struct SenderFile {
    ZipEntry entry{};
    QString path{}; ///< Within the student's own submission.
};

/// A student, or a group, with the files that they sent.
struct Sender {
    StudentIdentity identity{};
    QString submission{}; ///< The name of their file or folder.
    std::vector<SenderFile> files{};
    QStringList remarks{};
};

/// The files, without those in `target`, `build` and the like beside a `src` folder or a build file.
std::vector<SenderFile> withoutBuildOutput(const std::vector<ZipEntry>& entries);

/// `name` is that of the folder or zip that holds the files. A student may name folders after the `exercises`.
std::vector<Sender> sendersOf(const std::vector<SenderFile>& files, const QString& name, const QStringList& exercises);

/// All the files as one student's, who sent the file or folder `name`.
Sender soleSenderOf(std::vector<SenderFile> files, const QString& name);

/// Whether the files look like those of several students, and not like one student's.
bool holdsSeveralSenders(const std::vector<SenderFile>& files, const QStringList& exercises);

/// Whether Moodle or Canvas has named the files for several students.
bool isBulkDownload(const std::vector<SenderFile>& files);

} // namespace duel
