#include "ui/board/board.h"

#include "engine/base/tr.h"
#include "ui/board/move_texts.h"
#include "ui/board/mutant_badges.h"
#include "ui/board/sources.h"
#include "ui/editor/find_bar.h"
#include "ui/editor/folding.h"
#include "ui/editor/method_picker.h"
#include "ui/theme/icons.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/narrow.h"

#include <QShortcut>

namespace duel {
namespace {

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
    else if (session.side() == Side::Attacker)
        board = makeAttackBoard(session, task, parent);
    else
        board = makeDefendBoard(session, task, parent);
    board->frameLines({}, board->side_);
    for (CodeEditor* editor : board->editors_)
        board->assistIn(editor);
    board->assistIn(board->classEditor_);
    board->refresh();
    return board;
}

Board::Board(Session& session, QWidget* parent)
    : QWidget(parent), session_(session), player_(view().viewer.value()), side_(session.side()),
      notice_(new Notice(Tr::tr("Result of the move"))) {
    followSession();
}

void Board::refresh() {
    if (classEditor_)
        classEditor_->setNotes(lineNotesOf(view()));
    if (lists_)
        lists_->setGame(view());
    if (!isRoomGame(view().options.mode)) // There others' moves come at any time, and must not move the class.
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
    if (editor != classEditor_)
        foldImports(*editor);
    else if (draft.isEmpty() && cursor == 0)
        editor->startAtCode();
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
    foldImports(*editor);
}

ClassEditor* Board::makeClassEditor(const QString& accessibleName, CodeEditor::Access access) {
    classEditor_ = new ClassEditor(accessibleName, access, view().subject.source);
    classEditor_->startAtCode();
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
    card->addTool(
        onClick(helpers, [this] { reading_->read(Tr::tr("Helper classes"), makeHelpersView(view().subject)); }));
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

void Board::addMoveRow(Card* card, std::initializer_list<Cell> cells) {
    for (const Cell& cell : cells)
        if (auto* button = qobject_cast<QPushButton*>(cell.widget); button && button->property("look") == "quiet")
            iconOnlyIfNarrow(button);
    card->addBelow(notice_);
    card->addFooter(makeRow(cells, 4));
}

QPushButton* Board::makeResetButton(CodeEditor* editor, const QString& fresh) {
    QPushButton* button = named("reset", makeButton(Tr::tr("Reset"), Look::Quiet, "reset"));
    button->setToolTip(Tr::tr("Reset: go back to the text that you started from. This can be undone."));
    return onClick(button, [editor, fresh] { editor->replaceText(fresh); });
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
    return onClick(asMove(button), [this] { submit([this] { return request(); }); });
}

QPushButton* Board::makePassButton() {
    QPushButton* button = named("pass", makeButton(Tr::tr("Pass"), Look::Quiet, "pass"));
    if (view().phase == Phase::Free || isRoomGame(view().options.mode))
        button->hide();
    return onClick(button, [this] { submit([] { return Request{MoveKind::Pass}; }); });
}

QPushButton* Board::makeAddMutantsButton() {
    QPushButton* button = named("add-mutants", makeButton(Tr::tr("Add mutants"), Look::Quiet, "computer"));
    button->setToolTip(Tr::tr("Let the computer plant a few bugs that the tests so far miss"));
    if (view().options.mode != Mode::Practice)
        button->hide();
    return onClick(button,
                   [this] { start(Tr::tr("The computer is making mutants…"), [this] { session_.addMutants(); }); });
}

void Board::setContent(QWidget* content, QWidget* focus) {
    setLayout(makeColumn({content}, 0, {10, 10, 10, 10}));
    setFocusProxy(focus);
}

void Board::setContentWithTask(QWidget* task, QWidget* belowTask, QWidget* code, QWidget* work, QWidget* focus) {
    auto* taskCard = new Card(Tr::tr("Your task"), task);
    if (code) {
        QWidget* left = makeSplitter(Qt::Vertical, {{taskCard, 72}, {belowTask, 28}}, "puzzle-beside-code");
        setContent(makeSplitter(Qt::Horizontal, {{left, 29}, {code, 36}, {work, 35}}, "puzzle-columns"), focus);
    } else {
        QWidget* left = makeSplitter(Qt::Vertical, {{taskCard, 50}, {belowTask, 50}}, "puzzle-task");
        setContent(makeSplitter(Qt::Horizontal, {{left, 46}, {work, 54}}, "puzzle"), focus);
    }
    layout()->setContentsMargins(10, 0, 10, 10);
    notice_->hide();
}

void Board::frameLines(const Lines& lines, Side side) {
    if (classEditor_)
        classEditor_->frameLines(lines.empty() ? defaultFrame_ : lines, theme().of(side));
}

} // namespace duel
