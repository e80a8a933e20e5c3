#pragma once

#include "engine/analysis/report.h"

namespace duel {

// Mutants of a text in any language, by rules in Jester's formats.

/// A line of `mutations.cfg` or `ignorelist.cfg`: what to find and its replacement, or a region's start and end.
struct TextRule {
    QString first{};
    QString second{};
    bool wholeWord = false; ///< Only the usual `case` needs to stand alone.

    bool operator==(const TextRule&) const = default;
};

using TextRules = std::vector<TextRule>;

/// These take a normalized text, and throw `InputError` with the file's name and the line.
TextRules parseMutationRules(const QString& text, const QString& file);
TextRules parseIgnoreList(const QString& text, const QString& file);

TextRules usualMutationRules();
TextRules usualIgnoreList();

/// One mutant for each occurrence of each rule, and for each first digit, outside the ignored regions.
std::vector<AnalysedMutant> textMutants(const QString& source, const TextRules& mutations, const TextRules& ignored);

} // namespace duel
