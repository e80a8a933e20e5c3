#pragma once

#include "engine/git/repository.h"
#include "engine/packs/format/pack_problem.h"

#include <stop_token>

namespace duel {

/// What a user gave as a pack's source, in a form that means the same later and from any folder: a URL, or an absolute
/// path.
QString absoluteSource(const QString& source);

struct ObtainedPack {
    QString folder{};                 ///< It holds a pack without problems of form.
    std::vector<GitCommit> commits{}; ///< The latest of a repository or a clone, the newest first.
};

/// The pack of an absolute source. That of a zip or a repository is put into `scratch`. Throws `InputError`, which
/// names the source, and `Cancelled`.
ObtainedPack obtainPack(const QString& source, const QString& scratch, const OnPackProgress& onProgress,
                        const std::stop_token& stop);

} // namespace duel
