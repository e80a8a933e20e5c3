#include "engine/analysis/commands/text_rules.h"

#include "engine/base/error.h"
#include "engine/base/phrases.h"
#include "engine/base/tr.h"

#include <QRegularExpression>

namespace duel {
namespace {

constexpr int maxTextRules = 1000;

TextRules parseTextRules(const QString& text, const QString& file, const QString& example, bool mayEndEmpty) {
    TextRules rules;
    for (int number = 0; const QString& line : text.split('\n')) {
        ++number;
        const auto refusal = [&](const QString& why) { return InputError(file + ": " + atLine(number, why)); };
        if (line.trimmed().isEmpty())
            continue;
        QStringList parts = line.sliced(1).split(line.front());
        if (parts.size() == 3 && parts.back().trimmed().isEmpty())
            parts.removeLast();
        if (parts.size() != 2 || parts[0].isEmpty() || (parts[1].isEmpty() && !mayEndEmpty))
            throw refusal(
                Tr::tr("A rule is a delimiter, a text, the delimiter again and another text, as %1. This line's "
                       "delimiter is \"%2\".")
                    .arg(example, line.first(1)));
        if (std::ssize(rules) == maxTextRules)
            throw refusal(Tr::tr("A file may have at most %L1 rules.").arg(maxTextRules));
        if (TextRule rule{parts[0], parts[1]}; std::ranges::count(rules, rule) == 0)
            rules.push_back(std::move(rule));
    }
    return rules;
}

/// A start marker inside a region opens no other region. Of two markers at one place, the longer wins.
std::vector<bool> ignoredPlaces(const QString& source, TextRules regions) {
    std::vector<bool> ignored(source.size());
    if (regions.empty())
        return ignored;
    std::ranges::stable_sort(regions, std::greater(), [](const TextRule& rule) { return rule.first.size(); });
    QStringList starts;
    for (const TextRule& region : regions)
        starts << QString(region.wholeWord ? R"((\b%1\b))" : "(%1)").arg(QRegularExpression::escape(region.first));
    qsizetype from = 0;
    // A lookahead sees starts that overlap.
    for (const QRegularExpressionMatch& match :
         QRegularExpression("(?=" + starts.join('|') + ')').globalMatch(source)) {
        const qsizetype start = match.capturedStart();
        if (start < from)
            continue;
        const TextRule& region = regions.at(match.lastCapturedIndex() - 1);
        const qsizetype end = source.indexOf(region.second, start + region.first.size());
        from = end < 0 ? source.size() : end + region.second.size();
        std::fill(ignored.begin() + start, ignored.begin() + from, true);
    }
    return ignored;
}

} // namespace

TextRules parseMutationRules(const QString& text, const QString& file) {
    return parseTextRules(text, file, "%true%false", true);
}

TextRules parseIgnoreList(const QString& text, const QString& file) {
    TextRules regions = parseTextRules(text, file, "%/*%*/", false);
    for (TextRule& region : regions)
        if (region.second.trimmed() == "\\n")
            region.second = "\n";
    return regions;
}

TextRules usualMutationRules() {
    return {{"true", "false"},      {"false", "true"},
            {"if(", "if(true ||"},  {"if (", "if (true ||"},
            {"if(", "if(false &&"}, {"if (", "if (false &&"},
            {"==", "!="},           {"!=", "=="},
            {"++", "--"},           {"--", "++"}};
}

TextRules usualIgnoreList() {
    return {{"/*", "*/"},        {"//", "\n"},         {"//stopJesting", "//resumeJesting"},
            {"case", ":", true}, {"while(true)", "{"}, {"while (true)", "{"}};
}

std::vector<AnalysedMutant> textMutants(const QString& source, const TextRules& mutations, const TextRules& ignored) {
    const std::vector<bool> isIgnored = ignoredPlaces(source, ignored);
    std::vector<AnalysedMutant> mutants;
    const auto add = [&](const char* id, int start, const QString& found, const QString& replacement) {
        const Range range{start, start + static_cast<int>(found.size())};
        if (found != replacement &&
            std::count(isIgnored.begin() + range.start, isIgnored.begin() + range.end, true) == 0)
            mutants.push_back({id, Tr::tr("\"%1\" becomes \"%2\"").arg(found, replacement), {range, replacement}});
    };
    for (const TextRule& rule : mutations)
        for (qsizetype at = source.indexOf(rule.first); at >= 0;
             at = source.indexOf(rule.first, at + rule.first.size()))
            add("text-rule", static_cast<int>(at), rule.first, rule.second);
    for (int at = 0; at < source.size(); ++at) {
        const QChar digit = source[at];
        if (digit < '0' || digit > '9' || (at > 0 && source[at - 1].isLetterOrNumber()))
            continue;
        const TextRule step{digit, QString::number((digit.digitValue() + 1) % 10)};
        if (std::ranges::count(mutations, step) == 0)
            add("digit", at, step.first, step.second);
    }
    return mutants;
}

} // namespace duel
