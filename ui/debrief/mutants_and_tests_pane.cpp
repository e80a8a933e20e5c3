#include "ui/debrief/mutants_and_tests_pane.h"

#include "engine/base/tr.h"
#include "engine/debrief/commentary.h"
#include "engine/game/wording.h"
#include "ui/board/sources.h"
#include "ui/editor/diff_view.h"
#include "ui/editor/find_bar.h"
#include "ui/theme/icons.h"
#include "ui/widgets/notice.h"

namespace duel {
namespace {

/// The three things that a test must do to kill, with the one at which the best test stopped.
QLayout* makeKillSteps(SurvivalCause cause) {
    const QStringList taken{Tr::tr("Reached"), Tr::tr("State changed"), Tr::tr("Checked")};
    const QStringList missed{Tr::tr("Not reached"), Tr::tr("State not changed"), Tr::tr("Not checked")};
    const int stop = static_cast<int>(cause);
    QBoxLayout* row = makeRow({}, 6, {4, 0, 0, 0});
    for (int step = 0; step < taken.size(); ++step) {
        if (step > 0)
            row->addWidget(makePicture(colouredIcon("right", theme().muted), 14));
        if (step <= stop)
            row->addWidget(makePicture(
                step < stop ? colouredIcon("done", theme().success) : colouredIcon("killed", theme().danger), 20));
        row->addWidget(makeLabel(step < stop ? taken[step] : missed[step], step == stop  ? Type::Heading
                                                                           : step < stop ? Type::Body
                                                                                         : Type::Muted));
    }
    row->addStretch();
    return row;
}

QBoxLayout* makeFindings(const GameReview& review, const Mutant& mutant) {
    QBoxLayout* column = makeColumn({}, 6, {10, 6, 10, 4});
    const MutantReview* row = review.of(mutant.id);
    if (row && row->kind)
        column->addWidget(makeParagraph(row->kind->name() + ": " + row->kind->sentence()));
    if (const QString why = explainSurvival(review, mutant.id); !why.isEmpty()) {
        if (row->survival)
            column->addLayout(makeKillSteps(row->survival->cause));
        column->addWidget(makeParagraph(row->survival ? row->survival->explanation : why, Type::Body));
    }
    return column;
}

Tabs makeKillingTests(const GameReview& review, const Mutant& mutant) {
    Tabs tabs;
    const auto add = [&tabs](const QString& caption, const QString& source) {
        if (source.isEmpty())
            return;
        auto* editor = named("killing-test", new CodeEditor(caption, CodeEditor::Access::Read));
        loadTest(*editor, source);
        tabs.emplace_back(caption, withFindBar(editor));
    };
    if (mutant.killer)
        add(Tr::tr("Test %1").arg(number(*mutant.killer)), review.game.test(*mutant.killer).source);
    if (const Decision* decision = review.decisionOn(mutant.id); decision && decision->test != mutant.witness)
        add(Tr::tr("Killing test"), decision->test);
    add(Tr::tr("Proof"), mutant.proof);
    add(Tr::tr("Witness"), mutant.witness);
    return tabs;
}

/// All that a review knows of a mutant: its kind and its change, how far the tests got, the referee's word, and the
/// tests that kill it.
QWidget* makeMutantReport(const GameReview& review, MutantId id) {
    const Mutant& mutant = review.game.mutant(id);
    auto* change = named("change", new DiffPane(Tr::tr("The change")));
    change->setRows(diffOf(review.game.subject.source, mutant.source).unified());
    QWidget* code = withFindBar(change);
    if (const Tabs tests = makeKillingTests(review, mutant); !tests.empty())
        code = makeSplitter(Qt::Vertical, {{code, 42}, {makeTabs(tests), 58}});

    auto* word = new Notice(Tr::tr("The referee's word"));
    QBoxLayout* findings = makeFindings(review, mutant);
    findings->addWidget(word);
    QWidget* report = makeBox(makeColumn({findings, {code, 1}}, 2));
    if (const Decision* decision = review.decisionOn(id))
        word->say(decision->ruling == Ruling::Undecided ? Tone::Question : Tone::Info,
                  describeDecision(mutant, *decision));
    else if (std::ranges::count(openQuestions(review.game), id) > 0)
        word->say(Tone::Waiting, Tr::tr("The referee is looking at this mutant…"));
    return report;
}

constexpr auto noActions = [](const auto& /*row*/) { return RowActions(); };

void selectNumbered(RowList& list, int wanted) {
    const QAbstractItemModel& rows = *list.model();
    list.setCurrentIndex(
        rows.match(rows.index(0, 0), Qt::DisplayRole, QString("#%1").arg(wanted), 1, Qt::MatchExactly).value(0));
    list.setFocus();
}

} // namespace

MutantsAndTestsPane::MutantsAndTestsPane(const Reviewer& reviewer)
    : review_(reviewer.review()), lists_(new MutantAndTestLists(noActions, noActions, this)), place_(makeColumn({})),
      card_(new Card({}, makeBox(place_))) {
    const GameState& game = review_.game;
    QSplitter* lists =
        makeSplitter(Qt::Vertical, {{lists_->makeMutantsCard(), 58}, {lists_->makeTestsCard(), 42}}, "debrief-lists");
    setLayout(makeColumn({makeSplitter(Qt::Horizontal, {{lists, 40}, {card_, 60}}, "debrief-pieces")}));
    lists_->setGame(game);
    connect(lists_, &MutantAndTestLists::mutantSelected, this, [this](const Mutant& mutant) { showMutant(mutant.id); });
    connect(lists_, &MutantAndTestLists::testSelected, this, &MutantsAndTestsPane::showTest);

    if (!game.mutants.empty())
        lists_->mutants()->setCurrentIndex(lists_->mutants()->model()->index(0, 0));
    else if (!game.tests.empty())
        lists_->tests()->setCurrentIndex(lists_->tests()->model()->index(0, 0));
    else
        showDetail(Tr::tr("Code"), makePlaceholder(Tr::tr("This game has neither a mutant nor a test.")));
    reviewer.follow(this, [this] { showFindings(); });
}

void MutantsAndTestsPane::select(MutantId mutant) {
    selectNumbered(*lists_->mutants(), number(mutant));
    if (shown_ != mutant) // The list's filter may leave it out.
        showMutant(mutant);
}

void MutantsAndTestsPane::select(TestId test) {
    selectNumbered(*lists_->tests(), number(test));
}

int MutantsAndTestsPane::factsOn(MutantId mutant) const {
    return (review_.of(mutant) ? 1 : 0) + (review_.decisionOn(mutant) ? 1 : 0);
}

void MutantsAndTestsPane::showFindings() {
    for (const MutantId mutant : openQuestions(review_.game)) {
        const Decision* decision = review_.decisionOn(mutant);
        const QString remark = decision ? rulingName(decision->ruling) : QString("…");
        if (std::exchange(remarks_[mutant], remark) != remark)
            lists_->setRemark(mutant, remark);
    }
    if (shown_ && factsOn(*shown_) != shownFacts_)
        showMutant(*shown_);
}

void MutantsAndTestsPane::showMutant(MutantId mutant) {
    lists_->tests()->clearSelection();
    showDetail(summaryOf(review_.game.mutant(mutant)), makeMutantReport(review_, mutant));
    shown_ = mutant;
    shownFacts_ = factsOn(mutant);
}

void MutantsAndTestsPane::showTest(const Test& test) {
    showDetail(summaryOf(test), makeSourceView(summaryOf(test), test.source));
    shown_.reset();
}

void MutantsAndTestsPane::showDetail(const QString& title, QWidget* content) {
    delete std::exchange(detail_, content);
    place_->addWidget(content);
    card_->setTitle(title);
}

} // namespace duel
