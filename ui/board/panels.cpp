#include "ui/board/panels.h"

#include "engine/base/tr.h"
#include "engine/board/contents.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QScrollBar>
#include <QStackedWidget>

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
    followLook(this, [this] {
        widest_ = 0;
        placeButtons();
    });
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
    // The style sheet pads each cell. The column never shrinks, which would move the buttons that stay.
    widest_ = std::max(widest_, width + 6);
    setColumnWidth(last, widest_);
    // Until it has its size, the list does not know how many rows it shows.
    if (!testAttribute(Qt::WA_PendingResizeEvent))
        fillRowsInSight();
}

QWidget* RowList::buttonsOf(int row) {
    const QModelIndex index = model()->index(row, model()->columnCount() - 1);
    if (QWidget* box = indexWidget(index))
        return box;
    QBoxLayout* buttons = makeRow({}, 4, {6, 0, 6, 0});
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
    buttons->addStretch(1);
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
      mutants_(new RowList(Tr::tr("Mutants"), &order_,
                           [=, this](const QModelIndex& row) { return actionsOfMutant(order_.mutantAt(row)); })),
      tests_(new RowList(Tr::tr("Tests"), &testRows_,
                         [=, this](const QModelIndex& row) { return actionsOfTest(testRows_.at(row.row())); })) {
    named("mutants", mutants_)->installEventFilter(this);
    named("tests", tests_);
    mutants_->setPlaceholder(Tr::tr("Mutants, the attacker's changed copies of the class, will appear here."));
    tests_->setPlaceholder(Tr::tr("The defender's tests will appear here, with what they reach and kill."));
    for (const RowList* list : {mutants_, tests_})
        connect(list->selectionModel(), &QItemSelectionModel::selectionChanged, this,
                [this, list](const QItemSelection& now) { reportSelection(list, now); });
}

Card* MutantAndTestLists::makeMutantsCard() {
    return mutantsCard_ = new Card(Tr::tr("Mutants"), mutants_);
}

Card* MutantAndTestLists::makeTestsCard() {
    return new Card(Tr::tr("Tests"), tests_);
}

Card* MutantAndTestLists::makeSharedCard() {
    auto* stack = new QStackedWidget;
    stack->addWidget(mutants_);
    stack->addWidget(tests_);
    tabs_ = new ChipBar({{}, {}}, {"show-mutants", "show-tests"});
    connect(tabs_, &ChipBar::chosen, stack, &QStackedWidget::setCurrentIndex);
    auto* card = new Card({}, stack);
    card->replaceTitle(tabs_);
    return card;
}

/// No row moves while the mouse is over the list, since a click would then reach another mutant's button.
bool MutantAndTestLists::eventFilter(QObject* /*list*/, QEvent* event) {
    if (event->type() == QEvent::Enter) {
        order_.hold(true);
    } else if (event->type() == QEvent::Leave) {
        order_.hold(false);
        if (std::exchange(orderIsStale_, false))
            mutants_->placeButtons();
    }
    return false;
}

void MutantAndTestLists::reportSelection(const RowList* list, const QItemSelection& selection) {
    if (selection.isEmpty()) {
        emit deselected();
    } else if (list == mutants_) {
        tests_->clearSelection();
        emit mutantSelected(order_.mutantAt(selection.indexes().front()));
    } else {
        mutants_->clearSelection();
        emit testSelected(testRows_.at(selection.indexes().front().row()));
    }
}

void MutantAndTestLists::setGame(const GameRecord& game) {
    // In a room others' moves come at any time, so what is selected stays so, and what is scrolled to stays in sight.
    const bool isLive = isRoomGame(game.options.mode);
    const auto topOf = [](const RowList* list) {
        return QPersistentModelIndex(list->verticalScrollBar()->value() > 0 ? list->indexAt({}) : QModelIndex());
    };
    const std::array tops{std::pair(mutants_, topOf(mutants_)), std::pair(tests_, topOf(tests_))};
    std::vector<Test> newestFirst(game.tests.rbegin(), game.tests.rend());
    if (isLive) {
        mutantRows_.growRows(game.mutants, false);
        testRows_.growRows(std::move(newestFirst), true);
    } else {
        mutantRows_.setRows(game.mutants);
        testRows_.setRows(std::move(newestFirst));
        mutants_->clearSelection();
    }
    for (const Mutant& mutant : game.mutants)
        if (const QString remark = ownerRemark(mutant, game); !remark.isEmpty())
            mutantRows_.setRemark(mutant.id, remark);
    orderIsStale_ = true;
    if (tabs_) {
        setCaption(tabs_->chip(0), mutantsTitle(game));
        setCaption(tabs_->chip(1), testsTitle(game));
    } else {
        mutantsCard_->setTitle(mutantsTitle(game));
    }
    for (const auto& [list, top] : tops) {
        if (top.isValid())
            list->scrollTo(top, QAbstractItemView::PositionAtTop);
        list->placeButtons();
    }
}

void MutantAndTestLists::setRemark(MutantId mutant, const QString& remark) {
    mutantRows_.setRemark(mutant, remark);
    mutants_->header()->setSectionResizeMode(MutantsModel::Place, QHeaderView::ResizeToContents);
}

void MutantAndTestLists::leaveOutPoints() {
    tests_->hideColumn(TestsModel::Points);
    tests_->hideColumn(TestsModel::Reach);
    mutants_->hideColumn(MutantsModel::Points);
    mutants_->header()->setSectionResizeMode(MutantsModel::Place, QHeaderView::ResizeToContents);
}

} // namespace duel
