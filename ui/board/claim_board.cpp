#include "engine/base/tr.h"
#include "ui/board/board.h"
#include "ui/board/draft_saver.h"
#include "ui/editor/diff_view.h"
#include "ui/editor/find_bar.h"
#include "ui/widgets/fields.h"

namespace duel {
namespace {

QLabel* makePointsLabel(const QString& points, const QColor& colour) {
    QLabel* label = makeLabel(points, Type::Title);
    label->setStyleSheet("color: " + colour.name());
    return label;
}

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
        if (task)
            layOutWithTask(task);
        else
            layOutWithPoints();
    }

    void showAdvice() override {
        notice().say(Tone::Info, Tr::tr("Prove the claim wrong with a test that passes on the class and fails on the "
                                        "mutant, or accept it. A proof that does not kill may be tried again."));
    }

private:
    Request request() const override { return {.kind = MoveKind::Prove, .source = proof_->text(), .mutant = claim_}; }

    CodeEditor* editorFor(const Rejection& /*rejection*/) override { return proof_; }

    void showTrial(const Request& request, const Trial& trial) override {
        noteRun(request, trial);
        sayTestPassed(Tr::tr("The test follows the rules and passes on the class. Prove runs it on the mutant."),
                      trial);
    }

    void layOutWithPoints() {
        const Mutant& mutant = view().mutant(claim_);
        Card* proveCard = makeTestCard(Tr::tr("It is different: prove it with a test"), proof_);
        if (const std::optional<RowAction> hint = hintAction(mutant)) {
            QPushButton* button = named("hint", makeButton(hint->caption, Look::Small));
            proveCard->addTool(onClick(button, hint->run));
        }
        proveCard->addFooter(
            makeRow({makePointsLabel(" +1", theme().attacker),
                     {makeParagraph(Tr::tr("for you, and the mutant keeps its %n point(s).", nullptr, mutant.points),
                                    Type::Body, Qt::AlignVCenter),
                      1},
                     makeTryButton(),
                     named("prove", makeSubmitButton(Tr::tr("Prove")))}));

        QPushButton* accept = named("accept", makeButton(Tr::tr("Accept"), Look::Defend, "equivalent"));
        QLabel* meaning = makeParagraph(
            Tr::tr(
                "A mutant is equivalent when no test could tell it from the class: it returns, throws and changes the "
                "same, whatever it is given.\n\nIf you accept, the mutant loses its %n point(s) and the defender gains 1.",
                nullptr, mutant.points),
            Type::Muted, Qt::AlignTop);
        meaning->setContentsMargins(12, 8, 12, 0);
        auto* acceptCard = new Card(Tr::tr("It is equivalent: accept the claim"), meaning);
        acceptCard->addFooter(makeRow({makePointsLabel(QString(" −%1").arg(mutant.points), theme().attacker),
                                       makeLabel(Tr::tr("for you")),
                                       {},
                                       makePassButton(),
                                       accept}));
        connect(accept, &QPushButton::clicked, this, [this] {
            confirmMove(Tr::tr("Accept that mutant %1 is equivalent, and give up its points?").arg(number(claim_)),
                        Tr::tr("Accept the claim"), {.kind = MoveKind::Accept, .mutant = claim_});
        });

        QSplitter* choices = makeSplitter(Qt::Horizontal, {{proveCard, 66}, {acceptCard, 34}}, "claim-choices");
        setContent(makeBox(makeColumn(
                       {{makeSplitter(Qt::Vertical, {{makeDiffCard(), 42}, {choices, 58}}, "claim"), 1}, &notice()})),
                   proof_);
    }

    void layOutWithTask(QWidget* task) {
        auto* diff = new DiffPane(Tr::tr("The class and its mutant"));
        diff->setRows(diffOf(view().subject.source, view().mutant(claim_).source).unified());
        auto* diffCard = new Card(diff->accessibleName(), withFindBar(diff));
        diffCard->addTool(makeLabel(Tr::tr("Lines marked + are the mutant's") + "  ", Type::Caption));
        offerHelpers(diffCard);

        Card* proveCard = makeTestCard(Tr::tr("Is it different? Prove it"), proof_);
        proveCard->addFooter(makeMoveRow({makeResetButton(proof_, freshTest().source),
                                          {},
                                          makeTryButton(),
                                          named("prove", makeSubmitButton(Tr::tr("Prove")))}));
        QPushButton* same =
            onClick(named("say-equivalent", makeButton(Tr::tr("It is equivalent"), Look::Attack, "equivalent")),
                    [this] { sayEquivalent(); });
        QLabel* meaning = makeParagraph(Tr::tr("Then no test could tell it from the class: it returns, throws and "
                                               "changes the same, whatever it is given."),
                                        Type::Muted, Qt::AlignVCenter);
        QLabel* once = makeParagraph(
            view().options.answerWithheld
                ? Tr::tr("You answer once, with this button or with a test that kills the mutant, and your teacher "
                         "judges it. A test that does not kill is no answer.")
                : Tr::tr("A teacher's mark counts only your first answer: this button, or a test that kills the "
                         "mutant. A test that does not kill is no answer."),
            Type::Body, Qt::AlignVCenter);
        QLayout* choice = makeColumn({makeMoveRow({{meaning, 1}, same}), once}, 4);
        choice->setContentsMargins(12, 6, 8, 4);
        setContentWithTask(
            task, diffCard,
            makeBox(makeColumn({{proveCard, 1}, new Card(Tr::tr("Or is it equivalent?"), makeBox(choice))})), nullptr,
            proof_);
    }

    void sayEquivalent() {
        const Request judgement{.kind = MoveKind::Accept, .mutant = claim_};
        if (view().options.answerWithheld)
            confirmMove(Tr::tr("Answer that the mutant is equivalent? You cannot change your answer."),
                        Tr::tr("Give this answer"), judgement);
        else
            send([judgement] { return judgement; });
    }

    Card* makeDiffCard() {
        QWidget* diff = makeSideBySideDiff(view().subject.source, view().mutant(claim_).source);
        auto* card = new Card(Tr::tr("The defender claims that mutant %1 is equivalent").arg(number(claim_)), diff);
        offerHelpers(card);
        if (const std::vector<MutantId> claims = view().openClaims(); claims.size() > 1) {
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
