#pragma once

#include "engine/packs/format/pack_problem.h"

#include <stop_token>

namespace duel {

/// What a user gave as a pack's source, in a form that means the same later and from any folder: a URL, or an absolute
/// path.
QString absoluteSource(const QString& source);

/// A folder that holds the pack of an absolute source, without problems of form. For a zip or a repository it lies in
/// `scratch`. Throws `InputError`, which names the source, and `Cancelled`.
QString obtainPack(const QString& source, const QString& scratch, const OnPackProgress& onProgress,
                   const std::stop_token& stop);

} // namespace duel
