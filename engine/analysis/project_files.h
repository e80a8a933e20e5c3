#pragma once

#include <QStringList>

namespace duel {

constexpr qint64 maxAnalysedFileBytes = 10'000'000;

/// The files at or below `path` whose names match one of the patterns, in order. All paths are from `project`. Hidden
/// files and folders, and links to folders, are passed over.
QStringList filesUnder(const QString& project, const QString& path, const QStringList& patterns);

/// A source file's text, as `decodeText` reads it. Throws `InputError` if the file cannot be read, is too large or is
/// not text.
QString readProjectFile(const QString& project, const QString& path, const QString& encoding);

} // namespace duel
