#pragma once

#include <QString>

namespace duel {

/// Appends the suffix to every top-level type that the source declares, and to each use of one that is unqualified or
/// qualified by the source's own package. Strings and comments stay as they are, and so does every line's number.
QString withTypesRenamed(const QString& source, const QString& suffix);

/// The top-level types that the source declares, in order, except that a public one comes first: it names the file.
QStringList topLevelTypes(const QString& source);

} // namespace duel
