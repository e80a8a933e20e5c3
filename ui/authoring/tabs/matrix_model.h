#pragma once

#include "engine/packs/authoring/kill_matrix.h"

#include <QAbstractTableModel>
#include <QIcon>

namespace duel {

/// A row for each mutant: its name, its worth, and then what each test does on it.
class MatrixModel : public QAbstractTableModel {
public:
    enum Column { Name, Worth, FirstTest };

    void setMatrix(KillMatrix matrix);
    const KillMatrix& matrix() const { return matrix_; }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QVariant cell(const MatrixMutant& mutant, int test, int role) const;

    KillMatrix matrix_;
};

QIcon iconOf(MutantWorth worth);

} // namespace duel
