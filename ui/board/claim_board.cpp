#include "engine/base/tr.h"
#include "ui/board/board.h"
#include "ui/board/draft_saver.h"
#include "ui/editor/diff_view.h"
#include "ui/editor/find_bar.h"
#include "ui/widgets/fields.h"

namespace duel {
namespace {

/// The answer to one claim, or to an equivalence puzzle: the mutant's diff, a test editor, and the two choices.
class ClaimBoard : public Board {
public:
    ClaimBoard(Session& session, MutantId claim, QWidget* task, QWidget* parent)
        : Board(session, parent), claim_(claim),
          proof_(named("proof-editor", new CodeEditor(Tr::tr("Your proof"), CodeEditor::Access::Edit))) {
        const QString& witness = view().mutant(claim).witness;
        const TestTemplate fresh =
            witness.isEmpty() ? freshTest() : TestTemplate{witness, static_cast<int>(witness.indexOf("@Test"))};
        keepDraft(proof_, task ? draft::test : draft::proof(claim), fresh.source, fresh.cursor);
        auto* proveCard = new Card(Tr::tr("Is it different? Prove it"), withFindBar(proof_));
        if (const std::optional<RowAction> hint = hintAction(view().mutant(claim)))
            proveCard->addTool(onClick(named("hint", makeButton(hint->caption, Look::Small)), hint->run));
        addMoveRow(proveCard, {makePassButton(),
                               makeResetButton(proof_, freshTest().source),
                               {},
                               makeTryButton(),
                               named("prove", makeSubmitButton(Tr::tr("Prove")))});
        QWidget* code = makeReadingPane(makeDiffCard(task != nullptr));
        if (task)
            setContentWithTask(task, makeJudgementCard(), code, proveCard, proof_);
        else
            setContent(makeSplitter(Qt::Horizontal,
                                    {{makeBox(makeColumn({{code, 1}, makeAcceptCard()})), 54}, {proveCard, 46}},
                                    "claim-columns"),
                       proof_);
    }

    void showAdvice() override {
        notice().say(Tone::Info,
                     Tr::tr("A test that kills the mutant earns you 1, and the mutant keeps its %n point(s). "
                            "You may try again if it does not kill.",
                            nullptr, view().mutant(claim_).points));
    }

private:
    Request request() const override { return {.kind = MoveKind::Prove, .source = proof_->text(), .mutant = claim_}; }

    CodeEditor* editorFor(const Rejection& /*rejection*/) override { return proof_; }

    void showTrial(const Request& request, const Trial& trial) override {
        noteRun(request, trial);
        sayTestPassed(Tr::tr("The test follows the rules and passes on the class. Prove runs it on the mutant."),
                      trial);
    }

    Card* makeAcceptCard() {
        QPushButton* accept =
            onClick(named("accept", makeButton(Tr::tr("Accept"), Look::Defend, "equivalent")), [this] {
                confirmMove(Tr::tr("Accept that mutant %1 is equivalent, and give up its points?").arg(number(claim_)),
                            Tr::tr("Accept the claim"), {.kind = MoveKind::Accept, .mutant = claim_});
            });
        QLabel* meaning = makeParagraph(
            Tr::tr(
                "Then no test could tell it from the class. If you accept, it loses its %n point(s) and the defender gains 1.",
                nullptr, view().mutant(claim_).points),
            Type::Muted, Qt::AlignVCenter);
        return new Card(Tr::tr("Or is it equivalent?"), makeBox(makeRow({{meaning, 1}, accept}, 8, {12, 4, 8, 2})));
    }

    Card* makeJudgementCard() {
        QPushButton* same =
            onClick(asMove(named("say-equivalent", makeButton(Tr::tr("It is equivalent"), Look::Attack, "equivalent"))),
                    [this] { sayEquivalent(); });
        QLabel* once = makeParagraph(
            view().options.answerWithheld
                ? Tr::tr("You answer once, with this button or with a test that kills the mutant, and your teacher "
                         "judges it. A test that does not kill is no answer.")
                : Tr::tr("A teacher's mark counts only your first answer: this button, or a test that kills the "
                         "mutant. A test that does not kill is no answer."),
            Type::Caption, Qt::AlignTop);
        return new Card(Tr::tr("Or is it equivalent?"),
                        makeBox(makeColumn({{makeScrolled(once), 1}, same}, 4, {12, 4, 8, 4})));
    }

    void sayEquivalent() {
        const Request judgement{.kind = MoveKind::Accept, .mutant = claim_};
        if (view().options.answerWithheld)
            confirmMove(Tr::tr("Answer that the mutant is equivalent? You cannot change your answer."),
                        Tr::tr("Give this answer"), judgement);
        else
            send([judgement] { return judgement; });
    }

    Card* makeDiffCard(bool inPuzzle) {
        auto* diff = named("diff", new DiffPane(Tr::tr("The class and its mutant")));
        diff->setRows(diffOf(view().subject.source, view().mutant(claim_).source).unified());
        auto* card = new Card(inPuzzle ? diff->accessibleName()
                                       : Tr::tr("The defender claims that mutant %1 is equivalent").arg(number(claim_)),
                              withFindBar(diff));
        offerHelpers(card);
        std::vector<MutantId> claims = view().openClaims();
        if (isRoomGame(view().options.mode))
            std::erase_if(claims,
                          [this](MutantId id) { return !view().answersFor(view().viewer.value(), view().mutant(id)); });
        if (claims.size() > 1) {
            const auto later = std::ranges::upper_bound(claims, claim_);
            const MutantId next = later == claims.end() ? claims.front() : *later;
            QPushButton* button =
                named("next-claim", makeButton(Tr::tr("Next of %1 claims").arg(claims.size()), Look::Small));
            card->addTool(onClick(button, [this, next] { emit claimChosen(next); }));
        }
        return card;
    }

    MutantId claim_;
    CodeEditor* proof_;
};

} // namespace

Board* makeClaimBoard(Session& session, MutantId claim, QWidget* task, QWidget* parent) {
    return new ClaimBoard(session, claim, task, parent);
}

} // namespace duel
