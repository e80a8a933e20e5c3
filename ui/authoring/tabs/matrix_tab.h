#pragma once

#include "ui/authoring/document/exercise_edits.h"
#include "ui/authoring/tabs/authoring_context.h"
#include "ui/authoring/tabs/matrix_model.h"
#include "ui/editor/diff_view.h"
#include "ui/widgets/placeholder.h"

#include <QTableView>

namespace duel {

/// Which test kills which mutant, what each mutant is worth, and what to do about the selected ones.
class MatrixTab : public ExerciseTab {
public:
    /// Runs the tests, unless the cached matrix is still valid. The cache must outlive the tab.
    MatrixTab(const AuthoringContext& authoring, const Exercise& exercise, ExerciseWithMatrix& kept);

private:
    QLayout* makeActions();
    void showMatrix(const KillMatrix& matrix);
    void select(MutantWorth worth);
    void showSelection();
    QStringList selected() const;
    /// Makes a change in the cached exercise, and then in the pack. A change that returns a sentence is a removal.
    void apply(const std::function<QString()>& change);

    ExerciseWithMatrix& cached_;
    MatrixModel model_;
    WithPlaceholder<QTableView>* table_;
    Notice* notice_;
    QLabel* reason_;
    DiffPane* diff_;
    QBoxLayout* worths_;
    QPushButton* take_;
    std::vector<QPushButton*> actions_;
    ProgressJob running_;
};

} // namespace duel
