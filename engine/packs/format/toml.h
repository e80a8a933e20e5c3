#pragma once

#include "engine/base/range.h"

#include <variant>
#include <vector>

namespace duel {

// TOML as far as manifests need it: values with the places where they stand. Only this file's source sees toml++.

struct TomlEntry;

struct TomlValue {
    struct Table {
        std::vector<TomlEntry> entries; ///< In the order of the text.
        bool isInline = false;

        const TomlEntry* find(const QString& key) const;
    };
    using Array = std::vector<TomlValue>;

    /// Nothing for a type that no manifest has.
    std::variant<std::monostate, QString, qint64, bool, Array, Table> data;
    int line = 1;
    Range range{}; ///< Of a table that is not inline, only the start counts: that of its header.

    template <typename Type>
    const Type* as() const {
        return std::get_if<Type>(&data);
    }
};

struct TomlEntry {
    QString key{};
    TomlValue value{};
};

struct TomlError {
    int line = 1;
    QString message{};
};

/// The text has LF line ends.
std::variant<TomlValue, TomlError> parseToml(const QString& text);

QString tomlString(const QString& text);
/// On one line if it is short, and otherwise with an item a line.
QString tomlArray(const QStringList& texts);

} // namespace duel
