#pragma once

#include "ui/debrief/kill_grid.h"
#include "ui/debrief/reviewer.h"
#include "ui/widgets/widgets.h"

class QCheckBox;

namespace duel {

class CodeEditor;
class DiffPane;

/// Every test against every mutant, the smallest set of tests with the same kills, and the code of the chosen cell.
class MatrixPane : public QWidget {
public:
    /// The game must have a mutant and a test.
    explicit MatrixPane(const Reviewer& reviewer);

private:
    void showFindings();
    void showCell(const QModelIndex& cell);
    void showVerdict();

    const GameReview& review_;
    KillModel model_;
    KillGrid* grid_;
    QLabel* suite_;
    QCheckBox* onlySuite_;
    QLabel* verdict_;
    DiffPane* change_;
    CodeEditor* test_;
    Card* mutantCard_;
    Card* testCard_;
};

} // namespace duel
