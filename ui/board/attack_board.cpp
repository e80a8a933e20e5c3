#include "ui/board/attack_board.h"

#include "engine/base/tr.h"
#include "engine/java/test_template.h"
#include "ui/board/draft_book.h"
#include "ui/board/story.h"
#include "ui/editor/find_bar.h"

namespace duel {

AttackBoard::AttackBoard(const GameState& view, const Drafts& drafts, QWidget* parent)
    : Board(view, Side::Attacker, drafts, parent),
      mutant_(named("mutant-editor", makeClassEditor(Tr::tr("Your mutant"), CodeEditor::Access::Edit))) {
    const Options& options = view.setup.options;
    keepDraft(mutant_, draft::mutant, view.setup.subject.source);

    QPushButton* level = makeButton(Tr::tr("Rule level: %1").arg(ruleLevelName(options.rules)), Look::Small);
    QPushButton* reset = named("reset", makeButton(Tr::tr("Reset"), Look::Quiet, "reset"));
    reset->setToolTip(Tr::tr("Go back to the unchanged class. This can be undone."));
    Card* mutantCard = makeClassCard(Tr::tr("Your mutant"));
    mutantCard->addTool(level);
    mutantCard->addFooter(makeRow({makePassButton(),
                                   reset,
                                   makeAddMutantsButton(),
                                   {},
                                   makeTryButton(),
                                   named("submit-mutant", makeSubmitButton(Tr::tr("Attack!")))}));

    const int changesShare = options.witnessRequired ? 48 : 26;
    QSplitter* beside = makeSplitter(Qt::Vertical,
                                     {{makeChangesCard(), changesShare},
                                      {makeMutantsPanel(), (100 - changesShare) * 11 / 20},
                                      {makeTestsPanel(), (100 - changesShare) * 9 / 20}},
                                     options.witnessRequired ? "attack-witness" : "attack-lists");
    QWidget* work = makeBox(makeColumn({{mutantCard, 1}, &notice()}));
    setContent(makeSplitter(Qt::Horizontal, {{work, 60}, {beside, 40}}, "attack"), mutant_);

    connect(level, &QPushButton::clicked, this, &Board::mutantRulesRequested);
    connect(reset, &QPushButton::clicked, this, [this] { mutant_->replaceText(this->view().setup.subject.source); });
}

Card* AttackBoard::makeChangesCard() {
    pages_ = new QStackedWidget;
    pages_->addWidget(new ChangesPane(view().setup.subject.source, mutant_));
    changesCard_ = new Card(Tr::tr("Your changes"), pages_);
    if (view().setup.options.witnessRequired)
        showWitness();
    return changesCard_;
}

void AttackBoard::showWitness() {
    if (!witness_) {
        witness_ = named("witness-editor", makeTestEditor(Tr::tr("Your witness"), draft::witness));
        pages_->insertWidget(0, withFindBar(witness_));
        assistIn(witness_);
        tabs_ = new ChipBar({Tr::tr("Witness"), Tr::tr("Changes")});
        changesCard_->addTool(tabs_);
        connect(tabs_, &ChipBar::chosen, this, &AttackBoard::showPage);
    }
    tabs_->chip(0)->setChecked(true);
    showPage(0);
}

void AttackBoard::showPage(int index) {
    pages_->setCurrentIndex(index);
    changesCard_->setTitle(index == 0 ? Tr::tr("A test that kills it") : Tr::tr("Your changes"));
}

void AttackBoard::accepted(const Move& move) {
    if (move.request.kind != MoveKind::Attack)
        return;
    mutant_->replaceText(view().setup.subject.source);
    if (witness_)
        restartTest(witness_);
}

void AttackBoard::showAdvice() {
    notice().say(Tone::Info,
                 view().setup.options.witnessRequired
                     ? Tr::tr("Change the class a little, so that it has a bug that tests will miss. This game "
                              "also asks for a witness: a test that kills your mutant. It stays hidden.")
                     : Tr::tr("Change the class a little, so that it has a bug that tests will miss: turn a < "
                              "into a <=, say. Green lines are those that tests reach."));
}

void AttackBoard::showTrial(const Request& request, const Trial& trial) {
    QString text = Tr::tr("The mutant compiles and follows the rules. It changes %1.").arg(linesText(trial.lines));
    if (view().setup.options.witnessRequired || !request.witness.isEmpty())
        text += ' ' + (request.witness.isEmpty() ? Tr::tr("It still needs a witness.")
                                                 : Tr::tr("The witness is accepted too."));
    notice().say(Tone::Good, text);
}

Request AttackBoard::request() const {
    const bool hasWitness = witness_ && witness_->text() != testTemplate(view().setup).source;
    return {MoveKind::Attack, mutant_->text(), hasWitness ? witness_->text() : QString()};
}

CodeEditor* AttackBoard::editorFor(const Rejection& rejection) {
    if (!rejection.inWitness)
        return mutant_;
    showWitness();
    changesCard_->setMinimumHeight(16 * fontMetrics().height());
    return witness_;
}

} // namespace duel
