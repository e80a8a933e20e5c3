#include "ui/learn/puzzle_boards.h"

#include "engine/base/tr.h"
#include "engine/java/source_text.h"
#include "engine/java/test_template.h"
#include "engine/rules/editable_lines.h"
#include "ui/board/draft_book.h"
#include "ui/board/story.h"
#include "ui/editor/diff_view.h"
#include "ui/editor/find_bar.h"
#include "ui/widgets/fields.h"

#include <numeric>

namespace duel {
namespace {

class DefenderPuzzleBoard : public PuzzleBoard {
public:
    DefenderPuzzleBoard(const GameState& view, const Drafts& drafts, QWidget* task)
        : PuzzleBoard(view, Side::Defender, drafts),
          test_(named("test-editor", makeTestEditor(Tr::tr("Your test"), draft::test))) {
        ClassEditor* subject =
            named("class-under-test", makeClassEditor(Tr::tr("Class under test"), CodeEditor::Access::Read));
        Card* classCard = makeClassCard(Tr::tr("Class under test"));
        Card* testCard =
            makeTestCard(Tr::tr("Your test"), test_, named("submit-test", makeSubmitButton(Tr::tr("Defend!"))));
        arrange(task, classCard, testCard, makeLists(), test_);
        const auto first = std::ranges::find_if(view.mutants, &Mutant::isLive);
        if (first != view.mutants.end() && !first->lines.empty())
            subject->reveal(first->lines.front());
    }

private:
    Request request() const override { return {MoveKind::Defend, test_->text()}; }
    CodeEditor* editorFor(const Rejection& /*rejection*/) override { return test_; }

    CodeEditor* test_;
};

class EquivalencePuzzleBoard : public PuzzleBoard {
public:
    EquivalencePuzzleBoard(const GameState& view, const Drafts& drafts, QWidget* task)
        : PuzzleBoard(view, Side::Defender, drafts),
          test_(named("test-editor", makeTestEditor(Tr::tr("Your test"), draft::test))) {
        auto* diff = new DiffPane(Tr::tr("The class and its mutant"));
        diff->setRows(diffOf(view.setup.subject.source, view.mutants.front().source).unified());
        auto* diffCard = new Card(diff->accessibleName(), withFindBar(diff));
        diffCard->addTool(makeLabel(Tr::tr("Lines marked + are the mutant's") + "  ", Type::Caption));
        offerHelpers(diffCard);

        QPushButton* same =
            onClick(named("say-equivalent", makeButton(Tr::tr("It is equivalent"), Look::Attack, "equivalent")),
                    [this] { send([this] { emit moveRequested({MoveKind::Claim}); }); });
        QLabel* meaning = makeParagraph(Tr::tr("Then no test could tell it from the class: it returns, throws and "
                                               "changes the same, whatever it is given."),
                                        Type::Muted, Qt::AlignVCenter);
        QLayout* choice = whileUnsolved({{meaning, 1}, same});
        choice->setContentsMargins(12, 6, 8, 4);
        QWidget* work = makeBox(makeColumn({{makeTestCard(Tr::tr("Is it different? Prove it"), test_,
                                                          named("prove", makeSubmitButton(Tr::tr("Prove")))),
                                             1},
                                            new Card(Tr::tr("Or is it equivalent?"), makeBox(choice))}));
        arrange(task, diffCard, work, nullptr, test_);
    }

private:
    Request request() const override { return {MoveKind::Defend, test_->text()}; }
    CodeEditor* editorFor(const Rejection& /*rejection*/) override { return test_; }

    CodeEditor* test_;
};

class AttackerPuzzleBoard : public PuzzleBoard {
public:
    AttackerPuzzleBoard(const GameState& view, const Drafts& drafts, QWidget* task, std::optional<LineSpan> editable)
        : PuzzleBoard(view, Side::Attacker, drafts),
          mutant_(named("mutant-editor", makeClassEditor(Tr::tr("Your mutant"), CodeEditor::Access::Edit))),
          witness_(named("witness-editor", makeTestEditor(Tr::tr("Your witness"), draft::witness))),
          witnessCard_(new Card(Tr::tr("Your witness: a test that kills your mutant"), withFindBar(witness_))),
          editable_(editable) {
        const QString& source = view.setup.subject.source;
        keepDraft(mutant_, draft::mutant, source, editable ? LineMap(source).rangeOf(editable->first).end : 0);
        Card* card = makeClassCard(Tr::tr("Your mutant"));
        if (editable)
            showEditable(*editable, card);
        card->addTool(
            onClick(makeButton(Tr::tr("Rule level: %1").arg(ruleLevelName(view.setup.options.rules)), Look::Small),
                    [this] { emit mutantRulesRequested(); }));
        QPushButton* reset = onClick(makeButton(Tr::tr("Reset"), Look::Quiet, "reset"),
                                     [this, source] { mutant_->replaceText(source); });
        card->addFooter(
            whileUnsolved({reset, {}, makeTryButton(), named("submit-mutant", makeSubmitButton(Tr::tr("Attack!")))}));
        witnessCard_->addTool(
            onClick(makeIconButton(Tr::tr("Attack without a witness"), "close"), [this] { witnessCard_->hide(); }));

        auto* changes = new ChangesPane(source, mutant_);
        QWidget* work = makeSplitter(Qt::Vertical, {{card, 55}, {witnessCard_, 45}}, "puzzle-witness");
        arrange(task,
                makeSplitter(Qt::Vertical, {{new Card(Tr::tr("Your changes"), changes), 45}, {makeLists(), 55}},
                             "puzzle-changes"),
                work, nullptr, mutant_);
        witnessCard_->setVisible(hasWitness());
    }

    void askForWitness() override {
        witnessCard_->show();
        witness_->setFocus();
    }

    void showTrial(const Request& /*request*/, const Trial& trial) override {
        notice().say(Tone::Good,
                     Tr::tr("The mutant compiles and follows the rules. It changes %1.").arg(linesText(trial.lines)));
    }

private:
    void showEditable(LineSpan span, Card* card) {
        Lines lines(span.last - span.first + 1);
        std::iota(lines.begin(), lines.end(), span.first);
        setRestingFrame(lines);
        QLabel* label = makeLabel({}, Type::Caption);
        card->addTool(label);
        const auto check = [this, label, span, lines] {
            const bool strays = checkEditableLines(view().setup.subject.source, mutant_->text(), span).has_value();
            label->setText((strays ? Tr::tr("You edited outside %1") : Tr::tr("Edit only %1")).arg(linesText(lines)) +
                           "  ");
            label->setStyleSheet(strays ? "font-weight: bold; color: " + theme().danger.name() : QString());
        };
        connect(mutant_, &ClassEditor::edited, label, check);
        check();
    }

    std::optional<LineSpan> editableLines() const override { return editable_; }

    bool hasWitness() const { return witness_->text() != testTemplate(view().setup).source; }

    Request request() const override {
        return {MoveKind::Attack, mutant_->text(),
                !witnessCard_->isHidden() && hasWitness() ? witness_->text() : QString()};
    }

    CodeEditor* editorFor(const Rejection& rejection) override { return rejection.inWitness ? witness_ : mutant_; }

    ClassEditor* mutant_;
    CodeEditor* witness_;
    Card* witnessCard_;
    std::optional<LineSpan> editable_;
};

} // namespace

void PuzzleBoard::refresh(const GameState& view) {
    Board::refresh(view);
    setJudging(view.isOver());
    for (QWidget* move : moves_)
        move->setEnabled(!view.isOver());
}

void PuzzleBoard::arrange(QWidget* task, QWidget* below, QWidget* work, QWidget* belowWork, QWidget* focus) {
    QWidget* reading =
        makeSplitter(Qt::Vertical, {{new Card(Tr::tr("Your task"), task), 43}, {below, 57}}, "puzzle-task");
    QWidget* writing = makeBox(makeColumn({{work, 1}, &notice()}));
    if (belowWork)
        writing = makeSplitter(Qt::Vertical, {{writing, 73}, {belowWork, 27}}, "puzzle-test");
    setContent(makeSplitter(Qt::Horizontal, {{reading, 50}, {writing, 50}}, "puzzle"), focus);
}

QWidget* PuzzleBoard::makeLists() {
    MutantsPanel* mutants = makeMutantsPanel();
    TestsPanel* tests = makeTestsPanel();
    mutants->leaveOutPoints();
    tests->leaveOutPoints();
    return makeSplitter(Qt::Horizontal, {{mutants, 56}, {tests, 44}}, "puzzle-lists");
}

Card* PuzzleBoard::makeTestCard(const QString& title, CodeEditor* editor, QWidget* submit) {
    auto* card = new Card(title, withFindBar(editor));
    card->addTool(makeLabel(limitsText(view().setup.options.testLimits) + "  ", Type::Caption));
    QPushButton* reset = onClick(makeButton(Tr::tr("Reset"), Look::Quiet, "reset"),
                                 [this, editor] { editor->replaceText(testTemplate(view().setup).source); });
    card->addFooter(whileUnsolved({reset, {}, makeTryButton(), submit}));
    return card;
}

QLayout* PuzzleBoard::whileUnsolved(std::initializer_list<Cell> cells) {
    for (const Cell& cell : cells)
        if (cell.widget)
            moves_.push_back(cell.widget);
    return makeRow(cells);
}

PuzzleBoard* makePuzzleBoard(const Exercise& exercise, const GameState& view, const Drafts& drafts, QWidget* task) {
    if (exercise.kind == ExerciseKind::Attacker)
        return new AttackerPuzzleBoard(view, drafts, task, exercise.editableLines);
    if (exercise.kind == ExerciseKind::Equivalence)
        return new EquivalencePuzzleBoard(view, drafts, task);
    return new DefenderPuzzleBoard(view, drafts, task);
}

} // namespace duel
