#pragma once

#include <QString>

#include <map>
#include <set>
#include <stop_token>

namespace duel {

/// The lines of a folder's files, as they are on disk now, that a git revision did not have. On a branch, the changes
/// count from where it left the revision. Files that git does not track yet are new; a file that only moved is not.
class GitChanges {
public:
    /// Throws `InputError` if the folder is in no repository, the revision is unknown, or a shallow clone lacks the
    /// commit to compare with; and `Cancelled`.
    GitChanges(const QString& folder, const QString& revision, const std::stop_token& stop = {});

    /// Paths are from the folder. Lines count from 1.
    bool touches(const QString& path) const { return lines_.contains(path); }
    bool touches(const QString& path, int firstLine, int lastLine) const;

private:
    std::map<QString, std::set<int>> lines_;
};

} // namespace duel
