#include "ui/debrief/replay_pane.h"

#include "engine/base/tr.h"
#include "engine/debrief/replay.h"
#include "ui/board/move_texts.h"
#include "ui/board/mutant_badges.h"
#include "ui/board/sources.h"
#include "ui/debrief/score_chart.h"
#include "ui/editor/diff_view.h"
#include "ui/editor/find_bar.h"
#include "ui/theme/icons.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/item_list.h"
#include "ui/widgets/notice.h"

#include <QStackedWidget>

namespace duel {
namespace {

constexpr Millis timeAMove{1800};

enum PlayedPage { NoCode, MutantCode, TestCode };

} // namespace

ReplayPane::ReplayPane(const GameState& game)
    : game_(game), moves_(named("moves", new ItemList(Tr::tr("Moves"), 2))),
      chart_(new ScoreChart(game, [this](std::size_t moves) { goTo(moves); })),
      play_(named("play-moves", makeButton({}))), description_(new Notice(Tr::tr("What happened"))),
      class_(named("class-under-test",
                   new ClassEditor(Tr::tr("Class under test"), CodeEditor::Access::Read, game.subject.source))),
      played_(new QStackedWidget), playedCard_(new Card({}, played_)),
      change_(named("change", new DiffPane(Tr::tr("The change")))),
      test_(named("test-source", new CodeEditor(Tr::tr("The test"), CodeEditor::Access::Read))),
      pace_(timeAMove, [this] { moves_->setCurrentRow(moves_->currentRow() + 1); }) {
    played_->addWidget(makePlaceholder(Tr::tr("The mutant or the test of a move will appear here.")));
    played_->addWidget(withFindBar(change_));
    played_->addWidget(withFindBar(test_));
    auto* classCard = new Card(Tr::tr("Class under test"), withFindBar(class_));
    QSplitter* code = makeSplitter(Qt::Vertical, {{classCard, 60}, {playedCard_, 40}}, "debrief-replay-code");
    QWidget* moment = makeBox(makeColumn({{code, 1}, description_}));
    setLayout(makeColumn({makeSplitter(Qt::Horizontal, {{makeMoves(), 42}, {moment, 58}}, "debrief-replay")}));

    moves_->onCurrentRow([this](int row) { showMoment(row); });
    goTo(1);
}

QWidget* ReplayPane::makeMoves() {
    const std::vector<Score> scores = scoresOf(game_);
    moves_->add({Tr::tr("The game begins."), "0 : 0"}, colouredIcon("try", theme().muted));
    for (std::size_t index = 0; index < game_.moves.size(); ++index) {
        const Side side = game_.moves[index].side;
        const Score score = scores[index + 1];
        moves_->add({describeMove(game_, index), QString("%1 : %2").arg(score.attacker).arg(score.defender)},
                    colouredIcon(iconNameOf(side), theme().of(side)));
    }
    fixHeight(chart_, 140);
    const auto step = [this](int by) {
        return [this, by] {
            setPlaying(false);
            moves_->setCurrentRow(moves_->currentRow() + by);
        };
    };
    onClick(play_, [this] {
        const bool starts = !pace_.isActive();
        if (starts && moves_->currentRow() == std::ssize(game_.moves))
            goTo(0);
        setPlaying(starts);
    });
    auto* card = new Card(Tr::tr("Moves"), makeBox(makeColumn({{moves_, 1}, chart_}, 2)));
    card->addTool(onClick(makeIconButton(Tr::tr("Previous move"), "left"), step(-1)));
    card->addTool(play_);
    card->addTool(onClick(named("next-move", makeIconButton(Tr::tr("Next move"), "right")), step(1)));
    return card;
}

void ReplayPane::goTo(std::size_t moves) {
    setPlaying(false);
    moves_->setCurrentRow(static_cast<int>(moves));
}

void ReplayPane::hideEvent(QHideEvent* /*event*/) {
    setPlaying(false);
}

void ReplayPane::setPlaying(bool playing) {
    if (playing)
        pace_.start();
    else
        pace_.stop();
    play_->setIcon(colouredIcon(playing ? "pause" : "try", theme().text));
    setCaption(play_, playing ? Tr::tr("Pause") : Tr::tr("Play the moves"));
}

void ReplayPane::showMoment(std::size_t moves) {
    const GameState state = stateAfter(game_, moves);
    if (state.isOver())
        setPlaying(false);
    chart_->setMoment(moves);
    class_->setNotes(lineNotesOf(state));
    class_->frameLines({}, theme().muted);
    played_->setCurrentIndex(NoCode);
    playedCard_->setTitle(moves == 0 ? Tr::tr("Start") : Tr::tr("Move %1").arg(moves));
    if (moves == 0) {
        description_->say(Tone::Info, Tr::tr("The game begins."));
        return;
    }
    description_->say(Tone::Info, movesHtml(state, moves - 1));
    showCodeOfMove(state);
}

void ReplayPane::showCodeOfMove(const GameState& state) {
    const Request& request = state.moves.back().request;
    if (request.mutant) {
        const Mutant& mutant = state.mutant(*request.mutant);
        class_->frameLines(mutant.lines, theme().attacker);
        playedCard_->setTitle(summaryOf(mutant));
        change_->setRows(diffOf(state.subject.source, mutant.source).changesOnly());
        played_->setCurrentIndex(MutantCode);
    } else if (request.kind == MoveKind::Defend) {
        class_->frameLines(state.tests.back().lines, theme().defender);
        playedCard_->setTitle(summaryOf(state.tests.back()));
    }
    if (request.kind == MoveKind::Defend || request.kind == MoveKind::Prove) {
        loadTest(*test_, request.source);
        played_->setCurrentIndex(TestCode);
    }
}

} // namespace duel
