#include "engine/base/tr.h"
#include "ui/board/board.h"
#include "ui/board/draft_saver.h"

namespace duel {
namespace {

/// The class beside a test editor, over the mutants and the tests.
class DefendBoard : public Board {
public:
    DefendBoard(Session& session, QWidget* task, QWidget* parent)
        : Board(session, parent), test_(named("test-editor", makeTestEditor(Tr::tr("Your test"), draft::test))) {
        subject_ = named("class-under-test", makeClassEditor(Tr::tr("Class under test"), CodeEditor::Access::Read));
        Card* classCard = makeClassCard(Tr::tr("Class under test"));
        Card* testCard = makeTestCard(Tr::tr("Your test"), test_);
        testCard->addFooter(makeMoveRow({task ? makeResetButton(test_, freshTest().source) : makePassButton(),
                                         makeAddMutantsButton(),
                                         {},
                                         makeTryButton(),
                                         named("submit-test", makeSubmitButton(Tr::tr("Defend!")))}));

        if (task) {
            setContentWithTask(task, classCard, testCard, makeLists(56, "puzzle-lists"), test_);
            return;
        }
        QWidget* work = makeBox(makeColumn(
            {{makeSplitter(Qt::Horizontal, {{classCard, 54}, {testCard, 46}}, "defend-editors"), 1}, &notice()}));
        setContent(makeSplitter(Qt::Vertical, {{work, 77}, {makeLists(54, "defend-lists"), 23}}, "defend"), test_);
    }

    void refresh() override {
        Board::refresh();
        // Of new mutants, it shows the latest that a player planted, or else the first that was given.
        const std::vector<Mutant>& mutants = view().mutants;
        if (std::exchange(mutantsShown_, mutants.size()) == mutants.size())
            return;
        const Mutant* shown = nullptr;
        for (const Mutant& mutant : mutants)
            if (mutant.isLive() && !mutant.lines.empty() && (!shown || !mutant.given))
                shown = &mutant;
        if (shown)
            subject_->reveal(shown->lines.front());
    }

    void showAdvice() override {
        notice().say(Tone::Info, Tr::tr("Write a test that passes on the class and would fail if the class had a bug. "
                                        "Bugs beside the code mark the lines where live mutants hide."));
    }

private:
    Request request() const override { return {MoveKind::Defend, test_->text()}; }

    CodeEditor* editorFor(const Rejection& /*rejection*/) override { return test_; }

    void accepted(const Move& move) override {
        if (move.request.kind == MoveKind::Defend)
            restartTest(test_);
    }

    ClassEditor* subject_ = nullptr;
    CodeEditor* test_;
    std::size_t mutantsShown_ = 0;
};

} // namespace

Board* makeDefendBoard(Session& session, QWidget* task, QWidget* parent) {
    return new DefendBoard(session, task, parent);
}

} // namespace duel
