#pragma once

#include "engine/packs/format/pack_problem.h"

#include <stop_token>

namespace duel {

// Both hand out the `packFiles` that lie in no teacher folder, and a puzzle whose answer is withheld `withoutAnswer`.
// Students read the message, which may be empty, when they update. Both throw `InputError` for a pack with problems of
// form, but run no Java: `checkPack` does that. On any failure, and on `Cancelled`, the target is as it was.

struct StudentEdition {
    QString path{}; ///< Absolute: the zip, or the repository.
    int files = 0;
    int withheld = 0; ///< The teacher's files, which it does not hold.
    QString commit{}; ///< The id of the commit that publishing added. Empty if the repository was up to date.
};

/// Writes a zip, and replaces an earlier zip at that path.
StudentEdition exportPack(const QString& folder, const QString& zipFile, const QString& message = {},
                          const OnPackProgress& onProgress = {}, const std::stop_token& stop = {});

/// Commits to the git repository at `out`, which is made if the folder is new or empty. A repository that is there,
/// bare or not, must hold this pack or no more than a README and a licence, and no teacher material or withheld answer
/// in its history.
StudentEdition publishPack(const QString& folder, const QString& out, const QString& message = {},
                           const OnPackProgress& onProgress = {}, const std::stop_token& stop = {});

} // namespace duel
