#include "engine/packs/format/manifest_table.h"

#include <algorithm>
#include <numeric>

namespace duel {
namespace {

int editDistance(const QString& from, const QString& to) {
    std::vector<int> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const QChar letter : from) {
        int diagonal = row[0]++;
        for (int at = 1; at <= to.size(); ++at)
            diagonal = std::exchange(
                row[at], std::min({row[at] + 1, row[at - 1] + 1, diagonal + (letter == to[at - 1] ? 0 : 1)}));
    }
    return row.back();
}

} // namespace

std::optional<ManifestTable> ManifestTable::open(PackFolder& folder, const QString& path) {
    const std::optional<QString> text = folder.text(path);
    if (!text)
        return std::nullopt;
    auto parsed = parseToml(*text);
    if (const auto* error = std::get_if<TomlError>(&parsed)) {
        folder.refuse(path, error->line, error->message);
        return std::nullopt;
    }
    return ManifestTable(folder, path, std::get<TomlValue>(std::move(parsed)));
}

void ManifestTable::expect(const QStringList& required, const QStringList& optional) const {
    constexpr int slipOfThePen = 2;
    const QStringList known = required + optional;
    QStringList meant;
    for (const TomlEntry& entry : table_.as<TomlValue::Table>()->entries) {
        if (known.contains(entry.key))
            continue;
        const auto distance = [&](const QString& key) { return editDistance(entry.key.toLower(), key); };
        const QString nearest = std::ranges::min(known, {}, distance);
        if (distance(nearest) <= slipOfThePen) {
            meant << nearest;
            refuse(entry.value.line, Tr::tr("\"%1\" is not a key here. Did you mean \"%2\"?").arg(entry.key, nearest));
        } else {
            refuse(entry.value.line,
                   Tr::tr("\"%1\" is not a key here. The keys are: %2.").arg(entry.key, known.join(", ")));
        }
    }
    for (const QString& key : required)
        if (!has(key) && !meant.contains(key))
            refuse(table_.line, Tr::tr("The key \"%1\" is missing.").arg(key));
}

const TomlValue* ManifestTable::valueOf(const QString& key) const {
    const TomlEntry* entry = table_.as<TomlValue::Table>()->find(key);
    return entry ? &entry->value : nullptr;
}

int ManifestTable::lineOf(const QString& key) const {
    return has(key) ? valueOf(key)->line : table_.line;
}

template <typename Type>
std::optional<Type> ManifestTable::typed(const QString& key, const QString& rule) const {
    if (!has(key))
        return std::nullopt;
    if (const Type* value = valueOf(key)->as<Type>())
        return *value;
    refuse(lineOf(key), rule.arg(key));
    return std::nullopt;
}

std::optional<QString> ManifestTable::text(const QString& key) const {
    return typed<QString>(key, Tr::tr("\"%1\" must be a text in quotes."));
}

std::optional<bool> ManifestTable::flag(const QString& key) const {
    return typed<bool>(key, Tr::tr("\"%1\" must be true or false, without quotes."));
}

std::optional<qint64> ManifestTable::integer(const QString& key, qint64 least, qint64 most) const {
    const auto value = typed<qint64>(key, Tr::tr("\"%1\" must be a whole number, without quotes."));
    if (!value || (*value >= least && *value <= most))
        return value;
    refuse(lineOf(key), Tr::tr("\"%1\" must be from %2 to %3.").arg(key).arg(least).arg(most));
    return std::nullopt;
}

std::vector<ManifestItem> ManifestTable::texts(const QString& key) const {
    const QString rule = Tr::tr("\"%1\" must be a list of texts, as [\"one\", \"two\"].");
    std::vector<ManifestItem> items;
    for (const TomlValue& item : typed<TomlValue::Array>(key, rule).value_or(TomlValue::Array())) {
        if (const auto* text = item.as<QString>())
            items.push_back({*text, item.line});
        else
            refuse(item.line, rule.arg(key));
    }
    return items;
}

std::vector<qint64> ManifestTable::integers(const QString& key) const {
    const auto* items = has(key) ? valueOf(key)->as<TomlValue::Array>() : nullptr;
    std::vector<qint64> numbers;
    for (const TomlValue& item : items ? *items : TomlValue::Array()) {
        if (!item.as<qint64>())
            return {};
        numbers.push_back(*item.as<qint64>());
    }
    return numbers;
}

std::vector<ManifestTable> ManifestTable::tables(const QString& key) const {
    const QString rule = Tr::tr("Each %1 must start with a line [[%1]], in double brackets.");
    std::vector<ManifestTable> found;
    for (const TomlValue& item : typed<TomlValue::Array>(key, rule).value_or(TomlValue::Array())) {
        if (item.as<TomlValue::Table>())
            found.push_back({*folder_, path_, item});
        else
            refuse(item.line, rule.arg(key));
    }
    return found;
}

} // namespace duel
