#pragma once

#include <QString>

namespace duel {

// Failures are `InputError`s that name the file.

QByteArray contentsOfFile(const QString& path);

/// Writes or replaces a file in a single step, and makes the folders above it.
void replaceFile(const QString& path, const QByteArray& contents);

} // namespace duel
