#pragma once

#include "engine/base/language.h"
#include "engine/game/setup.h"

namespace duel {

/// Puts an exercise's or an assignment's texts into the user's language, each as far as it is translated. The originals
/// then lie among the translations under no language, so it can be done again for another user.
template <typename Texts>
void translateTexts(Texts& texts) {
    Translations& all = texts.translations;
    const QStringList readable = readableAmong(all);
    if (readable.isEmpty() && !all.contains({}))
        return;
    const TranslatedTexts& original =
        all.try_emplace({}, TranslatedTexts{texts.title, texts.task, texts.hints, texts.explanation}).first->second;
    const auto best = [&](auto part, const auto& isUsable) {
        for (const QString& language : readable)
            if (isUsable(all.at(language).*part))
                return all.at(language).*part;
        return original.*part;
    };
    const auto isWritten = [](const QString& text) { return !text.trimmed().isEmpty(); };
    texts.title = best(&TranslatedTexts::title, isWritten);
    texts.task = best(&TranslatedTexts::task, isWritten);
    texts.explanation = best(&TranslatedTexts::explanation, isWritten);
    // Progress counts the hints that were used, so every language must have as many.
    texts.hints =
        best(&TranslatedTexts::hints, [&](const QStringList& hints) { return hints.size() == original.hints.size(); });
}

} // namespace duel
