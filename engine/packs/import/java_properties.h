#pragma once

#include <QString>

#include <map>

namespace duel {

/// The keys and values in the normalized text of a `.properties` file, with escapes and continued lines as Java reads
/// them. A bad `\u` escape is an `InputError`.
std::map<QString, QString> readProperties(const QString& text);

} // namespace duel
