#pragma once

#include "engine/analysis/options.h"

#include <QDir>

namespace duel {

constexpr qint64 maxAnalysedFileBytes = 10'000'000;

/// The files at or below `path` whose names match one of the patterns, in order. All paths are from `project`. Hidden
/// files and folders, and links to folders, are passed over.
QStringList filesUnder(const QString& project, const QString& path, const QStringList& patterns);

/// A source file's text, as `decodeText` reads it. Throws `InputError` if the file cannot be read, is too large or is
/// not text.
QString readProjectFile(const QString& project, const QString& path, const QString& encoding);

/// The project's own files, from its folder: not those that tools have made or keep.
QStringList ownFilesOf(const AnalysisOptions& options);

/// A file's size, time and place, which change when it does.
QString stampOfFile(const QString& path);

/// Where the data folder keeps what one analysis of a project leaves for the next. The folder need not exist. This
/// removes those that no analysis has used for a month.
QDir keptFolderOf(const QString& project);

// Files there only save time, so one that is missing or damaged is empty, and one that cannot be written is no error.
QByteArray readKeptFile(const QString& path);
void writeKeptFile(const QString& path, const QByteArray& contents);

} // namespace duel
