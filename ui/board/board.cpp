#include "ui/board/board.h"

#include "engine/base/tr.h"
#include "engine/game/wording.h"
#include "engine/java/test_template.h"
#include "ui/board/help.h"
#include "ui/board/mutant_signs.h"
#include "ui/board/sources.h"
#include "ui/board/story.h"
#include "ui/editor/find_bar.h"
#include "ui/editor/method_picker.h"
#include "ui/theme/icons.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/sheet.h"

#include <QMenu>
#include <QShortcut>

namespace duel {
namespace {

constexpr int diffSheetWidth = 1400;
constexpr int sourceSheetWidth = 860;

/// Lets Enter, with the modifiers, press the button from anywhere on the board.
void pressOnEnter(QPushButton* button, Qt::KeyboardModifiers modifiers, QWidget* board) {
    const QList<QKeySequence> keys{QKeyCombination(modifiers, Qt::Key_Return),
                                   QKeyCombination(modifiers, Qt::Key_Enter)};
    auto* shortcut = new QShortcut(board);
    shortcut->setKeys(keys);
    shortcut->setAutoRepeat(false);
    QObject::connect(shortcut, &QShortcut::activated, button, &QPushButton::click);
    button->setToolTip(keys.front().toString(QKeySequence::NativeText));
}

QString codeHtml(const QString& text) {
    return QString("<span style='font-family:\"%1\"'>%2</span>").arg(codeFont().family(), htmlOf(text));
}

} // namespace

Board::Board(const GameState& view, Side side, Drafts drafts, QWidget* parent)
    : QWidget(parent), view_(view), side_(side), drafts_(std::move(drafts)),
      notice_(new Notice(Tr::tr("Result of the move"))) {}

void Board::refresh(const GameState& view) {
    view_ = view;
    if (classEditor_)
        classEditor_->setNotes(lineNotesOf(view_));
    if (mutants_)
        mutants_->setMutants(view_.mutants);
    if (tests_)
        tests_->setTests(view_.tests);
    lightUp({}, side_);
    refreshContexts();
}

void Board::showMoves(std::size_t first) {
    const bool scored = std::ranges::any_of(
        view_.moves.back().ledger, [this](const LedgerLine& line) { return line.side == side_ && line.points > 0; });
    notice_->sayHtml(scored ? Tone::Good : Tone::Info, movesHtml(view_, first));
}

void Board::showHints(MutantId mutant) {
    const QStringList hints = view_.hintsOn(mutant, side_);
    const int left = view_.hintsLeft(mutant, side_);
    const QString title =
        Tr::tr("Hint %1 of %2 on mutant %3").arg(hints.size()).arg(hints.size() + left).arg(number(mutant));
    notice_->sayHtml(Tone::Question, "<b>" + htmlOf(title) + "</b>" + hintHtml(hints.back()));
    if (left > 0)
        named("next-hint", notice_->offer(Tr::tr("Next hint"), [this, mutant] { askHint(mutant); }));
    else if (const QString test = codeOfHint(hints.back()); !test.isEmpty())
        named("use-test", notice_->offer(Tr::tr("Use this test"), [this, test] { editorFor({})->replaceText(test); }));
    if (hints.size() > 1)
        named("all-hints", notice_->offer(Tr::tr("All hints"), [this, hints, mutant] {
            QString html;
            for (const QString& hint : hints)
                html += "<li style='margin-bottom:12px'>" + hintHtml(hint) + "</li>";
            const QString heading = Tr::tr("Hints on mutant %1").arg(number(mutant));
            new Sheet(this, heading, makeReader(heading, "<ol>" + html + "</ol>"), sourceSheetWidth);
        }));
    lightUp(view_.mutant(mutant).lines, Side::Attacker);
}

void Board::askHint(MutantId mutant) {
    send([this, mutant] { emit hintRequested(mutant); });
}

std::optional<RowAction> Board::hintAction(const Mutant& mutant) {
    // In practice the hints are the defender's.
    const bool helps = side_ == Side::Defender ? mutant.isLive() : view_.turn() && mutant.state == MutantState::Claimed;
    if (!helps || !view_.setup.options.allowsHints())
        return std::nullopt;
    return RowAction{"hint", Tr::tr("Hint"), [this, id = mutant.id] {
                         if (view_.hintsOn(id, side_).isEmpty())
                             askHint(id);
                         else if (!judging_)
                             showHints(id);
                     }};
}

void Board::showRejection(const Request& sent, const Rejection& rejection) {
    const QString message =
        rejection.reason == Reason::CompileError ? codeHtml(rejection.message) : htmlOf(rejection.message);
    const QString mismatch = mismatchHtml(rejection);
    notice_->sayHtml(Tone::Bad, mismatch.isEmpty() ? message : mismatch);
    CodeEditor* editor = editorFor(rejection);
    if (sent != request()) // The player may have typed on during a trial.
        return;
    editor->underline(rejection.problems);
    noteFailure(editor, rejection);
}

void Board::showTrial(const Request& request, const Trial& trial) {
    const TestLimits& limits = view_.setup.options.testLimits;
    const QString outcome =
        Tr::tr("The test follows the rules and passes on the class. It reaches %1, with %2 of %3 assertions "
               "and %4 of %5 calls. It has not met any mutant yet.")
            .arg(linesText(trial.lines), QString::number(trial.assertions), QString::number(limits.assertions),
                 QString::number(trial.calls), QString::number(limits.calls));
    sayTestPassed((outcome + '\n' + adviceOn(trial)).trimmed(), trial);
    noteRun(request, trial);
    lightUp(trial.lines, Side::Defender);
}

void Board::sayTestPassed(const QString& message, const Trial& trial) {
    if (trial.output.isEmpty())
        return notice_->say(Tone::Good, message);
    notice_->sayHtml(Tone::Good,
                     htmlOf(message + '\n' + Tr::tr("It printed:") + '\n') + codeHtml(trial.output.trimmed()));
}

void Board::setJudging(bool judging) {
    judging_ = judging;
    for (CodeEditor* editor : editors_)
        editor->setReadOnly(judging);
}

void Board::repeat() {
    send(lastSent_);
}

void Board::send(const std::function<void()>& action) {
    if (judging_ || !action)
        return;
    lastSent_ = action;
    action();
}

void Board::confirmMove(const QString& question, const QString& caption, const Request& move) {
    if (!judging_)
        notice_->confirm(question, caption, lookOf(side_),
                         [this, move] { send([this, move] { emit moveRequested(move); }); });
}

void Board::keepDraft(CodeEditor* editor, const QString& name, const QString& fresh, int cursor) {
    const QString& draft = drafts_[name];
    editor->load(draft.isEmpty() ? fresh : draft,
                 static_cast<int>(draft.isEmpty() ? cursor : std::ranges::mismatch(draft, fresh).in1 - draft.begin()));
    editors_.push_back(editor);
    const auto report = [this, editor, name, fresh] {
        const QString text = editor->text();
        emit draftChanged(name, text == fresh ? QString() : text);
    };
    connect(editor, &QsciScintilla::textChanged, this, report);
}

CodeEditor* Board::makeTestEditor(const QString& accessibleName, const QString& draftName) {
    auto* editor = new CodeEditor(accessibleName, CodeEditor::Access::Edit);
    const TestTemplate fresh = testTemplate(view_.setup);
    keepDraft(editor, draftName, fresh.source, fresh.cursor);
    return editor;
}

void Board::restartTest(CodeEditor* editor) const {
    const TestTemplate fresh = testTemplate(view_.setup);
    editor->load(fresh.source, fresh.cursor);
}

ClassEditor* Board::makeClassEditor(const QString& accessibleName, CodeEditor::Access access) {
    classEditor_ = new ClassEditor(accessibleName, access, view_.setup.subject.source);
    connect(classEditor_, &ClassEditor::badgesActivated, this, &Board::showLineMenu);
    return classEditor_;
}

Card* Board::makeClassCard(const QString& title) {
    auto* card = new Card(title, withFindBar(classEditor_));
    card->addTool(onClick(makeIconButton(Tr::tr("Go to a method"), "methods"), [this] { pickMethod(*classEditor_); }));
    offerHelpers(card);
    return card;
}

void Board::offerHelpers(Card* card) {
    if (view_.setup.subject.helpers.empty())
        return;
    QPushButton* helpers = named("helper-classes", makeButton(Tr::tr("Helper classes"), Look::Small));
    card->addTool(helpers);
    connect(helpers, &QPushButton::clicked, this, [this] {
        new Sheet(this, Tr::tr("Helper classes"), makeHelpersView(view_.setup.subject), sourceSheetWidth);
    });
}

MutantsPanel* Board::makeMutantsPanel() {
    mutants_ = new MutantsPanel([this](const Mutant& mutant) { return actionsOf(mutant); });
    connect(mutants_, &MutantsPanel::selected, this, [this](const Mutant& mutant) {
        tests_->list()->clearSelection();
        lightUp(mutant.lines, Side::Attacker);
    });
    connect(mutants_, &MutantsPanel::deselected, this, [this] { lightUp({}, side_); });
    return mutants_;
}

TestsPanel* Board::makeTestsPanel() {
    tests_ = new TestsPanel([this](const Test& test) { return actionsOf(test); });
    connect(tests_, &TestsPanel::selected, this, [this](const Test& test) {
        mutants_->list()->clearSelection();
        lightUp(test.lines, Side::Defender);
    });
    connect(tests_, &TestsPanel::deselected, this, [this] { lightUp({}, side_); });
    return tests_;
}

QPushButton* Board::makeTryButton() {
    QPushButton* button = named("try", makeButton(Tr::tr("Try"), Look::Plain, "try"));
    pressOnEnter(button, Qt::ControlModifier | Qt::ShiftModifier, this);
    button->setToolTip(Tr::tr("Compile and check the rules, at no cost (%1)").arg(button->toolTip()));
    connect(button, &QPushButton::clicked, this, [this] { send([this] { emit trialRequested(request()); }); });
    return button;
}

QPushButton* Board::makeSubmitButton(const QString& caption) {
    QPushButton* button = makeButton(caption, lookOf(side_), iconNameOf(side_));
    pressOnEnter(button, Qt::ControlModifier, this);
    connect(button, &QPushButton::clicked, this, [this] { send([this] { emit moveRequested(request()); }); });
    return button;
}

QPushButton* Board::makePassButton() {
    QPushButton* button = named("pass", makeButton(Tr::tr("Pass"), Look::Quiet, "pass"));
    if (view_.phase == Phase::Free)
        button->hide();
    connect(button, &QPushButton::clicked, this, [this] {
        const bool answering = view_.phase == Phase::Answer || view_.phase == Phase::LastAnswer;
        confirmMove(answering ? Tr::tr("Passing accepts every open claim: those mutants lose their points.")
                              : Tr::tr("End your turn without a move? Your text is kept for your next turn."),
                    answering ? Tr::tr("Accept them all") : Tr::tr("Pass the turn"), {MoveKind::Pass});
    });
    return button;
}

QPushButton* Board::makeAddMutantsButton() {
    QPushButton* button = named("add-mutants", makeButton(Tr::tr("Add mutants"), Look::Quiet, "computer"));
    button->setToolTip(Tr::tr("Let the computer plant a few bugs that the tests so far miss"));
    if (view_.phase != Phase::Free)
        button->hide();
    connect(button, &QPushButton::clicked, this, [this] { send([this] { emit mutantsRequested(); }); });
    return button;
}

void Board::setContent(QWidget* content, QWidget* focus) {
    setLayout(makeColumn({content}, 0, {10, 10, 10, 10}));
    setFocusProxy(focus);
}

RowActions Board::actionsOf(const Mutant& mutant) {
    const MutantId id = mutant.id;
    const auto viewDiff = [this, id] {
        const Mutant& shown = view_.mutant(id);
        new Sheet(this, summaryOf(shown), makeMutantView(view_.setup.subject, shown), diffSheetWidth);
    };
    RowActions actions = movesOn(mutant);
    if (!mutant.source.isEmpty())
        actions.insert(actions.begin(), {"view-diff", Tr::tr("View Diff"), viewDiff});
    return actions;
}

RowActions Board::movesOn(const Mutant& mutant) {
    const MutantId id = mutant.id;
    const auto claim = [this, id] {
        confirmMove(Tr::tr("Claim that no test can tell mutant %1 from the class? If the claim stands, it loses its "
                           "%n point(s) and you gain 1. If the attacker proves you wrong, the attacker gains 1.",
                           nullptr, view_.mutant(id).points)
                        .arg(number(id)),
                    Tr::tr("Claim it"), {.kind = MoveKind::Claim, .mutant = id});
    };
    RowActions actions;
    if (const auto hint = side_ == Side::Defender ? hintAction(mutant) : std::nullopt)
        actions.push_back(*hint);
    if (side_ == Side::Defender && mutant.state == MutantState::Alive && !mutant.given)
        actions.push_back({"claim-equivalent", Tr::tr("Claim Equivalent"), claim});
    if (side_ == Side::Attacker && mutant.state == MutantState::Claimed)
        actions.push_back({"answer", Tr::tr("Answer"), [this, id] { emit claimChosen(id); }});
    return actions;
}

RowActions Board::actionsOf(const Test& test) {
    if (test.source.isEmpty())
        return {};
    return {{"view-test", Tr::tr("View Test"), [this, test] {
                 new Sheet(this, summaryOf(test), makeSourceView(summaryOf(test), test.source), sourceSheetWidth);
             }}};
}

void Board::showLineMenu(int line, const QPoint& position) {
    auto* menu = named("line-menu", new QMenu(this));
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->setAccessibleName(Tr::tr("Mutants of line %1").arg(line));
    for (const Mutant& mutant : view_.mutants) {
        if (!std::ranges::binary_search(mutant.lines, line))
            continue;
        menu->addSeparator();
        menu->addAction(badgeOf(mutant.state).icon, summaryOf(mutant), this,
                        [this, lines = mutant.lines] { lightUp(lines, Side::Attacker); })
            ->setFont(sizedFont(10, QFont::Bold));
        for (const RowAction& action : actionsOf(mutant))
            menu->addAction(action.caption, this, action.run);
    }
    menu->popup(position);
}

void Board::lightUp(const Lines& lines, Side side) {
    if (classEditor_)
        classEditor_->lightUp(lines.empty() ? restingFrame_ : lines, theme().of(side));
}

QString limitsText(const TestLimits& limits) {
    return Tr::tr("At most %n assertion(s), no loops or branches", nullptr, limits.assertions);
}

} // namespace duel
