#include "ui/match/turn_change.h"

#include "engine/base/tr.h"
#include "ui/board/move_texts.h"
#include "ui/theme/icons.h"
#include "ui/widgets/notice.h"

#include <QKeyEvent>

namespace duel {
namespace {

QString taskOf(const GameView& view) {
    const auto claims = static_cast<int>(view.openClaims().size());
    if (view.phase == Phase::Answer)
        return Tr::tr("Answer %n open claim(s), then plant a mutant.", nullptr, claims);
    if (view.phase == Phase::LastAnswer)
        return Tr::tr("The last answer: settle %n open claim(s), and the game ends.", nullptr, claims);
    return view.phase == Phase::Attack ? Tr::tr("Plant a bug that the tests will miss.")
                                       : Tr::tr("Write a test that finds the bugs.");
}

QString footnoteOf(const GameView& view) {
    QStringList sentences;
    if (view.options.visibility == Visibility::Hidden || view.options.witnessRequired) {
        const Side waiting = opposite(view.turn().value());
        sentences << Tr::tr("%1, please look away.").arg(teamName(view.players, waiting));
    }
    if (view.deadline)
        sentences << Tr::tr("The clock is stopped.");
    return sentences.join(' ');
}

} // namespace

TurnChange::TurnChange(const GameView& view)
    : DarkArea(darkAreaTheme().of(view.turn().value()), darkAreaTheme().of(view.turn().value())) {
    const Side side = view.turn().value();
    auto* moves = new FittedText(Tr::tr("What just happened"), 170);
    moves->setHtml(movesHtml(view, lastTurnStart(view), darkAreaTheme()).toString());
    QWidget* recap =
        makeFrame(makeColumn({makeLabel(moves->accessibleName(), Type::Caption), moves}, 4, {18, 12, 18, 12}));
    fixWidth(recap, 700);
    if (view.moves.empty())
        recap->hide();

    QPushButton* start = named("start-turn", makeButton(Tr::tr("Start my turn"), lookOf(side)));
    start->setProperty("large", true);
    start->installEventFilter(this);
    connect(start, &QPushButton::clicked, this, &TurnChange::started);
    setFocusProxy(start);

    const QString turn = Tr::tr("%1, it is your turn").arg(playerName(view.playerOn(side)));
    setLayout(
        makeColumn({{},
                    {recap, 0, Qt::AlignHCenter},
                    {},
                    {makePicture(colouredIcon(iconNameOf(side), darkAreaTheme().of(side)), 84), 0, Qt::AlignHCenter},
                    makeParagraph(turn, Type::Display, Qt::AlignCenter),
                    makeParagraph(taskOf(view), Type::Body, Qt::AlignCenter),
                    {makeRow({{}, start, {}}, 0, {0, 14, 0, 6})},
                    makeParagraph(footnoteOf(view), Type::Muted, Qt::AlignCenter),
                    {},
                    {}},
                   8, {24, 16, 24, 16}));
}

bool TurnChange::eventFilter(QObject* /*button*/, QEvent* event) {
    // The keys that sent the move, held or pressed twice, must not uncover the other side's board.
    if (event->type() != QEvent::KeyPress)
        return false;
    const auto* key = static_cast<QKeyEvent*>(event);
    return key->isAutoRepeat() || key->modifiers().testFlag(Qt::ControlModifier);
}

} // namespace duel
