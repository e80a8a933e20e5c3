#pragma once

#include "engine/packs/format/pack_problem.h"

#include <QStringList>

#include <map>
#include <optional>
#include <set>

namespace duel {

/// New contents by path; nothing for a file that is to go.
using FileChanges = std::map<QString, std::optional<QByteArray>>;

/// The plain files below a folder, found in one walk that follows no link. Only these can be read through it, so no
/// path that a manifest gives can lead elsewhere. Paths are matched exactly, but for how accents are composed.
class PackFolder {
public:
    /// It shows the folder as it would be after the changes. Links, and a size past the limits, are problems.
    explicit PackFolder(QString root, FileChanges changes = {});

    bool isTooLarge() const { return tooLarge_; }
    const PackProblems& links() const { return links_; }
    bool has(const QString& path) const { return files_.contains(path); }
    /// The paths that start with `folder`, which ends in a slash. Numbers in names are sorted by value.
    QStringList below(const QString& folder) const;
    /// The path on disk, whose accents may be composed differently.
    QString spelling(const QString& path) const { return has(path) ? files_.at(path) : path; }

    /// These note a problem, and return nothing, if the file cannot be used.
    std::optional<QByteArray> bytes(const QString& path, qint64 most);
    std::optional<QString> text(const QString& path);

    /// Whether `bytes` or `text` was asked for it.
    bool wasRead(const QString& path) const { return read_.contains(path); }
    /// The error message for a missing file.
    QString whyMissing(const QString& path) const;

    void refuse(const QString& file, int line, const QString& message);
    PackProblems& problems() { return problems_; }

private:
    void walk(const QString& folder);

    QString root_;
    FileChanges changes_;
    std::map<QString, QString> files_;
    std::map<QString, QString> texts_;
    std::set<QString> read_;
    PackProblems links_;
    PackProblems problems_;
    int entries_ = 0;
    qint64 size_ = 0;
    bool tooLarge_ = false;
};

bool isJavaFile(const QString& path);
bool isZipName(const QString& path);

/// Whether an untrusted path is absolute or goes up, on any system.
bool leavesFolder(const QString& path);

} // namespace duel
