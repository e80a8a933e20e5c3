#pragma once

#include <QString>

#include <functional>

namespace duel {

/// Whether nothing is at a path, or only an empty folder.
bool isNewOrEmpty(const QString& folder);

/// Calls `fill` to make a folder at a hidden path, and then moves that to `folder`, which must be new or empty. If
/// anything throws, nothing is left behind. Returns the absolute path. Its own failures are `InputError`s.
QString fillNewFolder(const QString& folder, const std::function<void(const QString& hidden)>& fill);

} // namespace duel
