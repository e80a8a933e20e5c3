#pragma once

#include "engine/packs/authoring/kill_matrix.h"
#include "ui/widgets/rows_model.h"

#include <QIcon>

namespace duel {

/// A row for each mutant: its name, its worth, and then what each test does on it.
class MatrixModel : public RowsModel<MatrixMutant> {
public:
    enum Column { Name, Worth, FirstTest };

    void setMatrix(const KillMatrix& matrix);
    const MatrixTest& testAt(int column) const { return tests_.at(column - FirstTest); }

    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QVariant cell(const MatrixMutant& mutant, int column, int role) const override;
    QVariant outcomeCell(const MatrixMutant& mutant, int test, int role) const;

    std::vector<MatrixTest> tests_;
};

QIcon iconOf(MutantWorth worth);

} // namespace duel
