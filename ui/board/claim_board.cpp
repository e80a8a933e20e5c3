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
        : Board(session, parent), claimed_(claim), texts_(claimTextsOf(view(), claim)),
          proof_(named("proof-editor", new CodeEditor(Tr::tr("Your proof"), CodeEditor::Access::Edit))) {
        keepDraft(proof_, task ? draft::test : draft::proof(claim), texts_.proof.source, texts_.proof.cursor);
        auto* proveCard = new Card(Tr::tr("Is it different? Prove it"), withFindBar(proof_));
        // In practice, which has no turns, the hints are the defender's.
        if (view().options.allowsHints() && view().turn() && !isRoomGame(view().options.mode))
            proveCard->addTool(onClick(named("hint", makeButton(captionOf(MutantAction::Hint), Look::Small)),
                                       [this] { showHintsOrAsk(claimed_); }));
        addMoveRow(proveCard, {makePassButton(),
                               makeResetButton(proof_, freshTest().source),
                               {},
                               makeTryButton(),
                               named("prove", makeSubmitButton(Tr::tr("Prove")))});
        QWidget* code = makeReadingPane(makeDiffCard());
        if (task)
            setContentWithTask(task, makeJudgementCard(), code, proveCard, proof_);
        else
            setContent(makeSplitter(Qt::Horizontal,
                                    {{makeBox(makeColumn({{code, 1}, makeAcceptCard()})), 54}, {proveCard, 46}},
                                    "claim-columns"),
                       proof_);
    }

private:
    Request request() const override { return {.kind = MoveKind::Prove, .source = proof_->text(), .mutant = claimed_}; }

    CodeEditor* editorFor(const Rejection& /*rejection*/) override { return proof_; }

    QPushButton* makeAcceptButton(const QString& name, Look look) {
        return onClick(asMove(named(name, makeButton(texts_.accept, look, "equivalent"))), [this] {
            submit([claim = claimed_] { return Request{.kind = MoveKind::Accept, .mutant = claim}; });
        });
    }

    Card* makeAcceptCard() {
        QLabel* meaning = makeParagraph(texts_.meaning, Type::Muted, Qt::AlignVCenter);
        return new Card(Tr::tr("Or is it equivalent?"),
                        makeBox(makeRow({{meaning, 1}, makeAcceptButton("accept", Look::Defend)}, 8, {12, 4, 8, 2})));
    }

    Card* makeJudgementCard() {
        QWidget* once = makeScrolled(makeParagraph(texts_.meaning, Type::Caption, Qt::AlignTop));
        return new Card(
            Tr::tr("Or is it equivalent?"),
            makeBox(makeColumn({{once, 1}, makeAcceptButton("say-equivalent", Look::Attack)}, 4, {12, 4, 8, 4})));
    }

    Card* makeDiffCard() {
        auto* diff = named("diff", new DiffPane(Tr::tr("The class and its mutant")));
        diff->setRows(diffOf(view().subject.source, view().mutant(claimed_).source).unified());
        auto* card = new Card(texts_.title, withFindBar(diff));
        offerHelpers(card);
        if (texts_.next)
            card->addTool(onClick(named("next-claim", makeButton(texts_.nextCaption, Look::Small)),
                                  [this] { emit claimChosen(*texts_.next); }));
        return card;
    }

    MutantId claimed_;
    ClaimTexts texts_;
    CodeEditor* proof_;
};

} // namespace

Board* makeClaimBoard(Session& session, MutantId claim, QWidget* task, QWidget* parent) {
    return new ClaimBoard(session, claim, task, parent);
}

} // namespace duel
