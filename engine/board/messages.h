#pragma once

#include "engine/base/tone.h"
#include "engine/game/view.h"

// What a board tells its player, in the window and in a browser. All texts are plain.

namespace duel {

/// What a test expected or got, with the part marked in which it differs from the other.
struct ComparedValue {
    QString label{};
    QString empty{}; ///< What to say in the place of an empty value.
    QString before{};
    QString marked{};
    QString after{};
    DUEL_JSON(label, empty, before, marked, after)
};

struct BoardMessage {
    Tone tone = Tone::Info;
    QString text{};
    QString code{};                      ///< It follows the text, in the font of code.
    std::vector<ComparedValue> values{}; ///< None, or the expected and the actual one.
    QString details{};
    DUEL_JSON(tone, text, code, values, details)
};

/// What to do on the board of a side, or of a claim.
BoardMessage adviceFor(const GameView& view, Side side, std::optional<MutantId> claim);
BoardMessage messageOn(const Rejection& rejection);
BoardMessage messageOn(const Trial& trial, const Request& tried, const GameView& view);
/// Nothing for a move that is told in another way: that of a game, and the one that ends a puzzle.
std::optional<BoardMessage> messageOn(const Answer& answer, const GameView& view);

/// A coach's hint.
struct HintText {
    QString sentence{};
    QString code{};  ///< Of a test, only its statements.
    QString whole{}; ///< All of its code.
    DUEL_JSON(sentence, code, whole)
};

HintText hintTextOf(const QString& hint);
/// As "Hint 1 of 3 on mutant 4".
QString hintTitle(const GameView& view, MutantId mutant, Side side);

struct PointsText {
    QString points{};
    std::optional<Side> side{};
    QString reason{};
    DUEL_JSON(points, side, reason)
};

/// A move in a sentence, with a line for each point.
struct MoveText {
    QString headline{};
    std::optional<HintText> hint{};
    std::vector<PointsText> ledger{};
    DUEL_JSON(headline, hint, ledger)
};

MoveText moveTextOf(const GameRecord& view, std::size_t index);
/// Good if the moves from `first` up to `end` gained the side more than the other.
Tone toneOfMoves(const GameRecord& view, Side side, std::size_t first, std::size_t end);

/// What another player's move did to the viewer's mutants, or nothing.
QString newsIn(const GameView& view, const Move& move);

} // namespace duel
