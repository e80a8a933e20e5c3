#include "ui/match/top_bar.h"

#include "engine/base/tr.h"
#include "engine/board/contents.h"
#include "engine/game/wording.h"
#include "ui/board/move_texts.h"
#include "ui/theme/icons.h"
#include "ui/widgets/narrow.h"
#include "ui/widgets/page.h"

namespace duel {
namespace {

QString activityOf(const GameView& view, std::optional<Side> side) {
    if (view.isOver())
        return Tr::tr("Game over");
    if (!side)
        return Tr::tr("Hand-over");
    if (view.isComputersTurn())
        return Tr::tr("The computer is thinking…");
    const QString player = view.playerOn(*side).name;
    if (view.phase == Phase::Attack)
        return player.isEmpty() ? Tr::tr("Attacking") : Tr::tr("%1, attacking").arg(player);
    if (view.phase == Phase::Defend)
        return player.isEmpty() ? Tr::tr("Defending") : Tr::tr("%1, defending").arg(player);
    return player.isEmpty() ? Tr::tr("Answering a claim") : Tr::tr("%1, answering a claim").arg(player);
}

} // namespace

TopBar::TopBar(const GameView& view)
    : title_(makeLabel({}, Type::Heading)), subtitle_(makeLabel({}, Type::Caption)), clock_(makeLabel({}, Type::Title)),
      thinking_(new QProgressBar), sides_(new ChipBar({{}, {}}, {"attacker-side", "defender-side"})),
      score_(new ScoreBoard),
      end_(named("end-game", makeButton(view.options.mode == Mode::Practice ? Tr::tr("End game") : Tr::tr("Resign"),
                                        Look::Quiet))) {
    QPushButton* home = named("home", makeIconButton(Tr::tr("Home"), "home", darkAreaTheme()));
    QPushButton* rules = named("rules", makeButton(Tr::tr("Rules"), Look::Quiet, "book", darkAreaTheme()));
    QPushButton* timeline = named("timeline", makeButton(Tr::tr("Timeline"), Look::Quiet, "timeline", darkAreaTheme()));
    QPushButton* shortcuts =
        named("shortcuts", makeIconButton(Tr::tr("Keyboard shortcuts"), "keyboard", darkAreaTheme()));
    const auto bind = [this](QPushButton* button, const QKeySequence& keys, void (TopBar::*request)()) {
        showKeys(button, keys);
        connect(button, &QPushButton::clicked, this, request);
    };
    bind(home, Qt::ALT | Qt::Key_Left, &TopBar::homeRequested);
    QPushButton* task = named("task", makeButton(Tr::tr("Task"), Look::Plain, "learn", darkAreaTheme()));
    bind(task, Qt::Key_F4, &TopBar::taskRequested);
    if (view.assignment.title.isEmpty()) {
        task->hide();
        iconOnlyIfNarrow(timeline);
    } else {
        timeline->setText({}); // It makes room.
    }
    bind(rules, Qt::Key_F1, &TopBar::rulesRequested);
    bind(timeline, Qt::Key_F2, &TopBar::timelineRequested);
    bind(shortcuts, Qt::CTRL | Qt::Key_K, &TopBar::shortcutsRequested);
    // The other keys belong to the menu bar.
    task->setShortcut(Qt::Key_F4);
    timeline->setShortcut(Qt::Key_F2);
    connect(end_, &QPushButton::clicked, this, &TopBar::endRequested);

    for (const Side side : {Side::Attacker, Side::Defender}) {
        QPushButton* chip = sides_->chip(static_cast<int>(side));
        chip->setIcon(colouredIcon(iconNameOf(side), darkAreaTheme().of(side)));
        setCaption(chip, side == Side::Attacker ? Tr::tr("Attack") : Tr::tr("Defend"));
        const QKeySequence keys(Qt::CTRL | (side == Side::Attacker ? Qt::Key_1 : Qt::Key_2));
        iconOnlyIfNarrow(chip)->setShortcut(keys);
        chip->setToolTip(keys.toString(QKeySequence::NativeText));
        connect(chip, &QPushButton::clicked, this, [this, side] { emit sideChosen(side); });
    }
    // The arrow keys choose without a click.
    connect(sides_, &ChipBar::chosen, this, [this](int side) { emit sideChosen(static_cast<Side>(side)); });

    named("thinking", thinking_)->setAccessibleName(Tr::tr("The computer is thinking"));
    thinking_->setRange(0, 0);
    thinking_->setTextVisible(false);
    thinking_->setFixedSize(56, 6);
    for (QLabel* label : {title_, subtitle_}) { // They hold names of any length.
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        label->setMinimumWidth(scaled(80));
    }
    QBoxLayout* status = makeColumn({{}, title_, subtitle_, {}}, 1);
    // Both ends get the same width where they can, which keeps the score in the middle.
    setLayout(makeRow(
        {{makeBox(makeRow({home, {status, 1}, sides_, thinking_, clock_})), 1},
         score_,
         {makeBox(makeRow(
              {{}, iconOnlyIfNarrow(task), iconOnlyIfNarrow(rules), timeline, hiddenIfNarrow(shortcuts), end_}, 2)),
          1}},
        16, {10, 3, 10, 5}));
}

void TopBar::setGame(const GameView& view, std::optional<Side> side) {
    const Mode mode = view.options.mode;
    const bool practising = mode == Mode::Practice && !view.isOver();
    title_->setText(practising                 ? Tr::tr("Practice")
                    : isRoomGame(mode) && side ? playerName(view.player(view.viewer.value()))
                                               : activityOf(view, side));
    subtitle_->setText(titleOf(view));
    score_->setGame(view, view.isOver() ? view.winner : view.isComputersTurn() ? view.turn() : side);
    setThinking(view.isComputersTurn());
    score_->setVisible(mode != Mode::Melee); // A melee has no sides that could lead.
    sides_->setVisible(practising || (mode == Mode::Melee && side));
    end_->setVisible(side && !isRoomGame(mode));
    if (const QSignalBlocker quiet(sides_); side)
        sides_->chip(static_cast<int>(*side))->setChecked(true);
}

void TopBar::setTimeLeft(std::optional<Millis> time) {
    clock_->setVisible(time.has_value());
    if (!time || clock_->text() == clockText(*time))
        return;
    clock_->setText(clockText(*time));
    clock_->setAccessibleName(Tr::tr("Time left: %1").arg(clock_->text()));
    clock_->setStyleSheet(*time < std::chrono::minutes(1) ? "color: " + darkAreaTheme().danger.name() : QString());
}

} // namespace duel
