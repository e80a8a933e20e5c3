#pragma once

#include "ui/board/row_models.h"
#include "ui/widgets/placeholder.h"
#include "ui/widgets/widgets.h"

#include <QTreeView>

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
    int widest_ = 0;
};

/// A list of mutants and a list of tests, which its owner places. At most one row of both is selected.
class MutantAndTestLists : public QObject {
    Q_OBJECT

public:
    MutantAndTestLists(const std::function<RowActions(const Mutant&)>& actionsOfMutant,
                       const std::function<RowActions(const Test&)>& actionsOfTest, QObject* parent);

    /// Call either these two, or `makeSharedCard`, once.
    Card* makeMutantsCard();
    Card* makeTestsCard();
    /// One card that shows either list.
    Card* makeSharedCard();
    RowList* mutants() const { return mutants_; }
    RowList* tests() const { return tests_; }
    void setGame(const GameRecord& game);
    void setRemark(MutantId mutant, const QString& remark);
    /// For a puzzle, which has no points and little room.
    void leaveOutPoints();

signals:
    void mutantSelected(const duel::Mutant& mutant);
    void testSelected(const duel::Test& test);
    void deselected();

protected:
    bool eventFilter(QObject* list, QEvent* event) override;

private:
    void reportSelection(const RowList* list, const QItemSelection& selection);

    MutantsModel mutantRows_;
    MutantOrder order_{mutantRows_};
    TestsModel testRows_;
    RowList* mutants_;
    RowList* tests_;
    ChipBar* tabs_ = nullptr;
    Card* mutantsCard_ = nullptr;
    bool orderIsStale_ = false;
};

} // namespace duel
