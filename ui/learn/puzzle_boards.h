#pragma once

#include "engine/packs/format/pack.h"
#include "ui/board/board.h"

namespace duel {

/// A puzzle's board: what there is to read on the left, below the task, and what to write on the right. Its requests
/// are `Defend` for a test, `Attack` for a mutant and `Claim` for the judgement that the mutant is equivalent.
class PuzzleBoard : public Board {
public:
    void refresh(const GameState& view) override;
    void showAdvice() override { notice().hide(); }
    /// The mutant survives, but needs a test that kills it.
    virtual void askForWitness() {}

protected:
    using Board::Board;

    void arrange(QWidget* task, QWidget* below, QWidget* work, QWidget* belowWork, QWidget* focus);
    QWidget* makeLists();
    Card* makeTestCard(const QString& title, CodeEditor* editor, QWidget* submit);
    /// A row whose buttons are disabled once the puzzle is solved.
    QLayout* whileUnsolved(std::initializer_list<Cell> cells);

private:
    RowActions movesOn(const Mutant& /*mutant*/) override { return {}; }

    std::vector<QWidget*> moves_;
};

/// Of the exercise it reads only the kind and the editable lines.
PuzzleBoard* makePuzzleBoard(const Exercise& exercise, const GameState& view, const Drafts& drafts, QWidget* task);

} // namespace duel
