#include "engine/packs/format/toml.h"

#include "engine/base/tr.h"
#include "engine/java/source_text.h"

#include <toml++/toml.h>

#include <algorithm>

namespace duel {
namespace {

/// Turns toml++'s nodes, whose columns count code points, into values with offsets.
class TomlConverter {
public:
    explicit TomlConverter(const QString& text) : text_(text), lines_(text) {}

    TomlValue convert(const toml::node& node, int depth = 0) {
        constexpr int deepestInUse = 4;
        TomlValue value;
        value.line = std::max(1, static_cast<int>(node.source().begin.line));
        value.range = {offsetOf(node.source().begin), offsetOf(node.source().end)};
        if (depth > deepestInUse)
            return value;
        if (const auto* text = node.as_string()) {
            value.data = QString::fromStdString(text->get());
        } else if (const auto* integer = node.as_integer()) {
            value.data = qint64{integer->get()};
        } else if (const auto* flag = node.as_boolean()) {
            value.data = flag->get();
        } else if (const auto* array = node.as_array()) {
            TomlValue::Array items;
            for (const toml::node& item : *array)
                items.push_back(convert(item, depth + 1));
            value.data = std::move(items);
        } else if (const auto* table = node.as_table()) {
            TomlValue::Table fields{{}, table->is_inline()};
            for (const auto& [key, item] : *table)
                fields.entries.push_back(
                    {QString::fromUtf8(key.data(), qsizetype(key.length())), convert(item, depth + 1)});
            std::ranges::sort(fields.entries, {}, [](const TomlEntry& entry) { return entry.value.range.start; });
            value.data = std::move(fields);
        }
        return value;
    }

private:
    int offsetOf(toml::source_position position) const {
        const Range line = lines_.rangeOf(static_cast<int>(position.line));
        int offset = line.start;
        for (toml::source_index column = 1; column < position.column && offset < line.end; ++column)
            offset += text_.at(offset).isHighSurrogate() ? 2 : 1;
        return offset;
    }

    const QString& text_;
    LineMap lines_;
};

} // namespace

const TomlEntry* TomlValue::Table::find(const QString& key) const {
    const auto found = std::ranges::find(entries, key, &TomlEntry::key);
    return found == entries.end() ? nullptr : &*found;
}

std::variant<TomlValue, TomlError> parseToml(const QString& text) {
    // toml++ recurses once for each dot of a key, and offsets cost a step for each character of a line.
    constexpr int longestLine = 10'000;
    constexpr int mostDots = 10'000;
    const QStringList lines = text.split('\n');
    qsizetype dots = 0;
    for (int line = 1; line <= lines.size(); ++line)
        if (dots += lines[line - 1].count('.'); dots > mostDots || lines[line - 1].size() > longestLine)
            return TomlError{line, Tr::tr("A manifest may have at most %L1 characters in a line, and %L2 dots.")
                                       .arg(longestLine)
                                       .arg(mostDots)};
    try {
        return TomlConverter(text).convert(toml::parse(text.toStdString() + '\n'));
    } catch (const toml::parse_error& error) {
        return TomlError{std::clamp(static_cast<int>(error.source().begin.line), 1, static_cast<int>(lines.size())),
                         Tr::tr("This is not valid TOML. %1.").arg(QString::fromUtf8(error.what()))};
    }
}

QString tomlString(const QString& text) {
    QString escaped;
    for (const QChar each : text) {
        if (each == '"' || each == '\\')
            escaped += '\\';
        const bool isControl = each.category() == QChar::Other_Control && each != '\n';
        escaped += isControl ? QString("\\u%1").arg(int(each.unicode()), 4, 16, QChar('0')) : QString(each);
    }
    return text.contains('\n') ? "\"\"\"\n" + escaped + "\"\"\"" : '"' + escaped + '"';
}

QString tomlArray(const QStringList& texts) {
    constexpr int shortLine = 80;
    QStringList items;
    for (const QString& text : texts)
        items << tomlString(text);
    const QString line = items.join(", ");
    return line.size() <= shortLine && !line.contains('\n') ? '[' + line + ']' : "[\n  " + items.join(",\n  ") + ",\n]";
}

} // namespace duel
