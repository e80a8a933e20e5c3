#pragma once

#include "ui/board/mutants_model.h"
#include "ui/board/tests_model.h"
#include "ui/widgets/placeholder.h"
#include "ui/widgets/widgets.h"

#include <QTreeView>

#include <functional>

namespace duel {

/// Something that the player can do with a mutant or a test.
struct RowAction {
    QString name; ///< Its button's object name.
    QString caption;
    std::function<void()> run;
};
using RowActions = std::vector<RowAction>;

/// A list with columns, of which the last holds each row's actions as buttons. Enter runs the first one, and Tab stops
/// only at those of the current row. A row gets its buttons when it comes into sight.
class RowList : public WithPlaceholder<QTreeView> {
public:
    using ActionsOf = std::function<RowActions(const QModelIndex&)>;

    RowList(const QString& accessibleName, QAbstractItemModel* rows, ActionsOf actionsOf);

    /// Call it after the rows have changed.
    void placeButtons();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;

private:
    QWidget* buttonsOf(int row);
    void fillRowsInSight();
    void runFirstAction(const QModelIndex& index);

    ActionsOf actionsOf_;
};

class MutantsPanel : public QWidget {
    Q_OBJECT

public:
    explicit MutantsPanel(const std::function<RowActions(const Mutant&)>& actionsOf);

    void setMutants(const std::vector<Mutant>& mutants);
    void setRemark(MutantId mutant, const QString& remark);
    /// For a puzzle, which has no points and little room.
    void leaveOutPoints();
    RowList* list() const { return list_; }

signals:
    void selected(const duel::Mutant& mutant);
    void deselected();

private:
    void showGroup();

    MutantsModel model_;
    MutantFilter filter_{model_};
    RowList* list_;
    ChipBar* groups_;
};

class TestsPanel : public QWidget {
    Q_OBJECT

public:
    explicit TestsPanel(const std::function<RowActions(const Test&)>& actionsOf);

    void setTests(const std::vector<Test>& tests);
    /// For a puzzle, which has no points and little room.
    void leaveOutPoints();
    RowList* list() const { return list_; }

signals:
    void selected(const duel::Test& test);
    void deselected();

private:
    TestsModel model_;
    RowList* list_;
};

} // namespace duel
