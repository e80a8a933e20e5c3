#pragma once

#include "engine/packs/format/pack_problem.h"

#include <QDateTime>
#include <QStringList>

#include <optional>
#include <stop_token>

namespace duel {

// An author's history of a pack's folder, with its drafts, notes and teacher material. It is a git repository of its
// own in the folder `.pack-history`, so it never touches one that the author keeps, and no edition holds it.
//
// A snapshot is named by its id, or by the start of that. All throw `InputError`, `EngineError` and `Cancelled`.

struct PackSnapshot {
    QString id{}; ///< 40 hex digits.
    QString message{};
    QDateTime time{};

    QString shortId() const { return id.left(8); }
};

enum class FileStatus { Added, Changed, Removed };

struct PackFileChange {
    QString path{};
    FileStatus fate = FileStatus::Changed;
    bool binary = false; ///< Then `before` and `after` are empty.
    QString before{};    ///< With LF line ends, as is `after`.
    QString after{};
    QString patch{}; ///< As a unified diff.
};

/// Records the folder as it is on disk. Returns nothing if nothing has changed since the last snapshot.
std::optional<PackSnapshot> takeSnapshot(const QString& folder, const QString& message,
                                         const OnPackProgress& onProgress = {}, const std::stop_token& stop = {});

/// The newest first. Empty if none was taken yet.
std::vector<PackSnapshot> snapshotsOf(const QString& folder, const std::stop_token& stop = {});

/// What differs between a snapshot and the folder on disk, by path. With no id, the last snapshot.
std::vector<PackFileChange> changesSinceSnapshot(const QString& folder, const QString& id = {},
                                                 const OnPackProgress& onProgress = {},
                                                 const std::stop_token& stop = {});

/// What a snapshot changed against the one before it.
std::vector<PackFileChange> changesInSnapshot(const QString& folder, const QString& id,
                                              const OnPackProgress& onProgress = {}, const std::stop_token& stop = {});

struct PackRestoration {
    std::optional<PackSnapshot> kept{}; ///< Of the folder as it was, if that was in no snapshot yet.
    int files = 0;                      ///< How many were written or removed.
};

/// Makes the folder, or only the files and folders at `paths` below it, as in a snapshot. Nothing is lost: the folder
/// is recorded before and after, and later snapshots stay. Read the pack again afterwards.
PackRestoration restoreSnapshot(const QString& folder, const QString& id, const QStringList& paths = {},
                                const OnPackProgress& onProgress = {}, const std::stop_token& stop = {});

} // namespace duel
