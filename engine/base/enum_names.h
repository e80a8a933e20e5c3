#pragma once

#include <QStringList>

#include <optional>

namespace duel {

/// An enum gets its spelling in JSON, in SQL and on the command line from an overload
/// `QStringList enumNames(Enum)` that lists the names in the order of the values. Stored games depend on the names.
template <typename Enum>
QString nameOf(Enum value) {
    static const QStringList names = enumNames(Enum{});
    return names.at(static_cast<qsizetype>(value));
}

template <typename Enum>
std::optional<Enum> fromName(const QString& name) {
    static const QStringList names = enumNames(Enum{});
    const qsizetype index = names.indexOf(name);
    return index < 0 ? std::nullopt : std::optional(static_cast<Enum>(index));
}

} // namespace duel
