#include "ui/board/board.h"

#include "engine/base/tr.h"
#include "ui/board/move_texts.h"
#include "ui/board/mutant_badges.h"
#include "ui/board/sources.h"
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

} // namespace

Board* Board::create(Session& session, std::optional<MutantId> claim, QWidget* task, QWidget* parent) {
    Board* board = nullptr;
    if (claim)
        board = makeClaimBoard(session, *claim, task, parent);
    else if (session.view().side() == Side::Attacker)
        board = makeAttackBoard(session, task, parent);
    else
        board = makeDefendBoard(session, task, parent);
    for (CodeEditor* editor : board->editors_)
        board->assistIn(editor);
    board->assistIn(board->classEditor_);
    board->refresh();
    return board;
}

Board::Board(Session& session, QWidget* parent)
    : QWidget(parent), session_(session), player_(view().viewer.value()), side_(view().side()),
      notice_(new Notice(Tr::tr("Result of the move"))) {
    followSession();
}

void Board::refresh() {
    if (classEditor_)
        classEditor_->setNotes(lineNotesOf(view()));
    if (lists_)
        lists_->setGame(view());
    frameLines({}, side_);
    refreshContexts();
    updateLocks();
}

bool Board::hasDraft(const QString& name) const {
    const Drafts& drafts = session_.drafts().of(player_);
    return drafts.contains(name) && !drafts.at(name).isEmpty();
}

void Board::keepDraft(CodeEditor* editor, const QString& name, const QString& fresh, int cursor) {
    const QString draft = hasDraft(name) ? session_.drafts().of(player_).at(name) : QString();
    editor->load(draft.isEmpty() ? fresh : draft,
                 static_cast<int>(draft.isEmpty() ? cursor : std::ranges::mismatch(draft, fresh).in1 - draft.begin()));
    editors_.push_back(editor);
    const auto report = [this, editor, name, fresh] {
        const QString text = editor->text();
        session_.drafts().set(player_, name, text == fresh ? QString() : text);
    };
    connect(editor, &QsciScintilla::textChanged, this, report);
}

CodeEditor* Board::makeTestEditor(const QString& accessibleName, const QString& draftName) {
    auto* editor = new CodeEditor(accessibleName, CodeEditor::Access::Edit);
    const TestTemplate fresh = freshTest();
    keepDraft(editor, draftName, fresh.source, fresh.cursor);
    return editor;
}

void Board::restartTest(CodeEditor* editor) const {
    const TestTemplate fresh = freshTest();
    editor->load(fresh.source, fresh.cursor);
}

ClassEditor* Board::makeClassEditor(const QString& accessibleName, CodeEditor::Access access) {
    classEditor_ = new ClassEditor(accessibleName, access, view().subject.source);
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
    if (view().subject.helpers.empty())
        return;
    QPushButton* helpers = named("helper-classes", makeButton(Tr::tr("Helper classes"), Look::Small));
    card->addTool(onClick(helpers, [this] {
        new Sheet(this, Tr::tr("Helper classes"), makeHelpersView(view().subject), sourceSheetWidth);
    }));
}

MutantAndTestLists* Board::createLists() {
    const auto actions = [this](const auto& row) { return actionsOf(row); };
    lists_ = new MutantAndTestLists(actions, actions, this);
    connect(lists_, &MutantAndTestLists::mutantSelected, this,
            [this](const Mutant& mutant) { frameLines(mutant.lines, Side::Attacker); });
    connect(lists_, &MutantAndTestLists::testSelected, this,
            [this](const Test& test) { frameLines(test.lines, Side::Defender); });
    connect(lists_, &MutantAndTestLists::deselected, this, [this] { frameLines({}, side_); });
    if (isPuzzle(view().options.mode))
        lists_->leaveOutPoints();
    return lists_;
}

QSplitter* Board::makeLists(int share, const QString& name) {
    createLists();
    return makeSplitter(Qt::Horizontal, {{lists_->mutantsCard(), share}, {lists_->testsCard(), 100 - share}}, name);
}

Card* Board::makeTestCard(const QString& title, CodeEditor* editor) {
    auto* card = new Card(title, withFindBar(editor));
    const int assertions = view().options.testLimits.assertions;
    card->addTool(
        makeLabel(Tr::tr("At most %n assertion(s), no loops or branches", nullptr, assertions) + "  ", Type::Caption));
    return card;
}

QLayout* Board::makeMoveRow(std::initializer_list<Cell> cells) {
    for (const Cell& cell : cells)
        if (cell.widget)
            moveButtons_.push_back(cell.widget);
    return makeRow(cells);
}

QPushButton* Board::makeResetButton(CodeEditor* editor, const QString& fresh) {
    return onClick(named("reset", makeButton(Tr::tr("Reset"), Look::Quiet, "reset")),
                   [editor, fresh] { editor->replaceText(fresh); });
}

QPushButton* Board::makeTryButton() {
    QPushButton* button = named("try", makeButton(Tr::tr("Try"), Look::Plain, "try"));
    pressOnEnter(button, Qt::ControlModifier | Qt::ShiftModifier, this);
    button->setToolTip(Tr::tr("Compile and check the rules, at no cost (%1)").arg(button->toolTip()));
    return onClick(button,
                   [this] { start(Tr::tr("Compiling and checking…"), [this] { session_.tryOut(request()); }); });
}

QPushButton* Board::makeSubmitButton(const QString& caption) {
    QPushButton* button = makeButton(caption, lookOf(side_), iconNameOf(side_));
    pressOnEnter(button, Qt::ControlModifier, this);
    return onClick(button, [this] { send([this] { return request(); }); });
}

QPushButton* Board::makePassButton() {
    QPushButton* button = named("pass", makeButton(Tr::tr("Pass"), Look::Quiet, "pass"));
    if (view().phase == Phase::Free)
        button->hide();
    return onClick(button, [this] {
        const bool answering = view().phase == Phase::Answer || view().phase == Phase::LastAnswer;
        confirmMove(answering ? Tr::tr("Passing accepts every open claim: those mutants lose their points.")
                              : Tr::tr("End your turn without a move? Your text is kept for your next turn."),
                    answering ? Tr::tr("Accept them all") : Tr::tr("Pass the turn"), {MoveKind::Pass});
    });
}

QPushButton* Board::makeAddMutantsButton() {
    QPushButton* button = named("add-mutants", makeButton(Tr::tr("Add mutants"), Look::Quiet, "computer"));
    button->setToolTip(Tr::tr("Let the computer plant a few bugs that the tests so far miss"));
    if (view().phase != Phase::Free || !view().computer())
        button->hide();
    return onClick(button,
                   [this] { start(Tr::tr("The computer is making mutants…"), [this] { session_.addMutants(); }); });
}

void Board::setContent(QWidget* content, QWidget* focus) {
    setLayout(makeColumn({content}, 0, {10, 10, 10, 10}));
    setFocusProxy(focus);
}

void Board::setContentWithTask(QWidget* task, QWidget* reading, QWidget* work, QWidget* belowWork, QWidget* focus) {
    QWidget* left =
        makeSplitter(Qt::Vertical, {{new Card(Tr::tr("Your task"), task), 43}, {reading, 57}}, "puzzle-task");
    QWidget* right = makeBox(makeColumn({{work, 1}, notice_}));
    if (belowWork)
        right = makeSplitter(Qt::Vertical, {{right, 73}, {belowWork, 27}}, "puzzle-test");
    setContent(makeSplitter(Qt::Horizontal, {{left, 50}, {right, 50}}, "puzzle"), focus);
    layout()->setContentsMargins(10, 0, 10, 10);
    notice_->hide();
}

RowActions Board::actionsOf(const Mutant& mutant) {
    const MutantId id = mutant.id;
    const auto viewDiff = [this, id] {
        const Mutant& shown = view().mutant(id);
        new Sheet(this, summaryOf(shown), makeMutantView(view().subject, shown), diffSheetWidth);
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
                           nullptr, view().mutant(id).points)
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
    for (const Mutant& mutant : view().mutants) {
        if (!std::ranges::binary_search(mutant.lines, line))
            continue;
        menu->addSeparator();
        menu->addAction(badgeOf(mutant.state).icon, summaryOf(mutant), this,
                        [this, lines = mutant.lines] { frameLines(lines, Side::Attacker); })
            ->setFont(sizedFont(10, QFont::Bold));
        for (const RowAction& action : actionsOf(mutant))
            menu->addAction(action.caption, this, action.run);
    }
    menu->popup(position);
}

void Board::frameLines(const Lines& lines, Side side) {
    if (classEditor_)
        classEditor_->frameLines(lines.empty() ? defaultFrame_ : lines, theme().of(side));
}

} // namespace duel
