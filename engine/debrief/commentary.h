#pragma once

#include "engine/debrief/debrief.h"

namespace duel {

// A debrief in plain text, for the window and for the HTML page.

/// Why the game ended, and how many mutants died.
QString describeEnding(const GameState& game);

/// What a cell of the kill matrix shows. `Scored` is the kill that counted in the game.
enum class CellMark { NotReached, Survived, Kills, Scored, NoVerdict };

CellMark markOf(const GameState& game, const Verdict& verdict);
/// For a legend, as "slips past".
QString markName(CellMark mark);
QString describeCell(const GameState& game, const Verdict& verdict);

QString describeSuite(const GameReview& review);

/// As "killable".
QString rulingName(Ruling ruling);
QString describeDecision(const Mutant& mutant, const Decision& decision);

/// The mutants that no test killed in the game.
std::vector<MutantId> survivorsOf(const GameState& game);
/// Why a survivor survived, in a few words, as "Never reached". Empty until it has been run.
QString causeOfSurvival(const GameReview& review, MutantId id);
/// The same with what would have helped, unless the mutant is proved equivalent.
QString explainSurvival(const GameReview& review, MutantId id);

/// A moment or a piece that is worth a look. Exactly one of the last three is set.
struct Highlight {
    QString title{};
    QString text{};
    std::optional<MutantId> mutant{};
    std::optional<TestId> test{};
    std::optional<std::size_t> moves{}; ///< How many had been made by then.
};

/// The toughest mutant, the sharpest test and the turning point, where the game has them.
std::vector<Highlight> highlightsOf(const GameState& game);

} // namespace duel
