#pragma once

#include "ui/board/board.h"

#include <QStackedWidget>

namespace duel {

/// The class as an editor, beside a live diff, the witness where one is needed, the mutants and the tests.
class AttackBoard : public Board {
public:
    AttackBoard(Session& session, QWidget* task, QWidget* parent);

    void showAdvice() override;

private:
    Request request() const override;
    CodeEditor* editorFor(const Rejection& rejection) override;
    void accepted(const Move& move) override;
    void showTrial(const Request& request, const Trial& trial) override;
    void showEditableLines(LineSpan span, Card* card);
    /// Its editor is made when a witness is first asked for.
    void showWitness();
    void showPage(int index);

    ClassEditor* mutant_;
    QStackedWidget* pages_;
    Card* changesCard_;
    QSplitter* besideTask_ = nullptr; ///< In a puzzle, where the witness has room only below the mutant.
    CodeEditor* witness_ = nullptr;
    ChipBar* tabs_ = nullptr;
};

} // namespace duel
