#pragma once

#include "engine/base/error.h"
#include "engine/packs/format/pack_library.h"

#include <stop_token>

namespace duel {

// These change a library's installed packs, each in a single step: after a failure, `Cancelled` or the death of the
// process, a pack is whole, as it was or as it was to be. None touches progress or games, and none runs a pack's code.
// They throw `InputError` for a source that cannot be reached or used. Progress has a total of 0 while that is unknown.

enum class InstallOutcome { Installed, Updated, Unchanged };

struct PackInstallation {
    InstallOutcome outcome = InstallOutcome::Installed;
    QString name{};
    QString title{};
    int exercises = 0;
    // The names of the exercises that an update touched.
    QStringList added{};
    QStringList changed{};
    QStringList removed{};
    std::map<QString, QString> titles{}; ///< Of the old and the new exercises, by name.
    QStringList messages{};              ///< What the author wrote about an update, the newest first.
};

/// A pack of that name is installed from another source. Ask the user, and install again with `Replacing::Yes`.
class PackNameTaken : public InputError {
public:
    using InputError::InputError;
};

enum class Replacing { No, Yes };

/// `source` is a git URL, a zip or a folder. Installing again from the same source updates the pack.
PackInstallation installPack(const PackLibrary& library, const QString& source, Replacing replacing = Replacing::No,
                             const OnPackProgress& onProgress = {}, const std::stop_token& stop = {});

/// Fetches an installed pack again from its source. That also mends a damaged one.
PackInstallation updatePack(const PackLibrary& library, const QString& name, const OnPackProgress& onProgress = {},
                            const std::stop_token& stop = {});

/// The exercises that an update touched, as the function names them, and then the author's messages.
QStringList describeUpdate(const PackInstallation& done, const std::function<QString(const QString&)>& nameOfExercise);

void removePack(const PackLibrary& library, const QString& name, const std::stop_token& stop = {});

/// Where the pack in a folder was installed from, to show: without any password. Empty if it was not installed, and so
/// cannot be updated.
QString installedFrom(const QString& packFolder);

} // namespace duel
