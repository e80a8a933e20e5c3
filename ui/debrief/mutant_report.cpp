#include "ui/debrief/mutant_report.h"

#include "engine/base/tr.h"
#include "engine/debrief/commentary.h"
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

} // namespace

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

} // namespace duel
