#pragma once

#include "engine/packs/format/pack.h"
#include "engine/packs/format/pack_problem.h"

#include <stop_token>

namespace duel {

/// A file, a key or a whole puzzle that was left out or changed by the import.
struct ImportLoss {
    QString path{};   ///< Below the source.
    QString reason{}; ///< Plain text.

    DUEL_JSON(path, reason) // `pack import --json` prints these keys.
};

struct PackImport {
    Pack pack{};
    std::vector<ImportLoss> losses{};
};

/// Makes a pack in a new or empty folder from a Code Defenders puzzle, chapter or course, which is a folder or a zip. A
/// puzzle that cannot be read is a loss, and the rest go on. It runs no Java: `checkPack` tells whether the puzzles can
/// be solved. Throws `InputError` if no puzzle could be read, and `Cancelled`; nothing is written then.
PackImport importPack(const QString& source, const QString& folder, const OnPackProgress& onProgress = {},
                      const std::stop_token& stop = {});

} // namespace duel
