#include "ui/debrief/pieces_pane.h"

#include "engine/base/tr.h"
#include "engine/debrief/commentary.h"
#include "engine/game/wording.h"
#include "ui/board/sources.h"
#include "ui/debrief/mutant_report.h"

namespace duel {
namespace {

constexpr auto noActions = [](const auto& /*row*/) { return RowActions(); };

void selectNumbered(RowList& list, int wanted) {
    const QAbstractItemModel& rows = *list.model();
    list.setCurrentIndex(
        rows.match(rows.index(0, 0), Qt::DisplayRole, QString("#%1").arg(wanted), 1, Qt::MatchExactly).value(0));
    list.setFocus();
}

} // namespace

PiecesPane::PiecesPane(const Reviewer& reviewer)
    : review_(reviewer.review()), lists_(new MutantAndTestLists(noActions, noActions, this)), place_(makeColumn({})),
      card_(new Card({}, makeBox(place_))) {
    const GameState& game = review_.game;
    QSplitter* lists =
        makeSplitter(Qt::Vertical, {{lists_->mutantsCard(), 58}, {lists_->testsCard(), 42}}, "debrief-lists");
    setLayout(makeColumn({makeSplitter(Qt::Horizontal, {{lists, 40}, {card_, 60}}, "debrief-pieces")}));
    lists_->setGame(game);
    connect(lists_, &MutantAndTestLists::mutantSelected, this, [this](const Mutant& mutant) { showMutant(mutant.id); });
    connect(lists_, &MutantAndTestLists::testSelected, this, &PiecesPane::showTest);

    if (!game.mutants.empty())
        lists_->mutants()->setCurrentIndex(lists_->mutants()->model()->index(0, 0));
    else if (!game.tests.empty())
        lists_->tests()->setCurrentIndex(lists_->tests()->model()->index(0, 0));
    else
        showDetail(Tr::tr("Code"), makePlaceholder(Tr::tr("This game has neither a mutant nor a test.")));
    reviewer.follow(this, [this] { showFindings(); });
}

void PiecesPane::select(MutantId mutant) {
    selectNumbered(*lists_->mutants(), number(mutant));
    if (shown_ != mutant) // The list's filter may leave it out.
        showMutant(mutant);
}

void PiecesPane::select(TestId test) {
    selectNumbered(*lists_->tests(), number(test));
}

int PiecesPane::factsOn(MutantId mutant) const {
    return (review_.of(mutant) ? 1 : 0) + (review_.decisionOn(mutant) ? 1 : 0);
}

void PiecesPane::showFindings() {
    for (const MutantId mutant : openQuestions(review_.game)) {
        const Decision* decision = review_.decisionOn(mutant);
        const QString remark = decision ? rulingName(decision->ruling) : QString("…");
        if (std::exchange(remarks_[mutant], remark) != remark)
            lists_->setRemark(mutant, remark);
    }
    if (shown_ && factsOn(*shown_) != shownFacts_)
        showMutant(*shown_);
}

void PiecesPane::showMutant(MutantId mutant) {
    lists_->tests()->clearSelection();
    showDetail(summaryOf(review_.game.mutant(mutant)), makeMutantReport(review_, mutant));
    shown_ = mutant;
    shownFacts_ = factsOn(mutant);
}

void PiecesPane::showTest(const Test& test) {
    showDetail(summaryOf(test), makeSourceView(summaryOf(test), test.source));
    shown_.reset();
}

void PiecesPane::showDetail(const QString& title, QWidget* content) {
    delete std::exchange(detail_, content);
    place_->addWidget(content);
    card_->setTitle(title);
}

} // namespace duel
