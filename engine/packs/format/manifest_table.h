#pragma once

#include "engine/base/tr.h"
#include "engine/packs/format/pack_folder.h"
#include "engine/packs/format/toml.h"

namespace duel {

/// A text of a manifest, and the line that it stands on.
struct ManifestItem {
    QString text{};
    int line = 1;
};

/// Reads the values of one table of a manifest. A value of the wrong kind is noted as a problem of the pack, at its
/// line, and then counts as absent.
class ManifestTable {
public:
    /// Nothing, and a problem, if the file cannot be read or parsed.
    static std::optional<ManifestTable> open(PackFolder& folder, const QString& path);

    /// Refuses a required key that is absent, and a key of neither list, with a guess at what was meant.
    void expect(const QStringList& required, const QStringList& optional) const;
    bool has(const QString& key) const { return valueOf(key) != nullptr; }
    int lineOf(const QString& key) const;
    void refuse(int line, const QString& message) const { folder_->refuse(path_, line, message); }

    std::optional<QString> text(const QString& key) const;
    std::optional<bool> flag(const QString& key) const;
    std::optional<qint64> integer(const QString& key, qint64 least, qint64 most) const;
    std::vector<ManifestItem> texts(const QString& key) const;
    /// Empty unless it is a list of nothing but integers.
    std::vector<qint64> integers(const QString& key) const;
    std::vector<ManifestTable> tables(const QString& key) const;

    template <typename Enum>
    std::optional<Enum> choice(const QString& key) const {
        const std::optional<QString> name = text(key);
        return name ? oneOf<Enum>({*name, lineOf(key)}) : std::nullopt;
    }

    template <typename Enum>
    std::optional<Enum> oneOf(const ManifestItem& item) const {
        const std::optional<Enum> value = fromName<Enum>(item.text.trimmed().toLower());
        if (!value)
            refuse(item.line, Tr::tr("\"%1\" is not one of: %2.").arg(item.text, namesOf<Enum>().join(", ")));
        return value;
    }

private:
    ManifestTable(PackFolder& folder, QString path, TomlValue table)
        : folder_(&folder), path_(std::move(path)), table_(std::move(table)) {}

    const TomlValue* valueOf(const QString& key) const;
    /// `rule` is a message with %1 for the key.
    template <typename Type>
    std::optional<Type> typed(const QString& key, const QString& rule) const;

    PackFolder* folder_;
    QString path_;
    TomlValue table_;
};

} // namespace duel
