#include "engine/base/tr.h"
#include "engine/java/source_text.h"
#include "engine/rules/editable_lines.h"
#include "ui/board/board.h"
#include "ui/board/draft_saver.h"
#include "ui/board/move_texts.h"
#include "ui/editor/diff_view.h"
#include "ui/editor/find_bar.h"
#include "ui/widgets/fields.h"

#include <QStackedWidget>

namespace duel {
namespace {

/// The class as an editor, beside a live diff, the witness where one is needed, the mutants and the tests.
class AttackBoard : public Board {
public:
    AttackBoard(Session& session, QWidget* task, QWidget* parent)
        : Board(session, parent),
          mutant_(named("mutant-editor", makeClassEditor(Tr::tr("Your mutant"), CodeEditor::Access::Edit))),
          pages_(new QStackedWidget), changesCard_(new Card(Tr::tr("Your changes"), pages_)) {
        const Options& options = view().options;
        const QString& source = view().subject.source;
        keepDraft(mutant_, draft::mutant, source,
                  options.editableLines ? LineMap(source).rangeOf(options.editableLines->first).end : 0);
        pages_->addWidget(makeChangesPane(source, mutant_));

        Card* mutantCard = makeClassCard(Tr::tr("Your mutant"));
        if (options.editableLines)
            showEditableLines(*options.editableLines, mutantCard);
        mutantCard->addTool(onClick(makeButton(Tr::tr("Rule level: %1").arg(ruleLevelName(options.rules)), Look::Small),
                                    [this] { emit mutantRulesRequested(); }));
        addMoveRow(mutantCard, {makePassButton(),
                                makeResetButton(mutant_, source),
                                makeAddMutantsButton(),
                                {},
                                makeTryButton(),
                                named("submit-mutant", makeSubmitButton(Tr::tr("Attack!")))});

        MutantAndTestLists* lists = createLists();
        if (task) {
            besideTask_ = makeSplitter(Qt::Vertical, {{mutantCard, 55}}, "puzzle-witness");
            QWidget* both = makeSplitter(Qt::Horizontal, {{lists->makeMutantsCard(), 56}, {lists->makeTestsCard(), 44}},
                                         "puzzle-lists");
            setContentWithTask(
                task, makeReadingPane(makeSplitter(Qt::Vertical, {{changesCard_, 45}, {both, 55}}, "puzzle-changes")),
                nullptr, besideTask_, mutant_);
        } else {
            const int changesShare = options.witnessRequired ? 48 : 26;
            QWidget* both = makeSplitter(Qt::Vertical, {{lists->makeMutantsCard(), 55}, {lists->makeTestsCard(), 45}},
                                         "attack-both");
            QSplitter* beside =
                makeSplitter(Qt::Vertical, {{changesCard_, changesShare}, {makeReadingPane(both), 100 - changesShare}},
                             options.witnessRequired ? "attack-witness" : "attack-lists");
            setContent(makeSplitter(Qt::Horizontal, {{mutantCard, 60}, {beside, 40}}, "attack"), mutant_);
        }
        if (options.witnessRequired || hasDraft(draft::witness))
            showWitness();
    }

private:
    Request request() const override {
        const bool hasWitness = witness_ && witness_->text() != freshTest().source;
        return {MoveKind::Attack, mutant_->text(), hasWitness ? witness_->text() : QString()};
    }

    CodeEditor* editorFor(const Rejection& rejection) override {
        if (!rejection.inWitness)
            return mutant_;
        showWitness();
        if (!besideTask_)
            changesCard_->setMinimumHeight(16 * fontMetrics().height());
        return witness_;
    }

    void accepted(const Move& move) override {
        if (move.request.kind != MoveKind::Attack)
            return;
        mutant_->replaceText(view().subject.source);
        if (witness_)
            restartTest(witness_);
    }

    void showEditableLines(LineSpan span, Card* card) {
        const Lines lines = editableLinesOf(view().options);
        setDefaultFrame(lines);
        QLabel* label = makeLabel({}, Type::Caption);
        card->addTool(label);
        const auto check = [this, label, span, lines] {
            const bool strays = checkEditableLines(view().subject.source, mutant_->text(), span).has_value();
            label->setText((strays ? Tr::tr("You edited outside %1") : Tr::tr("Edit only %1")).arg(linesText(lines)) +
                           "  ");
            label->setStyleSheet(strays ? "font-weight: bold; color: " + theme().danger.name() : QString());
        };
        connect(mutant_, &ClassEditor::edited, label, check);
        check();
    }

    /// Its editor is made when a witness is first asked for.
    void showWitness() {
        if (!witness_) {
            witness_ = named("witness-editor", makeTestEditor(Tr::tr("Your witness"), draft::witness));
            pages_->insertWidget(0, withFindBar(witness_));
            assistIn(witness_);
            tabs_ = new ChipBar({Tr::tr("Witness"), Tr::tr("Changes")});
            changesCard_->addTool(tabs_);
            connect(tabs_, &ChipBar::chosen, this, &AttackBoard::showPage);
            if (!view().options.witnessRequired)
                changesCard_->addTool(onClick(makeIconButton(Tr::tr("Attack without a witness"), "close"), [this] {
                    witness_->replaceText(freshTest().source);
                    tabs_->chip(1)->click();
                }));
            if (besideTask_) {
                besideTask_->addWidget(changesCard_);
                besideTask_->setSizes({5500, 4500});
            }
        }
        tabs_->chip(0)->setChecked(true);
        showPage(0);
    }

    void showPage(int index) {
        pages_->setCurrentIndex(index);
        changesCard_->setTitle(index == 0 ? Tr::tr("A test that kills it") : Tr::tr("Your changes"));
    }

    ClassEditor* mutant_;
    QStackedWidget* pages_;
    Card* changesCard_;
    QSplitter* besideTask_ = nullptr; ///< In a puzzle, where the witness has room only below the mutant.
    CodeEditor* witness_ = nullptr;
    ChipBar* tabs_ = nullptr;
};

} // namespace

Board* makeAttackBoard(Session& session, QWidget* task, QWidget* parent) {
    return new AttackBoard(session, task, parent);
}

} // namespace duel
