#include "ui/debrief/matrix_pane.h"

#include "engine/base/tr.h"
#include "engine/game/wording.h"
#include "ui/board/sources.h"
#include "ui/editor/diff_view.h"
#include "ui/editor/find_bar.h"

#include <QCheckBox>

namespace duel {

MatrixPane::MatrixPane(const Reviewer& reviewer)
    : review_(reviewer.review()), model_(review_), grid_(new KillGrid(model_)), suite_(makeParagraph({}, Type::Body)),
      onlySuite_(named("only-suite", new QCheckBox(Tr::tr("Show only these")))),
      verdict_(makeParagraph({}, Type::Heading)), change_(named("change", new DiffPane(Tr::tr("The change")))),
      test_(named("test-source", new CodeEditor(Tr::tr("The test"), CodeEditor::Access::Read))),
      mutantCard_(new Card({}, withFindBar(change_))), testCard_(new Card({}, withFindBar(test_))) {
    auto* card =
        new Card(Tr::tr("Every test against every mutant"), makeBox(makeColumn({{grid_, 1}, makeKillLegend()}, 4)));
    card->addFooter(makeRow({{suite_, 1}, onlySuite_}));
    suite_->setAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    verdict_->setContentsMargins(6, 2, 6, 0);
    QWidget* cell = makeBox(makeColumn({verdict_, {mutantCard_, 45}, {testCard_, 55}}));
    setLayout(makeColumn({makeSplitter(Qt::Horizontal, {{card, 56}, {cell, 44}}, "debrief-matrix")}));

    onlySuite_->setAccessibleName(onlySuite_->text());
    connect(onlySuite_, &QCheckBox::toggled, this, [this](bool only) {
        for (int column = 0; column < model_.columnCount(); ++column)
            grid_->setColumnHidden(column, only && !model_.isInSmallestSuite(column));
    });
    connect(grid_->selectionModel(), &QItemSelectionModel::currentChanged, this, &MatrixPane::showCell);
    grid_->setCurrentIndex(model_.index(0, number(review_.game.mutants.front().killer.value_or(TestId{1})) - 1));
    reviewer.follow(this, [this] { showFindings(); });
}

void MatrixPane::showFindings() {
    model_.refresh();
    const std::size_t chosen = review_.suite ? review_.suite->tests.size() : 0;
    suite_->setText(!review_.suite ? Tr::tr("Running every test against every mutant…")
                                   : QString((chosen > 0 ? "★ " : "") + describeSuite(review_)));
    onlySuite_->setVisible(chosen > 0 && chosen < review_.game.tests.size());
    showVerdict();
}

void MatrixPane::showCell(const QModelIndex& cell) {
    if (!cell.isValid())
        return;
    const Mutant& mutant = review_.game.mutants.at(cell.row());
    const Test& test = review_.game.tests.at(cell.column());
    mutantCard_->setTitle(summaryOf(mutant));
    change_->setRows(diffOf(review_.game.subject.source, mutant.source).unified());
    testCard_->setTitle(summaryOf(test));
    loadTest(*test_, test.source);
    showVerdict();
}

void MatrixPane::showVerdict() {
    const Verdict* verdict = model_.verdictAt(grid_->currentIndex());
    verdict_->setText(verdict ? describeCell(review_.game, *verdict) : Tr::tr("This mutant is still to be run."));
}

} // namespace duel
