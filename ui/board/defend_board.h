#pragma once

#include "ui/board/board.h"

namespace duel {

/// The class beside a test editor, over the mutants and the tests.
class DefendBoard : public Board {
public:
    DefendBoard(Session& session, QWidget* task, QWidget* parent);

    void refresh() override;
    void showAdvice() override;

private:
    Request request() const override;
    CodeEditor* editorFor(const Rejection& rejection) override;

    void accepted(const Move& move) override;

    ClassEditor* subject_ = nullptr;
    CodeEditor* test_;
    std::size_t mutantsShown_ = 0;
};

} // namespace duel
