#pragma once

#include "engine/store/game_store.h"

namespace duel {

// Best results against the computer, worked out from a profile's list of games.

/// The person's points and the computer's.
struct SoloResult {
    int own = 0;
    int other = 0;
    bool won = false;

    bool operator==(const SoloResult&) const = default;
};

/// A class, a side and a strength.
struct LadderStep {
    QString className{};
    Mode mode = Mode::SoloDefend;
    Strength strength = Strength::Easy;

    bool operator==(const LadderStep&) const = default;
};

/// The default options: only games with these count for the ladder, whatever their seeds.
Options optionsOf(const LadderStep& step, quint32 seed);

/// A win comes before any loss, and then the greatest lead.
std::optional<SoloResult> bestResult(const std::vector<GameSummary>& games, const LadderStep& step);

/// The first step that is not won yet, going through all classes at each strength.
std::optional<LadderStep> nextStep(const std::vector<GameSummary>& games, const QStringList& classes, Mode mode);

/// The first game of a day's challenge, which is the one that counts.
std::optional<GameSummary> dailyGame(const std::vector<GameSummary>& games, QDate day, const QStringList& classes);

/// Of a finished game against the computer.
SoloResult resultOf(const GameSummary& game);

} // namespace duel
