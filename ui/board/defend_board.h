#pragma once

#include "ui/board/board.h"

namespace duel {

/// The class beside a test editor, over the mutants and the tests.
class DefendBoard : public Board {
public:
    DefendBoard(const GameState& view, const Drafts& drafts, QWidget* parent);

    void refresh(const GameState& view) override;
    void accepted(const Move& move) override;
    void showAdvice() override;

private:
    Request request() const override;
    CodeEditor* editorFor(const Rejection& rejection) override;

    void revealNewestMutant();

    ClassEditor* subject_ = nullptr;
    CodeEditor* test_;
};

} // namespace duel
