#pragma once

#include "engine/git/repository.h"
#include "engine/packs/format/pack_problem.h"

#include <stop_token>

namespace duel {

/// A URL without its password, for messages. Any other text is left as it is.
QString withoutPassword(const QString& source);

/// A commit and a few of those before it, the newest first. Empty if there is no such commit.
std::vector<GitCommit> latestCommits(const GitRepository& repository, const QString& last);

/// Writes the files of a repository's default branch into `folder`, and uses a new folder in `scratch` on the way. A
/// stop is heeded at once, even if the server is silent. Returns the branch's `latestCommits`. Throws `InputError` and
/// `Cancelled`.
std::vector<GitCommit> downloadRepository(const QString& url, const QString& scratch, const QString& folder,
                                          const OnPackProgress& onProgress, const std::stop_token& stop);

} // namespace duel
