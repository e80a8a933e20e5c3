#include "ui/board/defend_board.h"

#include "engine/base/tr.h"
#include "ui/board/draft_book.h"
#include "ui/editor/find_bar.h"

namespace duel {

DefendBoard::DefendBoard(const GameState& view, const Drafts& drafts, QWidget* parent)
    : Board(view, Side::Defender, drafts, parent),
      test_(named("test-editor", makeTestEditor(Tr::tr("Your test"), draft::test))) {
    subject_ = named("class-under-test", makeClassEditor(Tr::tr("Class under test"), CodeEditor::Access::Read));
    Card* classCard = makeClassCard(Tr::tr("Class under test"));

    auto* testCard = new Card(Tr::tr("Your test"), withFindBar(test_));
    testCard->addTool(makeLabel(limitsText(view.setup.options.testLimits) + "  ", Type::Caption));
    testCard->addFooter(makeRow({makePassButton(),
                                 makeAddMutantsButton(),
                                 {},
                                 makeTryButton(),
                                 named("submit-test", makeSubmitButton(Tr::tr("Defend!")))}));

    QWidget* work = makeBox(makeColumn(
        {{makeSplitter(Qt::Horizontal, {{classCard, 54}, {testCard, 46}}, "defend-editors"), 1}, &notice()}));
    QSplitter* panels =
        makeSplitter(Qt::Horizontal, {{makeMutantsPanel(), 54}, {makeTestsPanel(), 46}}, "defend-lists");
    setContent(makeSplitter(Qt::Vertical, {{work, 77}, {panels, 23}}, "defend"), test_);
    revealNewestMutant();
}

void DefendBoard::refresh(const GameState& view) {
    const bool mutantArrived = view.mutants.size() > this->view().mutants.size();
    Board::refresh(view);
    if (mutantArrived)
        revealNewestMutant();
}

void DefendBoard::revealNewestMutant() {
    const std::vector<Mutant>& mutants = view().mutants;
    const auto newest = std::find_if(mutants.rbegin(), mutants.rend(), std::mem_fn(&Mutant::isLive));
    if (newest != mutants.rend() && !newest->lines.empty())
        subject_->reveal(newest->lines.front());
}

void DefendBoard::accepted(const Move& move) {
    if (move.request.kind == MoveKind::Defend)
        restartTest(test_);
}

void DefendBoard::showAdvice() {
    notice().say(Tone::Info, Tr::tr("Write a test that passes on the class and would fail if the class had a bug. "
                                    "Bugs beside the code mark the lines where live mutants hide."));
}

Request DefendBoard::request() const {
    return {MoveKind::Defend, test_->text()};
}

CodeEditor* DefendBoard::editorFor(const Rejection& /*rejection*/) {
    return test_;
}

} // namespace duel
