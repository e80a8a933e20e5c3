#pragma once

#include "engine/grading/hand_in.h"
#include "engine/packs/sharing/archive.h"

namespace duel {

/// All that one student sent.
struct StudentWork {
    QString name{};
    QString submission{};            ///< The name of the student's file or folder.
    std::optional<HandIn> handIn{};  ///< The latest, if there are several.
    std::vector<SourceFile> files{}; ///< The `.java` files.
    QStringList remarks{};
    bool damaged = false; ///< Something could not be read, and a remark says why.
};

/// A folder or a zip of a class's submissions: for each student a file or a folder at the top, or the files that Moodle
/// or Canvas has named for them. It keeps only the list of files in memory, follows no link and unpacks nothing.
class Submissions {
public:
    /// `ignored` is a folder to skip, at any depth. Throws `InputError` if there are no submissions at all.
    Submissions(const QString& path, const QString& ignored, const std::stop_token& stop = {});

    int count() const { return static_cast<int>(senders_.size()); }
    const QString& nameAt(int index) const { return senders_.at(index).name; }
    /// Hand-ins for another pack are left out with a remark. It throws only `Cancelled`.
    StudentWork read(int index, const QString& pack);

private:
    struct Sender {
        QString name{};
        QString submission{};
        bool namedByPlatform = false;
        std::vector<ZipEntry> files{};
    };

    void listFolder(const QString& below, const QString& ignored, std::vector<ZipEntry>& files) const;
    void groupBySender(std::vector<ZipEntry> files);
    QByteArray contentsOf(const ZipEntry& file, qint64 most);

    QString folder_;
    std::optional<ZipReader> zip_;
    std::stop_token stop_;
    std::vector<Sender> senders_;
};

} // namespace duel
