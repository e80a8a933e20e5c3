#pragma once

#include "ui/board/board.h"

namespace duel {

/// The attacker's answer to one claim: the mutant's diff, a test editor, and what is at stake in each choice.
class ClaimBoard : public Board {
public:
    ClaimBoard(const GameState& view, const Drafts& drafts, MutantId claim, QWidget* parent);

    void showAdvice() override;
    void showTrial(const Request& request, const Trial& trial) override;

private:
    Request request() const override;
    CodeEditor* editorFor(const Rejection& rejection) override;
    Card* makeDiffCard();

    MutantId claim_;
    CodeEditor* proof_ = nullptr;
};

} // namespace duel
