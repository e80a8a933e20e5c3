#include "engine/assist/imports.h"
#include "engine/assist/suggestions.h"
#include "engine/base/collections.h"

#include <QSet>

namespace duel {
namespace {

bool startsHump(QStringView name, qsizetype at) {
    return at == 0 || name[at - 1] == '_' || (name[at].isUpper() && !name[at - 1].isUpper());
}

/// Camel-case matching: each typed letter continues the current word of the name, or starts a later word.
bool matchesHumps(QStringView name, QStringView typed) {
    // ends[n]: the letters typed so far can match with the last one at name[n - 1].
    std::vector<bool> ends(name.size() + 1);
    ends[0] = true;
    for (qsizetype letter = 0; letter < typed.size(); ++letter) {
        std::vector<bool> next(ends.size());
        bool earlier = false;
        for (qsizetype at = 0; at < name.size(); ++at) {
            const bool reached = ends[at] || (letter > 0 && earlier && startsHump(name, at));
            next[at + 1] = reached && name[at].toLower() == typed[letter].toLower();
            earlier = earlier || ends[at];
        }
        ends = std::move(next);
    }
    return std::ranges::count(ends, true) > 0;
}

int rarityOf(const JavaName& overload) {
    static const QStringList plain{"java.lang.Object", "T", "int", "java.lang.String", "boolean", "double", "long"};
    // Prefer parameters of one type, so that assertEquals(double, double, …) shows the tolerance before the message.
    constexpr int mixedTypes = 100;
    const QStringList& types = overload.parameterTypes;
    int rarity = types.count(types.value(0)) == types.size() ? 0 : mixedTypes;
    for (const QString& type : types)
        rarity += static_cast<int>(plain.contains(type) ? plain.indexOf(type) : plain.size());
    return rarity;
}

} // namespace

void sortOverloads(std::vector<JavaName>& overloads) {
    // Remove duplicates: a method may be listed together with its override.
    QSet<QString> seen;
    std::vector<std::pair<std::tuple<bool, bool, qsizetype, int, int>, JavaName>> keyed;
    for (JavaName& each : overloads) {
        if (const QString types = each.parameterTypes.join(' '); !seen.contains(types)) {
            seen.insert(types);
            const std::tuple key(each.fit < 0, each.deprecated, each.parameterTypes.size(), -each.fit, rarityOf(each));
            keyed.emplace_back(key, std::move(each));
        }
    }
    std::ranges::stable_sort(keyed, {}, [](const auto& each) { return each.first; });
    overloads = transformed(keyed, [](const auto& each) { return each.second; });
}

std::optional<int> matchQuality(QStringView name, QStringView typed) {
    if (name.startsWith(typed))
        return name == typed ? 0 : 1;
    if (name.startsWith(typed, Qt::CaseInsensitive))
        return 2;
    if (name.startsWith(typed.front(), Qt::CaseInsensitive) && matchesHumps(name, typed))
        return 3;
    for (qsizetype at = 1; typed.size() > 2 && at < name.size(); ++at)
        if (startsHump(name, at) && name.sliced(at).startsWith(typed, Qt::CaseInsensitive))
            return 4;
    return std::nullopt;
}

Suggestions matching(const Suggestions& all, QStringView typed) {
    std::vector<std::pair<int, const Suggestion*>> found;
    for (const Suggestion& each : all)
        if (const auto quality = matchQuality(each.name, typed))
            found.emplace_back(*quality, &each);
    std::ranges::stable_sort(found, {}, [](const auto& each) {
        return std::tuple(each.first, each.second->rank, QStringView(each.second->name));
    });
    return transformed(found, [](const auto& each) { return *each.second; });
}

Edit importing(const EditorContext& editing, const QString& text, Range word, const Suggestion& suggestion) {
    if (editing.mayImport())
        return ImportLines(text).adding(suggestion.qualified, suggestion.sort == Suggestion::Sort::Method);
    return {{word.start, word.start}, suggestion.qualified.chopped(suggestion.name.size())};
}

CaretEdit accepting(const EditorContext& editing, const QString& text, const WordSite& site,
                    const Suggestion& suggestion) {
    const bool constructs = site.wanted == Wanted::Constructed;
    const bool calls = constructs || (suggestion.sort == Suggestion::Sort::Method && site.wanted != Wanted::Reference);
    const QStringView rest = QStringView(text).sliced(site.word.end);
    QString written = suggestion.name;
    int behindCaret = 0;
    if (calls && !rest.startsWith('(') && !(constructs && (rest.startsWith('<') || rest.startsWith('[')))) {
        written += constructs && suggestion.generic ? "<>()" : "()";
        behindCaret = constructs || suggestion.takesArguments ? 1 : 0;
    }
    CaretEdit splice{{{site.word, written}}, site.word.start + static_cast<int>(written.size()) - behindCaret};
    if (suggestion.qualified.isEmpty())
        return splice;
    const Edit import = importing(editing, text, site.word, suggestion);
    if (import.range.start <= site.word.start) {
        splice.edits.insert(splice.edits.begin(), import);
        splice.caret += static_cast<int>(import.text.size());
    }
    return splice;
}

} // namespace duel
