#pragma once

#include "engine/game/setup.h"

// The Markdown that a board shows, in the window and in a browser.

namespace duel {

/// The texts of an exercise, as far as a student may read them. All but the goal are Markdown.
struct ExerciseTexts {
    QString task{};
    QStringList hints{}; ///< Those that were asked for.
    int hintsLeft = 0;
    QString explanation{};
    std::map<QString, QByteArray> pictures{};
    QString goal{};

    /// As "Hint 2 of 3".
    QString nextHintCaption() const;
};

/// The task, and below it each hint and the explanation under a heading.
QStringList partsOf(const ExerciseTexts& texts);

/// The manual's page of rules, after the options of a game if there is one.
QString rulesMarkdown(const std::optional<Options>& options);

} // namespace duel
