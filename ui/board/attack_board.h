#pragma once

#include "ui/board/board.h"
#include "ui/editor/diff_view.h"

namespace duel {

/// The class as an editor, beside a live diff, the witness where one is needed, the mutants and the tests.
class AttackBoard : public Board {
public:
    AttackBoard(const GameState& view, const Drafts& drafts, QWidget* parent);

    void accepted(const Move& move) override;
    void showAdvice() override;
    void showTrial(const Request& request, const Trial& trial) override;

private:
    Request request() const override;
    CodeEditor* editorFor(const Rejection& rejection) override;
    Card* makeChangesCard();
    /// Its editor is made when a witness is first asked for.
    void showWitness();
    void showPage(int index);

    ClassEditor* mutant_;
    Card* changesCard_ = nullptr;
    QStackedWidget* pages_ = nullptr;
    CodeEditor* witness_ = nullptr;
    ChipBar* tabs_ = nullptr;
};

} // namespace duel
