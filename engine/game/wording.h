#pragma once

#include "engine/game/state.h"

namespace duel {

// The game in plain-text sentences. They tell only what the record that they are given holds.

QString sideName(Side side);

/// A person without a name goes by the side's.
QString playerName(const Player& player);

/// What a move was, as "Ada submitted test 3, which killed mutant 4."
QString describeMove(const GameRecord& state, std::size_t index);

/// What a player could not guess about a verdict, such as why the test failed, or nothing.
QString remarkOn(const Verdict& verdict);

/// As "+1".
QString signedPoints(int points);
/// As "First test to reach mutant 2".
QString reasonFor(const LedgerLine& line);
/// Both together.
QString describe(const LedgerLine& line);

/// Whether one person plays that side against the computer, and so is addressed as "you".
bool isYourSide(const GameRecord& game, Side side);
/// "You", "Computer (Hard)", or the names of a team.
QString labelOf(const GameRecord& game, Side side);

/// As "Attacker 9, Defender 8".
QString describeScore(Score score);

/// How a finished game ended, and who won.
QString describeResult(const GameRecord& state);

/// Ascending numbers with runs drawn together, as "3, 7–9".
QString describeLines(const Lines& lines);

/// As "line 12" or "lines 3, 7–9".
QString linesText(const Lines& lines);

/// The names of a side's people or, if it has none, the computer's.
QString teamName(const std::vector<Player>& players, Side side);

/// As " · 3 points", and empty for none.
QString pointsSuffix(int points);

/// As "alive" or "killed by test 3".
QString fateOf(const Mutant& mutant);

/// As "Mutant 4 · alive · 3 points".
QString summaryOf(const Mutant& mutant);

/// As "killed #4, #5".
QString killsOf(const Test& test);

/// As "Test 3 · killed 4, 5 · 5 points".
QString summaryOf(const Test& test);

QString ruleLevelName(RuleLevel level);
QString strengthName(Strength strength);
QString libraryName(Library library);

} // namespace duel
