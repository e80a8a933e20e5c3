#pragma once

#include "engine/game/state.h"
#include "ui/jobs/timers.h"
#include "ui/widgets/widgets.h"

class QStackedWidget;

namespace duel {

class ClassEditor;
class CodeEditor;
class DiffPane;
class ItemList;
class Notice;
class ScoreChart;

/// A finished game, move by move: the class with the coverage and the mutants of that moment, and what was played.
class ReplayPane : public QWidget {
public:
    /// The game must outlive the pane.
    explicit ReplayPane(const GameState& game);

    /// Shows the game as it stood after so many moves.
    void goTo(std::size_t moves);

protected:
    void hideEvent(QHideEvent* event) override;

private:
    QWidget* makeMoves();
    void setPlaying(bool playing);
    void showMoment(std::size_t moves);
    void showCodeOfMove(const GameState& state);

    const GameState& game_;
    ItemList* moves_;
    ScoreChart* chart_;
    QPushButton* play_;
    Notice* description_;
    ClassEditor* class_;
    QStackedWidget* played_;
    Card* playedCard_;
    DiffPane* change_;
    CodeEditor* test_;
    RepeatingTimer pace_;
};

} // namespace duel
