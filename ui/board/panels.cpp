#include "ui/board/panels.h"

#include "engine/base/enum_texts.h"
#include "engine/base/tr.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QScrollBar>

#include <set>

namespace duel {
namespace {

constexpr int leastRowHeight = 28;

} // namespace

RowList::RowList(const QString& accessibleName, QAbstractItemModel* rows, ActionsOf actionsOf)
    : actionsOf_(std::move(actionsOf)) {
    setAccessibleName(accessibleName);
    QTreeView::setModel(rows);
    setHeaderHidden(true);
    setRootIsDecorated(false);
    setAllColumnsShowFocus(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setIconSize({18, 18});
    setMinimumHeight(64);
    setUniformRowHeights(true);
    setVerticalScrollMode(ScrollPerItem);
    const int last = rows->columnCount() - 1;
    header()->setStretchLastSection(false);
    header()->setMinimumSectionSize(0);
    header()->setResizeContentsPrecision(40);
    header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    header()->setSectionResizeMode(1, QHeaderView::Stretch);
    header()->setSectionResizeMode(2, QHeaderView::Stretch);
    header()->setSectionResizeMode(last, QHeaderView::Fixed);
    followLook(this, [this] { placeButtons(); });
    connect(this, &QTreeView::doubleClicked, this, &RowList::runFirstAction);
}

void RowList::placeButtons() {
    const int last = model()->columnCount() - 1;
    std::set<QStringList> measured;
    int width = 0;
    for (int row = 0; row < model()->rowCount(); ++row) {
        const QModelIndex index = model()->index(row, last);
        if (indexWidget(index))
            setIndexWidget(index, nullptr);
        QStringList captions;
        for (const RowAction& action : actionsOf_(index))
            captions << action.caption;
        if (measured.insert(captions).second)
            width = std::max(width, buttonsOf(row)->sizeHint().width());
    }
    setColumnWidth(last, width + 6); // The style sheet pads each cell.
    // Until it has its size, the list does not know how many rows it shows.
    if (!testAttribute(Qt::WA_PendingResizeEvent))
        fillRowsInSight();
}

QWidget* RowList::buttonsOf(int row) {
    const QModelIndex index = model()->index(row, model()->columnCount() - 1);
    if (QWidget* box = indexWidget(index))
        return box;
    QBoxLayout* buttons = makeRow({{}}, 4, {6, 0, 6, 0});
    QWidget* box = makeBox(buttons);
    setIndexWidget(index, box);
    for (const RowAction& action : actionsOf_(index)) {
        QPushButton* button = named(action.name, makeButton(action.caption, Look::Small));
        button->setAccessibleDescription(index.siblingAtColumn(0).data(Qt::AccessibleTextRole).toString());
        button->setFocusPolicy(row == currentIndex().row() ? Qt::TabFocus : Qt::NoFocus);
        buttons->addWidget(button);
        button->show();
        connect(button, &QPushButton::clicked, this, action.run);
    }
    return box;
}

void RowList::fillRowsInSight() {
    const int first = verticalScrollBar()->value();
    const int end = std::min(first + viewport()->height() / scaled(leastRowHeight) + 2, model()->rowCount());
    for (int row = first; row < end; ++row)
        buttonsOf(row);
}

void RowList::resizeEvent(QResizeEvent* event) {
    QTreeView::resizeEvent(event);
    fillRowsInSight();
}

void RowList::scrollContentsBy(int dx, int dy) {
    QTreeView::scrollContentsBy(dx, dy);
    fillRowsInSight();
}

void RowList::currentChanged(const QModelIndex& current, const QModelIndex& previous) {
    QTreeView::currentChanged(current, previous);
    for (const auto& [index, policy] : {std::pair{previous, Qt::NoFocus}, {current, Qt::TabFocus}})
        if (const QWidget* box = indexWidget(index.siblingAtColumn(model()->columnCount() - 1)))
            for (QPushButton* button : box->findChildren<QPushButton*>())
                button->setFocusPolicy(policy);
}

void RowList::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        runFirstAction(currentIndex());
    else
        QTreeView::keyPressEvent(event);
}

void RowList::runFirstAction(const QModelIndex& index) {
    if (const RowActions actions = index.isValid() ? actionsOf_(index) : RowActions(); !actions.empty())
        actions.front().run();
}

MutantAndTestLists::MutantAndTestLists(const std::function<RowActions(const Mutant&)>& actionsOfMutant,
                                       const std::function<RowActions(const Test&)>& actionsOfTest, QObject* parent)
    : QObject(parent),
      mutants_(new RowList(Tr::tr("Mutants"), &filter_,
                           [=, this](const QModelIndex& row) { return actionsOfMutant(filter_.mutantAt(row)); })),
      tests_(new RowList(Tr::tr("Tests"), &testRows_,
                         [=, this](const QModelIndex& row) { return actionsOfTest(testRows_.at(row.row())); })),
      groups_(new ChipBar({{}, {}, {}, {}}, {"all-mutants"})),
      mutantsCard_(new Card(Tr::tr("Mutants"), named("mutants", mutants_))),
      testsCard_(new Card(Tr::tr("Tests"), named("tests", tests_))) {
    mutantsCard_->addTool(groups_);
    tests_->setPlaceholder(Tr::tr("The defender's tests will appear here, with what they reach and kill."));
    connect(groups_, &ChipBar::chosen, this, &MutantAndTestLists::showGroup);
    for (const RowList* list : {mutants_, tests_})
        connect(list->selectionModel(), &QItemSelectionModel::selectionChanged, this,
                [this, list](const QItemSelection& now) { reportSelection(list, now); });
}

void MutantAndTestLists::reportSelection(const RowList* list, const QItemSelection& selection) {
    if (selection.isEmpty()) {
        emit deselected();
    } else if (list == mutants_) {
        tests_->clearSelection();
        emit mutantSelected(filter_.mutantAt(selection.indexes().front()));
    } else {
        mutants_->clearSelection();
        emit testSelected(testRows_.at(selection.indexes().front().row()));
    }
}

void MutantAndTestLists::setGame(const GameRecord& game) {
    mutantRows_.setRows(game.mutants);
    using enum MutantFilter::Group;
    for (const auto& [group, caption] : {std::pair{All, Tr::tr("All %1")},
                                         {Alive, Tr::tr("Alive %1")},
                                         {Killed, Tr::tr("Killed %1")},
                                         {Equivalent, Tr::tr("Equivalent %1")}}) {
        const auto count = std::ranges::count_if(game.mutants, std::bind_front(MutantFilter::holds, group));
        setCaption(groups_->chip(static_cast<int>(group)), caption.arg(count));
    }
    showGroup();
    testRows_.setTests(game.tests);
    tests_->placeButtons();
}

void MutantAndTestLists::setRemark(MutantId mutant, const QString& remark) {
    mutantRows_.setRemark(mutant, remark);
    mutants_->header()->setSectionResizeMode(MutantsModel::Place, QHeaderView::ResizeToContents);
}

void MutantAndTestLists::leaveOutPoints() {
    groups_->hide();
    tests_->hideColumn(TestsModel::Points);
    tests_->hideColumn(TestsModel::Reach);
    mutants_->hideColumn(MutantsModel::Points);
    mutants_->header()->setSectionResizeMode(MutantsModel::Place, QHeaderView::ResizeToContents);
}

void MutantAndTestLists::showGroup() {
    using enum MutantFilter::Group;
    const MutantFilter::Group group{groups_->current()};
    const QString placeholder = textFor(
        group, {{All, Tr::tr("Mutants, the attacker's changed copies of the class, will appear here.")},
                {Alive, Tr::tr("Mutants that no test has killed will appear here.")},
                {Killed, Tr::tr("Mutants will appear here when a test or a proof kills them.")},
                {Equivalent, Tr::tr("Mutants will appear here when a claim that they are equivalent stands.")}});
    mutants_->clearSelection();
    filter_.setGroup(group);
    mutants_->setPlaceholder(placeholder);
    mutants_->placeButtons();
}

} // namespace duel
