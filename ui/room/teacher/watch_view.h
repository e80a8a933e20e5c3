#pragma once

#include "ui/board/panels.h"
#include "ui/board/reading_pane.h"
#include "ui/editor/class_editor.h"

namespace duel {

/// A running game as its teacher sees it: the class with its coverage, and every mutant and test.
class WatchView : public QWidget {
public:
    explicit WatchView(const GameView& view);

    std::size_t moves() const { return view_.moves.size(); }
    void showGame(const GameView& view);

private:
    GameView view_;
    ClassEditor* editor_;
    ReadingPane* reading_;
    MutantAndTestLists* lists_;
    QLabel* lastMove_;
};

} // namespace duel
