#pragma once

#include <QStringList>

#include <optional>
#include <string_view>

namespace duel {

// The compiler supplies the names of an enum's values, so no list can get out of step with the enum. The values must
// count up from 0. Databases, packs and the command line hold these names: `stored_names_test.cpp` pins them.

namespace enum_names {

/// Empty for a number that is no value of the enum, which the compiler prints as `(Enum)7`.
template <auto value>
constexpr std::string_view identifier() {
    std::string_view text = __PRETTY_FUNCTION__;
    text = text.substr(text.find("value = "));
    text = text.substr(0, text.find_first_of(";]"));
    return text.back() >= '0' && text.back() <= '9' && text[text.find_last_not_of("0123456789")] == ')'
               ? std::string_view()
               : text.substr(text.rfind(':') + 1);
}

template <typename Enum, int from = 0>
void collect(QStringList& identifiers) {
    constexpr std::string_view text = identifier<static_cast<Enum>(from)>();
    if constexpr (!text.empty()) {
        identifiers << QString::fromLatin1(text.data(), text.size());
        collect<Enum, from + 1>(identifiers);
    }
}

QStringList hyphenated(QStringList identifiers);

} // namespace enum_names

/// As in the source, in the order of the values: `TimeUp`.
template <typename Enum>
const QStringList& identifiersOf() {
    static const QStringList identifiers = [] {
        QStringList all;
        enum_names::collect<Enum>(all);
        return all;
    }();
    return identifiers;
}

/// As in JSON, in SQL and on the command line, in the order of the values: `time-up`.
template <typename Enum>
const QStringList& namesOf() {
    static const QStringList names = enum_names::hyphenated(identifiersOf<Enum>());
    return names;
}

template <typename Enum>
QString identifierOf(Enum value) {
    return identifiersOf<Enum>().at(static_cast<qsizetype>(value));
}

template <typename Enum>
QString nameOf(Enum value) {
    return namesOf<Enum>().at(static_cast<qsizetype>(value));
}

template <typename Enum>
std::optional<Enum> fromName(const QString& name, const QStringList& names = namesOf<Enum>()) {
    const qsizetype index = names.indexOf(name);
    return index < 0 ? std::nullopt : std::optional(static_cast<Enum>(index));
}

template <typename Enum>
std::optional<Enum> fromIdentifier(const QString& identifier) {
    return fromName<Enum>(identifier, identifiersOf<Enum>());
}

} // namespace duel
