#include "ui/authoring/tabs/matrix_tab.h"

#include "engine/base/tr.h"
#include "ui/board/sources.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/item_list.h"
#include "ui/widgets/narrow.h"
#include "ui/widgets/sheet.h"

#include <QHeaderView>

namespace duel {

MatrixTab::MatrixTab(const AuthoringContext& authoring, const Exercise& exercise, ExerciseWithMatrix& kept)
    : ExerciseTab(authoring, exercise), cached_(kept), table_(new WithPlaceholder<QTableView>),
      notice_(new Notice(Tr::tr("State of the kill matrix"))), reason_(makeParagraph({}, Type::Body, Qt::AlignVCenter)),
      diff_(new DiffPane(Tr::tr("The mutant's change"))), worths_(makeRow({}, 4)),
      take_(named("take-solutions", makeButton(Tr::tr("Take the referee's tests as solutions"), Look::Defend))),
      running_(authoring.services, authoring.services.jvm, *notice_) {
    setUpTable(named("matrix", table_), Tr::tr("Mutants by tests"), &model_);
    table_->setPlaceholder(Tr::tr("Which test kills which mutant will appear here, once the exercise has mutants."));
    fixHeight(diff_, 56);
    fixHeight(reason_, 56);

    auto* card = new Card(Tr::tr("Kill matrix"), table_);
    card->addTool(makeLabel(Tr::tr("✕ killed   ○ reached, but survived") + "   ", Type::Caption));
    card->addTool(makeBox(worths_));
    card->addFooter(makeRow({{reason_, 2}, {diff_, 3}}, 12));
    card->addFooter(makeActions());
    setLayout(makeColumn({notice_, {card, 1}}));
    setFocusProxy(table_);
    connect(table_->selectionModel(), &QItemSelectionModel::selectionChanged, this, &MatrixTab::showSelection);
    connect(table_->horizontalHeader(), &QHeaderView::sectionClicked, this, [this](int column) {
        if (column < MatrixModel::FirstTest)
            return;
        const JavaFile& test = model_.testAt(column).file;
        new Sheet(this->authoring().page, test.name, makeSourceView(test.name, test.source), 860);
    });

    showMatrix({});
    if (kept.fits(exercise)) {
        showMatrix(kept.matrix);
    } else if (!exercise.mutants.empty() || !exercise.teacher.hiddenMutants.empty()) {
        table_->setPlaceholder(Tr::tr("Which test kills which mutant will appear here."));
        const auto run = std::bind_front(killMatrixOf, exercise, std::ref(authoring.services.worker));
        running_.start(Tr::tr("Running the tests, and asking the referee about the survivors…"), run,
                       [this](const KillMatrix& matrix) {
                           cached_ = {opened(), matrix};
                           showMatrix(matrix);
                       });
    }
}

QLayout* MatrixTab::makeActions() {
    const auto removeSelected = [this] {
        const QStringList names = selected();
        const int solutions = cached_.removeMutants(names);
        const QString what = Tr::tr("%n mutant(s) removed.", nullptr, static_cast<int>(names.size()));
        return solutions == 0 ? what
                              : QString(what + ' ' +
                                        Tr::tr("So went %n solution(s) that killed nothing else.", nullptr, solutions));
    };
    const auto onSelected = [this](void (ExerciseWithMatrix::*change)(const QStringList&)) {
        return [this, change] {
            std::invoke(change, cached_, selected());
            return QString();
        };
    };
    const auto add = [this](QPushButton* button, const std::function<QString()>& change) {
        return actions_.emplace_back(onClick(button, [this, change] { apply(change); }));
    };
    QPushButton* hide = makeButton(Tr::tr("Hide"));
    hide->setToolTip(Tr::tr("Keep the selected mutants for grading only"));
    onClick(take_, [this] {
        int taken = 0;
        apply([&] {
            taken = cached_.takeSolutions();
            return QString();
        });
        authoring().notice.say(Tone::Good, Tr::tr("%n test(s) added to the solutions.", nullptr, taken));
    });
    return makeRow(
        {add(named("remove", iconOnlyIfNarrow(makeButton(Tr::tr("Remove"), Look::Plain, "bin"))), removeSelected),
         add(hide, onSelected(&ExerciseWithMatrix::hideMutants)),
         add(named("mark-equivalent",
                   iconOnlyIfNarrow(makeButton(Tr::tr("Mark equivalent"), Look::Plain, "equivalent"))),
             onSelected(&ExerciseWithMatrix::markMutants)),
         {},
         take_});
}

void MatrixTab::apply(const std::function<QString()>& change) {
    cached_.exercise = exercise();
    const QString removal = change();
    const auto store = [this](Exercise& each) { each = cached_.exercise; };
    if (removal.isEmpty())
        reshape(store);
    else
        remove(removal, store);
}

void MatrixTab::showMatrix(const KillMatrix& matrix) {
    model_.setMatrix(matrix);
    const QHeaderView* header = table_->horizontalHeader();
    for (int column = 0; column < header->count(); ++column)
        table_->setColumnWidth(column, std::max(header->sectionSizeHint(column), scaled(70)));
    table_->setColumnWidth(MatrixModel::Name, scaled(250));
    table_->setColumnWidth(MatrixModel::Worth, scaled(130));
    using enum MutantWorth;
    for (const MutantWorth worth : {Useful, Redundant, Trivial, Undecided, Equivalent, Broken}) {
        const auto count = std::ranges::count(matrix.mutants, worth, &MatrixMutant::worth);
        if (count == 0)
            continue;
        QPushButton* chip = makeButton({}, Look::Small);
        chip->setIcon(iconOf(worth));
        setCaption(chip, QString("%1 %2").arg(worthName(worth)).arg(count));
        chip->setToolTip(Tr::tr("Select these"));
        worths_->addWidget(onClick(chip, [this, worth] { select(worth); }));
    }
    take_->setVisible(std::ranges::count(matrix.tests, MatrixTest::From::Referee, &MatrixTest::from) > 0 &&
                      exercise().kind != ExerciseKind::Attacker);
    const auto broken =
        std::ranges::find_if(matrix.tests, [](const MatrixTest& test) { return !test.problem.isEmpty(); });
    if (broken != matrix.tests.end())
        notice_->say(Tone::Bad, Tr::tr("%1 could not be run: %2").arg(broken->file.name, broken->problem));
    showSelection();
}

void MatrixTab::select(MutantWorth worth) {
    QItemSelection rows;
    for (int row = 0; row < model_.rowCount(); ++row)
        if (model_.at(row).worth == worth)
            rows.select(model_.index(row, 0), model_.index(row, model_.columnCount() - 1));
    table_->setCurrentIndex(rows.front().topLeft());
    table_->selectionModel()->select(rows, QItemSelectionModel::ClearAndSelect);
    table_->setFocus();
}

QStringList MatrixTab::selected() const {
    QStringList names;
    for (const QModelIndex& row : table_->selectionModel()->selectedRows())
        names << model_.at(row.row()).name;
    return names;
}

void MatrixTab::showSelection() {
    const QModelIndexList rows = table_->selectionModel()->selectedRows();
    for (QPushButton* action : actions_)
        action->setEnabled(!rows.isEmpty());
    diff_->setVisible(!rows.isEmpty());
    if (rows.isEmpty()) {
        reason_->setText(Tr::tr(
            "Select a mutant to see its change and the reason for its worth. A click on a column's head shows its test."));
        return;
    }
    const MatrixMutant& mutant = model_.at(rows.back().row());
    reason_->setText(mutant.reason);
    for (const JavaFile& file :
         filesIn(opened(), mutant.hidden ? layout::FileFolder::HiddenMutants : layout::FileFolder::Mutants))
        if (file.name == mutant.name)
            diff_->setRows(diffOf(opened().classUnderTest.source, file.source).changesOnly());
}

} // namespace duel
