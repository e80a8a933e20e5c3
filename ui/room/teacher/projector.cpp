#include "ui/room/teacher/projector.h"

#include "engine/base/phrases.h"
#include "ui/room/teacher/qr_code.h"

#include <QKeyEvent>

namespace duel {

QString progressOf(const RoomState& room) {
    if (!room.deadline || room.phase == RoomPhase::Ended)
        return phaseName(room.phase);
    if (room.clock >= *room.deadline)
        return Tr::tr("Time is up. Open claims are being answered.");
    return phaseName(room.phase) + " · " + Tr::tr("Time left: %1").arg(clockText(*room.deadline - room.clock));
}

QString headingOfGame(const RoomOverview& overview, int game) {
    const QString name = Tr::tr("Game %1").arg(game);
    if (game > std::ssize(overview.games))
        return name;
    const GameActivity& activity = overview.games.at(game - 1);
    if (overview.room.format == RoomFormat::Melee)
        return name + " · " + Tr::tr("Mutants: %1 of %2 alive").arg(activity.liveMutants).arg(activity.mutants);
    return name + QString(" · %1 : %2").arg(activity.standing.score.attacker).arg(activity.standing.score.defender);
}

Projector::Projector(QWidget* console, const RoomOverview& overview)
    : progress_(makeParagraph({}, Type::Body, Qt::AlignCenter)),
      scores_(named("projected-scores", makeParagraph({}, Type::Body, Qt::AlignCenter))) {
    setParent(console, Qt::Window);
    setAttribute(Qt::WA_DeleteOnClose);
    setObjectName("projector");
    setWindowTitle(Tr::tr("%1 (F11 fills the screen)").arg(overview.room.title));
    QLabel* link = makeParagraph(overview.room.link().remove("http://"), Type::Body, Qt::AlignCenter);
    fixFont(link, std::min(44, 1000 / static_cast<int>(link->text().size())), QFont::Bold);
    fixFont(progress_, 26, QFont::Bold);
    fixFont(scores_, 18);
    setLayout(makeColumn(
        {link, {makeRow({{new QrCode(overview.room.link()), 2}, {makeColumn({progress_, {scores_, 1}}), 3}}, 30), 1}},
        20, {30, 24, 30, 30}));
    resize(1100, 640);
    showRoom(overview);
}

void Projector::showRoom(const RoomOverview& overview) {
    constexpr int gamesInOneColumn = 10;
    const auto present = std::ranges::count_if(overview.room.seats,
                                               [](const Seat& seat) { return seat.isPresent() && seat.isStudent(); });
    QString text = Tr::tr("%n player(s) in the room", nullptr, static_cast<int>(present)) + '\n';
    const auto games = static_cast<int>(overview.games.size());
    const int columns = (games + gamesInOneColumn - 1) / gamesInOneColumn;
    for (int game = 0; game < games; ++game)
        text += (game % columns == 0 ? "\n" : "      ") + headingOfGame(overview, game + 1);
    progress_->setText(progressOf(overview.room));
    scores_->setText(text);
}

void Projector::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_F11)
        setWindowState(windowState() ^ Qt::WindowFullScreen);
    else if (event->key() == Qt::Key_Escape)
        close();
}

} // namespace duel
