#include "ui/room/student/seat_content.h"

#include "engine/base/phrases.h"
#include "engine/game/attempt.h"
#include "ui/board/help.h"
#include "ui/board/task_view.h"
#include "ui/theme/icons.h"
#include "ui/widgets/fields.h"

namespace duel {
namespace {

/// One of a room's puzzles on the usual board, with the way to the others.
class RoomPuzzle : public SeatContent {
public:
    RoomPuzzle(Page& page, WindowServices& services, const OpenedGame& game, const std::shared_ptr<RoomClient>& client)
        : SeatContent(page, services, game),
          bar_(new PageBar(&page, Tr::tr("Leave the room"), view().assignment.title)),
          puzzles_(named("puzzles", makeChoice({}, 0))), verdict_(makeLabel({}, Type::Heading)), task_(new TaskView),
          board_(Board::create(
              session_, view().options.mode == Mode::EquivalencePuzzle ? std::optional(MutantId{1}) : std::nullopt,
              task_, this)) {
        showKeys(bar_->addButton("rules", Tr::tr("Rules"), "book", {}, Look::Quiet,
                                 [this] { showRules(this, std::nullopt); }),
                 Qt::Key_F1);
        puzzles_->setAccessibleName(Tr::tr("Puzzle"));
        puzzles_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        puzzles_->setMinimumContentsLength(28);
        verdict_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        next_ = onClick(named("next", makeButton(Tr::tr("Next"), Look::Plain, "right")),
                        [this, client] { client->open(puzzles_->currentIndex() + 1); });
        setLayout(makeColumn({bar_, makeRow({puzzles_, next_, {verdict_, 1}}, 10, {10, 0, 10, 0}), {board_, 1}}, 6));
        setFocusProxy(board_);
        connect(puzzles_, &QComboBox::activated, this, [client](int exercise) { client->open(exercise); });
        connect(task_, &TaskView::hintRequested, this, [client] { client->askHint(); });
        connect(board_, &Board::mutantRulesRequested, this,
                [this] { showRules(this, std::nullopt, Tr::tr("Mutants")); });
        connect(&session_, &Session::advanced, board_, &Board::refresh);
    }

    void follow(const SeatView& seat) override {
        session_.catchUp();
        const message::Status& status = seat.status;
        for (int index = 0; const message::ExerciseStatus& exercise : status.exercises) {
            if (index == puzzles_->count())
                puzzles_->addItem(QString("%1. %2").arg(QString::number(index + 1), exercise.title.simplified()));
            puzzles_->setItemIcon(index++, exercise.done ? colouredIcon("done", theme().success) : QIcon());
        }
        puzzles_->setCurrentIndex(status.exercise);
        next_->setEnabled(status.exercise + 1 < puzzles_->count());
        const bool over = view().isOver();
        verdict_->setText(puzzlesVerdict(view()).simplified());
        task_->setTexts({view().assignment.task, status.hints, over ? 0 : status.hintsLeft,
                         view().assignment.explanation, status.images, over ? QString() : goalOf(view())});
    }

    void setTimeLeft(std::optional<Millis> time) override {
        bar_->setTitle(view().assignment.title, time ? Tr::tr("Time left: %1").arg(clockText(*time)) : QString());
    }

private:
    PageBar* bar_;
    QComboBox* puzzles_;
    QPushButton* next_ = nullptr;
    QLabel* verdict_;
    TaskView* task_;
    Board* board_;
};

} // namespace

SeatContent* makeRoomPuzzle(Page& page, WindowServices& services, const OpenedGame& game,
                            const std::shared_ptr<RoomClient>& client) {
    return new RoomPuzzle(page, services, game, client);
}

} // namespace duel
