#pragma once

#include <QString>

#include <map>

namespace duel {

/// The keys and values of a `.properties` file, as Java's `PropertyResourceBundle` reads them: UTF-8 or else
/// ISO-8859-1, with escapes and continued lines. A BOM is dropped. A bad `\u` escape is an `InputError`.
std::map<QString, QString> readProperties(const QByteArray& bytes);

} // namespace duel
