#pragma once

#include <QStringList>

#include <optional>

namespace duel {

/// The student in the name of a file or folder of a bulk download.
struct PlatformName {
    QString student{};
    QString numbered{}; ///< The name with the platform's number, which tells namesakes apart.
};

/// Reads `Ada Byron_123_assignsubmission_file…` (Moodle) and `byronada_LATE_123_456_…` (Canvas).
std::optional<PlatformName> platformNameOf(const QString& entry);

/// Whether two spellings are of one person: letter case, accents, punctuation and whether the family name comes first
/// do not count.
bool isSameStudent(const QString& one, const QString& other);

/// The names in a text file with one on each line. Throws `InputError`.
QStringList readRoster(const QString& file);

} // namespace duel
