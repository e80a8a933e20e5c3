#include "engine/base/tr.h"
#include "ui/board/board.h"
#include "ui/board/draft_saver.h"
#include "ui/editor/find_bar.h"

namespace duel {
namespace {

/// The class over the mutants and the tests, beside a test editor.
class DefendBoard : public Board {
public:
    DefendBoard(Session& session, QWidget* task, QWidget* parent)
        : Board(session, parent), test_(named("test-editor", makeTestEditor(Tr::tr("Your test"), draft::test))) {
        subject_ = named("class-under-test", makeClassEditor(Tr::tr("Class under test"), CodeEditor::Access::Read));
        Card* classCard = makeClassCard(Tr::tr("Class under test"));
        QWidget* code = makeReadingPane(classCard);
        auto* testCard = new Card(Tr::tr("Your test"), withFindBar(test_));
        addMoveRow(testCard, {makePassButton(),
                              makeResetButton(test_, freshTest().source),
                              makeAddMutantsButton(),
                              {},
                              makeTryButton(),
                              named("submit-test", makeSubmitButton(Tr::tr("Defend!")))});
        Card* lists = createLists()->makeSharedCard();
        if (task) {
            setContentWithTask(task, lists, code, testCard, test_);
            return;
        }
        QWidget* left = makeSplitter(Qt::Vertical, {{code, 76}, {lists, 24}}, "defend-class");
        setContent(makeSplitter(Qt::Horizontal, {{left, 54}, {testCard, 46}}, "defend-columns"), test_);
    }

    void refresh() override {
        Board::refresh();
        // Of new mutants, it shows the latest that a player planted, or else the first that was given.
        const std::vector<Mutant>& mutants = view().mutants;
        if (std::exchange(mutantsShown_, mutants.size()) == mutants.size() || isRoomGame(view().options.mode))
            return;
        const Mutant* shown = nullptr;
        for (const Mutant& mutant : mutants)
            if (mutant.isLive() && !mutant.lines.empty() && (!shown || !mutant.given))
                shown = &mutant;
        if (shown)
            subject_->reveal(shown->lines.front());
    }

private:
    Request request() const override { return {MoveKind::Defend, test_->text()}; }

    CodeEditor* editorFor(const Rejection& /*rejection*/) override { return test_; }

    void accepted(const Move& move) override {
        if (move.request.kind != MoveKind::Defend)
            return;
        restartTest(test_);
        stopReading();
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
