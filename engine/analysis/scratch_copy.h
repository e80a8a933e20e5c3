#pragma once

#include "engine/analysis/options.h"
#include "engine/base/scratch_folder.h"
#include "engine/process/child.h"
#include "engine/process/file_state.h"
#include "engine/process/system.h"

#include <map>
#include <set>

namespace duel {

constexpr int maxProjectFiles = 200'000;
constexpr qint64 maxProjectBytes = qint64{4} << 30;

/// A private copy of the project, with a home and a temp folder of its own, and the sandbox around it. In the sandbox
/// the copy is mounted at the project's own path. There is loopback but no network; the system and the user's tools can
/// be read, and the rest of the user's home is hidden. One thread at a time may use it.
class ScratchCopy {
public:
    /// Copies all but `.git` and the folder of the reports, with the files' times. `options.project` is canonical.
    /// The files of `overlay`, a folder, are added to the project's or take their place.
    /// Throws `InputError` for a project past the limits, `SandboxUnavailable`, `EngineError` and `Cancelled`.
    ScratchCopy(const AnalysisOptions& options, const std::stop_token& stop, QString overlay = {});
    Q_DISABLE_COPY_MOVE(ScratchCopy)

    /// Where commands see the copy and their temp folder.
    QString root() const;
    QString temp() const;

    /// The command for `Child`, in the copy and with the user's environment. The program is an absolute path. It also
    /// sees `readable`, and can write to `writable`.
    Command command(const QString& program, const QStringList& arguments, const QStringList& readable = {},
                    const QStringList& writable = {}) const;

    /// The same with the network and all of the user's rights.
    Command commandWithoutSandbox(const QString& program, const QStringList& arguments) const;
    /// Where the copy really is.
    QString folder() const { return copy_; }

    /// Replaces a file of the copy, never through a link. It gets the present time, so that builds notice.
    void put(const QString& path, const QByteArray& bytes);

    /// Reverts all changes to the copy, the temp folder and the home, also a build's, and tells whether there were
    /// any. Where nothing was touched it costs nothing.
    bool reset();

private:
    void copy(const QString& path, const std::stop_token& stop);
    bool revert(const QString& path);

    QString project_;
    QString overlay_;
    QString out_;
    ScratchFolder folder_;
    QString copy_;
    bool sandboxed_ = true;
    std::map<QString, FileStamp> stamps_;    ///< By path from the project, with a slash in front.
    std::map<QString, QStringList> entries_; ///< Of each folder.
    qint64 bytes_ = 0;
    FolderWatch changes_;
    mutable std::set<QString> mountPoints_; ///< Entries of temp and home that a running sandbox needs.
};

} // namespace duel
