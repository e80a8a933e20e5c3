#pragma once

#include "ui/board/board.h"

namespace duel {

/// The answer to one claim, or to an equivalence puzzle: the mutant's diff, a test editor, and the two choices.
class ClaimBoard : public Board {
public:
    ClaimBoard(Session& session, MutantId claim, QWidget* task, QWidget* parent);

    void showAdvice() override;

private:
    Request request() const override;
    CodeEditor* editorFor(const Rejection& rejection) override;
    void showTrial(const Request& request, const Trial& trial) override;
    void layOutWithStakes();
    void layOutWithTask(QWidget* task);
    Card* makeDiffCard();

    MutantId claim_;
    CodeEditor* proof_;
};

} // namespace duel
