#pragma once

#include "engine/assist/editor_context.h"
#include "engine/game/scoring.h"
#include "engine/game/view.h"
#include "engine/java/test_template.h"

// What the parts of a board show, in the window and in a browser. All texts are plain.

namespace duel {

/// The name of the exercise or the class, after the round if the game is in one.
QString titleOf(const GameView& view);

/// What the last attempt at a puzzle came to, once the puzzle is over. Otherwise nothing.
QString puzzlesVerdict(const GameView& view);

/// A row of the list of mutants: its name, state, place and points. A remark follows the state.
QStringList cellsOf(const Mutant& mutant, const QString& remark = {});
/// A row of the list of tests: its name, kills, reach and points.
QStringList cellsOf(const Test& test);
/// "yours" for the viewer's own mutants in a melee, and otherwise nothing.
QString ownerRemark(const Mutant& mutant, const GameRecord& view);
QString mutantsTitle(const GameRecord& view);
QString testsTitle(const GameRecord& view);

/// What the reader of a mutant's diff could not guess about its death.
QStringList remarksOnKills(const GameRecord& game, MutantId mutant);

/// The test that is shown with a mutant's diff, after its title: the proof, or else the witness. It may be empty.
std::pair<QString, QString> testShownWith(const Mutant& mutant);

/// A row of a room's scoreboard.
struct PlayerRow {
    QString name{};
    std::optional<Side> side{}; ///< Nothing in a melee.
    bool isViewer = false;
    QString points{};
    QString parts{}; ///< What earned the points.
    DUEL_JSON(name, side, isViewer, points, parts)
};

/// By side, and the best first.
std::vector<PlayerRow> scoreboardOf(const GameView& view, const Tally& tally);

/// The board on which a claim or an equivalence puzzle is answered.
struct ClaimTexts {
    QString title{};   ///< Of the diff.
    QString meaning{}; ///< Of the answer that the mutant is equivalent.
    QString accept{};  ///< The caption for that answer.
    TestTemplate proof{};
    std::optional<MutantId> next{}; ///< Another claim to answer.
    QString nextCaption{};
    DUEL_JSON(title, meaning, accept, proof, next, nextCaption)
};

ClaimTexts claimTextsOf(const GameView& view, MutantId claim);

/// The lines that a mutant may change. None if it may change all.
Lines editableLinesOf(const Options& options);
/// What help in the editor for the text of a move may know.
EditorContext editorContextOf(const GameView& view, CodeKind writing, Side side);

} // namespace duel
