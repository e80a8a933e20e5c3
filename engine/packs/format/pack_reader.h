#pragma once

#include "engine/packs/format/pack.h"
#include "engine/packs/format/pack_problem.h"

namespace duel {

class PackFolder;

struct PackReading {
    Pack pack{}; ///< As much as could be read.
    PackProblems problems{};
    PackProblems remarks{}; ///< On files that seem meant for the pack, but are no part of it.
};

/// Reads a pack's folder, and nothing outside it. It runs no Java and throws nothing. The problems are those of form: a
/// link, a path that leaves the pack, a newer format, a misspelt key, a missing file, a size past the limits.
PackReading readPack(const QString& folder);
PackReading readPack(PackFolder& folder);

/// The same for a pack that is to be used: throws `InputError`, which names each problem, if there is any.
Pack loadPack(const QString& folder);

/// Every file that makes up the pack, as sorted paths below the folder: the manifests, the texts with their
/// translations and images, the classes that exercises name, given mutants and tests, the teacher's material, and
/// `README.md` and `LICENSE` at the top. All are plain files. Throws as `loadPack` does.
QStringList packFiles(const QString& folder);

/// Whether a path lies in a `teacher` folder, at any depth and in any letter case.
bool isTeacherPath(const QString& path);

/// Whether a path is, or lies in, something that systems and editors leave behind: names that start with a dot (so
/// `.git` too), `__MACOSX`, `Thumbs.db`, backups. A pack's reader does not see these.
bool isSystemFile(const QString& path);

} // namespace duel
