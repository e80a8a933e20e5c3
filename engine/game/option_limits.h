#pragma once

#include <chrono>

namespace duel {

// The most that a game's options may be set to, in the window, on the command line and in a pack.

constexpr int maxRounds = 1000;
constexpr int maxGameMinutes = 1440;
constexpr int maxRoomMinutes = 7 * 1440;
constexpr int maxLiveMutantLimit = 1000;
constexpr int maxAssertionLimit = 100;
constexpr int maxCallLimit = 10'000;

/// How many mutants, and how many tests, a player may send in a room's game.
constexpr int maxPiecesOfAPlayer = 300;

/// In a timed game, how long the attacker has for each claim that is open at the end.
constexpr std::chrono::minutes lastAnswerTime{2};

/// The levels of Java that a game may have.
constexpr int oldestJava = 17;
constexpr int newestJava = 25;

} // namespace duel
