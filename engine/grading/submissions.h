#pragma once

#include "engine/grading/hand_in.h"
#include "engine/grading/senders.h"

namespace duel {

/// All that one student sent.
struct StudentWork {
    QString name{};
    QString submission{};           ///< The name of the student's file or folder.
    std::optional<HandIn> handIn{}; ///< The latest, if there are several.
    std::vector<SourceFile>
        files{}; ///< The `.java` files, by their paths within the submission, in which a zip is a folder.
    QStringList remarks{};
    bool damaged = false; ///< Something could not be read, and a remark says why.
};

struct SubmissionOptions {
    QStringList exercises{}; ///< Their names, which tell one student's folders from a folder of students.
    QString roster{};        ///< This file is no submission.
    bool anonymous = false;  ///< The roster shows blind marking, which a download by groups does not.
    bool oneStudent = false; ///< All the files are one student's, whatever their names.
};

/// A folder or a zip of a class's submissions: for each student a file or a folder, or the files that Moodle or Canvas
/// has named for them. It keeps only the list of files in memory, follows no link and unpacks nothing.
class Submissions {
public:
    /// `ignored` is a folder to skip, at any depth. Throws `InputError` if there are no submissions at all.
    Submissions(const QString& path, const QString& ignored, const std::stop_token& stop = {},
                SubmissionOptions options = {});

    int count() const { return static_cast<int>(senders_.size()); }
    /// For each submission, with the name that `read` gives. It reads the hand-ins for that.
    std::vector<StudentIdentity> identities(const QString& pack);
    /// Hand-ins for another pack are left out with a remark. Under anonymous marking, the result has no student's name
    /// outside the code. It throws only `Cancelled`.
    StudentWork read(int index, const QString& pack);

private:
    void listFolder(const QString& below, const QStringList& ignored, std::vector<ZipEntry>& files) const;
    QByteArray contentsOf(const ZipEntry& file, qint64 most);

    QString folder_;
    std::optional<ZipReader> zip_;
    std::stop_token stop_;
    SubmissionOptions options_;
    std::vector<Sender> senders_;
};

} // namespace duel
