#include "engine/room/host/feed.h"

#include <QDateTime>

namespace duel {

QString boardOf(const Room& room, int seat, const HostedGame& game) {
    const Place* place = room.seat(seat).place();
    return QString("%1-%2-%3-%4")
        .arg(room.state().uid)
        .arg(seat)
        .arg(place ? place->game : 0)
        .arg(place ? number(place->player) : game.exercise);
}

void Feed::update(Room& room, Chats& chats, EncodedChange& last) {
    HostedGame* game = room.gameOf(seat_, exercise);
    sendStatus(room, game);
    if (game)
        sendGame(room, *game, last);
    if (screen)
        sendScreen(room);
    if (const Place* place = room.seat(seat_).place())
        sendChat(chats.of(*place));
}

void Feed::sendStatus(Room& room, const HostedGame* game) {
    const RoomState& state = room.state();
    const Seat& seat = room.seat(seat_);
    message::Status status{.room = room.folder().number(),
                           .title = state.title,
                           .format = state.format,
                           .phase = state.phase,
                           .name = seat.name,
                           .game = seat.place() ? seat.game : 0,
                           .exercise = exercise,
                           .deadline = state.deadline};
    const std::vector<Exercise>& exercises = room.games().exercises();
    for (int index = 0; seat.profile > 0 && index < std::ssize(exercises); ++index)
        status.exercises.push_back({exercises[index].title, room.endedPuzzlesOf(seat_).contains(index)});
    if (game && game->puzzle) {
        const Exercise& puzzle = exercises.at(exercise);
        status.hints = puzzle.hints.mid(0, game->hintsUsed);
        status.hintsLeft = static_cast<int>(puzzle.hints.size() - status.hints.size());
        const QString explanation = room.endedPuzzlesOf(seat_).contains(exercise) ? puzzle.explanation : QString();
        status.images = imagesNamedIn(puzzle.task + status.hints.join('\n') + explanation, puzzle.images);
    }
    // The client keeps the time by itself, so the clock alone is no news.
    if (std::exchange(status_, status) == status)
        return;
    if (screen) {
        screen->setStatus(status);
        status.images.clear();
    }
    status.clock = room.clock();
    connection_.send(encodeMessage(status));
}

void Feed::sendGame(Room& room, HostedGame& game, EncodedChange& last) {
    const QString board = boardOf(room, seat_, game);
    const PlayerId player = game.puzzle ? PlayerId{1} : room.seat(seat_).place()->player;
    const bool isNew = std::exchange(board_, board) != board;
    const bool playersChanged = std::exchange(seating_, game.seating) != game.seating;
    if (isNew)
        chatLines_.reset();

    // Only copying is done while the game is locked.
    std::optional<GameView> view;
    std::optional<ViewChange> change;
    bool hasFinished = false;
    game.match->read([&](const GameState& state) {
        const std::size_t known = std::exchange(moves_, state.moves.size());
        if (state.isOver() && !game.puzzle && !screen) {
            hasFinished = isNew || known != moves_;
        } else if (isNew) {
            view = viewOf(state, player);
        } else if (known != moves_ || playersChanged) {
            change = changeOf(state, player, known);
            if (playersChanged)
                change->players = state.players;
        }
    });

    if (screen && view) {
        screen->show(board, std::move(*view));
    } else if (screen && change) {
        screen->apply(*change);
    } else if (view) {
        const QStringList earlier = packEarlierMoves(view->moves);
        connection_.send(encodeMessage(message::Board{board, std::move(*view), earlier}));
    } else if (change) {
        if (*change != last.change || last.text.isEmpty())
            last = {*change, encodeMessage(message::Changed{*change})};
        connection_.send(last.text);
    } else if (hasFinished) {
        if (game.finished.isEmpty()) {
            GameState whole = game.match->state();
            const QStringList earlier = packEarlierMoves(whole.moves);
            game.finished = encodeMessage(message::Finished{whole.setup(), whole.moves, earlier});
        }
        connection_.send(encodeMessage(message::Finishing{board, player}));
        connection_.send(game.finished);
    }
}

void Feed::sendScreen(const Room& room) {
    screen->setPart("obstacle", obstacleIn(*status_, waiting));
    if (status_->phase == RoomPhase::Ended)
        if (const QFileInfo feedback(room.folder().feedbackPath(seat_)); feedback.exists())
            screen->setPart("feedbackSent", feedback.lastModified().toMSecsSinceEpoch());
    if (const std::optional<message::Screen> changes = screen->takeChanges())
        connection_.send(encodeMessage(*changes));
}

void Feed::sendChat(const ChatLog& log) {
    const std::optional<std::size_t> known = std::exchange(chatLines_, log.total);
    if (known == log.total)
        return;
    const auto unread = static_cast<qsizetype>(std::min(log.total - known.value_or(0), log.lines.size()));
    connection_.send(encodeMessage(message::Chat{{log.lines.end() - unread, log.lines.end()}, !known}));
}

} // namespace duel
