#pragma once

#include <QString>

namespace duel {

/// Appends the suffix to every top-level type that the source declares, and to each use of one that is unqualified or
/// qualified by the source's own package. Strings, comments and line numbers do not change.
QString withTypesRenamed(const QString& source, const QString& suffix);

/// The top-level types that the source declares, in order, except that a public one comes first: it names the file.
QStringList topLevelTypes(const QString& source);

} // namespace duel
