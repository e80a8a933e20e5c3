#include "engine/room/host/room.h"

#include "engine/base/language.h"
#include "engine/base/tr.h"
#include "engine/game/wording.h"
#include "engine/room/host/changes.h"

namespace duel {
namespace {

constexpr std::chrono::seconds clockSavingInterval{5};

/// About the pace of a quick student, but its first move and its answers to claims come soon. Nothing if it has nothing
/// to do.
std::optional<Millis> computersPauseIn(const Match& match, PlayerId player, bool onlyAnswers) {
    constexpr std::chrono::seconds brief{5};
    constexpr std::chrono::seconds usual{90};
    for (const MutantId claim : match.read(std::mem_fn(&GameState::openClaims)))
        if (!match.refusal({.kind = MoveKind::Accept, .mutant = claim, .player = player}))
            return brief;
    if (onlyAnswers)
        return std::nullopt;
    const auto isOwn = [&](const Move& move) { return move.request.player == player; };
    return match.read([&](const GameState& game) { return std::ranges::any_of(game.moves, isOwn); }) ? usual : brief;
}

bool isOver(const HostedGame& game) {
    return game.match->read(std::mem_fn(&GameState::isOver));
}

} // namespace

Room::Room(const RoomFolder& folder, const HostedGames::Post& post, std::function<void()> changed)
    : folder_(folder), state_(folder.load()), changed_(std::move(changed)), games_(folder, state_, post, changed_) {
    clock_.advanceTo(state_.clock);
    for (int number = 1; number <= std::ssize(state_.games); ++number) {
        clock_.advanceTo(game(state_, number).match->clock().reading());
        updatePlayers(state_, number);
    }
    for (int number = 0; const Seat& seat : state_.seats)
        live_[++number] = {.lastActive = clock(), .ended = seat.profile == 0 ? EndedPuzzles() : games_.endedBy(seat)};
    if (state_.phase == RoomPhase::Ended)
        endGames();
}

void Room::change(const std::function<void(RoomState&)>& edit) {
    RoomState next = state_;
    next.clock = clock();
    edit(next);
    if (next.phase == RoomPhase::Running || next.phase == RoomPhase::Paused)
        seatPlayers(next);
    for (int number = 1; number <= std::ssize(next.games); ++number)
        updatePlayers(next, number);
    if (next != state_)
        folder_.save(next);
    state_ = std::move(next);
    clock_.setRunning(served_ && state_.phase == RoomPhase::Running);
    changed_();
}

/// Gives a player of a game, or a profile for puzzles, to each seat that lacks one.
void Room::seatPlayers(RoomState& room) {
    if (room.format != RoomFormat::Alone && !isTimeUp())
        completeGames(room);
    // A player whom a crash left in a game but in no seat has made no move, and gives way to the next.
    std::map<int, int> players;
    for (const Seat& seat : room.seats)
        for (const Place& place : seat.places)
            ++players[place.game];
    for (int number = 0; Seat & seat : room.seats) {
        ++number;
        if (room.format == RoomFormat::Alone && seat.isPresent() && seat.profile == 0)
            seat.profile = games_.createProfile();
        if (!seat.isPresent() || seat.game == 0 || seat.place())
            continue;
        while (std::ssize(room.games) < seat.game)
            room.games.push_back(duel::number(games_.createGame()));
        seat.places.push_back({seat.game, seat.side, PlayerId{++players[seat.game]}});
        live_[number].lastActive = clock();
    }
}

/// Tells a game who its players are, and which of them are away.
void Room::updatePlayers(const RoomState& room, int number) {
    HostedGame& hosted = game(room, number);
    const std::vector<Player> before = hosted.match->read([](const GameState& now) { return now.players; });
    std::vector<Player> players = before;
    for (Player& player : players)
        player.away = true;
    for (int seatNumber = 0; const Seat& seat : room.seats) {
        const bool isHere = (live_[++seatNumber].online || !seat.isStudent()) && !seat.removed;
        for (const Place& place : seat.places) {
            if (place.game != number)
                continue;
            players.resize(std::max<std::size_t>(players.size(), duel::number(place.player)));
            players.at(duel::number(place.player) - 1) = {place.player, place.side,
                                                          seat.isStudent() ? PlayerKind::Remote : PlayerKind::Computer,
                                                          seat.name, !isHere || &place != seat.place()};
        }
    }
    if (players == before)
        return;
    hosted.match->setPlayers(players);
    ++hosted.seating;
}

void Room::setOnline(int seat, bool online) {
    if (std::exchange(live_[seat].online, online) != online && this->seat(seat).place())
        updatePlayers(state_, this->seat(seat).game);
    changed_();
}

/// Open claims count as accepted. The students' points are then stored, for the standings.
void Room::endGames() {
    for (int number = 1; number <= std::ssize(state_.games); ++number)
        while (!isOver(game(state_, number)))
            game(state_, number).match->runOutOfTime();
    change([this](RoomState& room) {
        room.phase = RoomPhase::Ended;
        for (int number = 0; Seat & seat : room.seats)
            seat.points = activityOf(++number).total();
    });
}

RoomOverview Room::carryOut(const RoomCommand& command) {
    using enum RoomCommand::Kind;
    if (command.kind != Show && command.kind != Watch)
        change([&](RoomState& room) { applyCommand(room, command, folder_.dataFolder()); });
    if (command.kind == End)
        endGames();

    RoomOverview overview{
        .room = state_, .served = served_, .waiting = games_.pool().waiting(), .problem = games_.problem};
    overview.room.clock = clock();
    for (int seat = 1; seat <= std::ssize(state_.seats); ++seat)
        overview.seats.push_back(activityOf(seat));
    for (int number = 1; number <= std::ssize(state_.games); ++number) {
        game(state_, number).match->read([&](const GameState& now) {
            overview.games.push_back(
                {now, now.liveMutants(), static_cast<int>(now.mutants.size()), static_cast<int>(now.tests.size())});
            if (command.kind == Watch && command.game == number && command.knownMoves != now.moves.size())
                overview.watched = wholeViewOf(now);
        });
    }
    return overview;
}

SeatActivity Room::activityOf(int seat) {
    const LiveSeat& live = live_[seat];
    SeatActivity activity{live.online || !this->seat(seat).isStudent(),
                          {},
                          static_cast<int>(std::ranges::count(live.ended, true, &EndedPuzzles::value_type::second)),
                          live.lastAttempt,
                          live.lastActive,
                          live.refusals};
    for (const Place& place : this->seat(seat).places) {
        HostedGame& hosted = game(state_, place.game);
        hosted.match->read([&](const GameState& now) {
            const PlayerPoints points = hosted.tally.catchUp(now).of(place.player);
            activity.points = {activity.points.attack + points.attack, activity.points.defence + points.defence,
                               activity.points.claims + points.claims};
            const auto last = std::find_if(now.moves.rbegin(), now.moves.rend(),
                                           [&](const Move& move) { return move.request.player == place.player; });
            if (last != now.moves.rend() && &place == this->seat(seat).place())
                activity.lastMove = describeMove(now, now.moves.rend() - last - 1);
        });
    }
    return activity;
}

void Room::serve() {
    served_ = true;
    clock_.setRunning(state_.phase == RoomPhase::Running);
    if (state_.phase != RoomPhase::Ended)
        games_.prepare();
}

void Room::tick() try {
    if (state_.phase != RoomPhase::Running)
        return;
    bool allOver = isTimeUp();
    for (int number = 1; number <= std::ssize(state_.games) && isTimeUp(); ++number) {
        HostedGame& hosted = game(state_, number);
        const Standing standing = hosted.match->read([](const Standing& now) { return now; });
        // Moves that came in time are judged first.
        if (!standing.isOver() && hosted.waitingMoves == 0 && clock() >= standing.deadline.value_or(Millis())) {
            hosted.match->clock().advanceTo(clock());
            hosted.match->runOutOfTime();
            changed_();
        }
        allOver &= isOver(hosted);
    }
    if (allOver && std::ranges::all_of(live_, [](const auto& each) { return each.second.waiting == 0; }))
        return endGames();
    letComputersPlay();
    if (clock() - state_.clock >= clockSavingInterval)
        change([](RoomState&) {});
} catch (const Error& error) {
    games_.problem = error.message();
}

void Room::letComputersPlay() {
    constexpr int idLength = 20;
    // Two that thought about the same position would make the same move.
    std::set<int> busyGames;
    for (int number = 0; const Seat& seat : state_.seats)
        if (live_[++number].waiting > 0 && !seat.isStudent())
            busyGames.insert(seat.game);
    for (int number = 0; const Seat& seat : state_.seats) {
        LiveSeat& live = live_[++number];
        if (seat.isStudent() || seat.removed || !seat.place() || busyGames.contains(seat.game))
            continue;
        HostedGame& hosted = game(state_, seat.game);
        const bool rests = isTimeUp() || (seat.kind == SeatKind::FillIn && !isNeeded(state_, seat));
        if (const auto pause = computersPauseIn(*hosted.match, seat.place()->player, rests);
            !pause || clock() - live.lastActive < *pause)
            continue;
        ++live.waiting;
        busyGames.insert(seat.game);
        games_.chooseMove(hosted, number, seat.place()->player, [this, number, &hosted, &live](Request request) {
            --live.waiting;
            request.id = randomCode(idLength);
            play(number, hosted, {.request = request}, [](const message::Reply&) {});
        });
    }
}

HostedGame* Room::gameOf(int seat, int exercise) {
    const Seat& sitting = this->seat(seat);
    if (state_.format != RoomFormat::Alone)
        return sitting.place() ? &game(state_, sitting.game) : nullptr;
    HostedGame* puzzle = sitting.profile == 0 ? nullptr : &games_.puzzle(seat, sitting, exercise);
    return puzzle && puzzle->match ? puzzle : nullptr;
}

std::optional<Rejection> Room::refusal(int seat, const HostedGame& game, const message::Play& wanted) {
    const Request& request = wanted.request;
    const auto refuse = [](const QString& why) { return Rejection{Reason::NotAllowed, why}; };
    if (wanted.isTrial && !bringsJava(request.kind))
        return Rejection{Reason::BadRequest, Tr::tr("Only a mutant, a test or a proof can be tried.")};
    // A move that was made before the connection broke is acknowledged whatever has happened since.
    if (!wanted.isTrial && game.match->read([&](const GameState& now) { return now.moveMadeBy(request).has_value(); }))
        return std::nullopt;
    if (live_[seat].waiting >= maxWaitingRequestsOfASeat)
        return refuse(
            Tr::tr("%1 requests of yours are waiting already. Wait for their answers.").arg(maxWaitingRequestsOfASeat));
    if (state_.phase == RoomPhase::Ended)
        return refuse(Tr::tr("This room has ended."));
    if (wanted.isTrial)
        return std::nullopt;
    if (state_.phase == RoomPhase::Paused)
        return refuse(Tr::tr("The teacher has paused the room."));
    const bool answers = !game.puzzle && (request.kind == MoveKind::Accept || request.kind == MoveKind::Prove);
    const std::optional<Millis> lastAnswer = game.match->read([](const Standing& now) { return now.deadline; });
    if (answers ? lastAnswer && clock() >= *lastAnswer : isTimeUp())
        return refuse(Tr::tr("Time ran out before this move."));
    if (game.attempts >= maxAttemptsAtAPuzzle)
        return refuse(Tr::tr("A puzzle takes at most %1 attempts.").arg(maxAttemptsAtAPuzzle));
    return std::nullopt;
}

void Room::play(int seat, HostedGame& game, message::Play wanted, const HostedGames::OnReply& done) {
    const LanguageScope language(wanted.request.language);
    const Place* place = this->seat(seat).place();
    wanted.request.player = place ? place->player : PlayerId{1};
    LiveSeat& live = live_[seat];
    live.lastActive = clock();
    if (gameOf(seat, game.exercise) != &game) // The teacher has moved the computer while it thought.
        return;
    const QString id = wanted.request.id;
    // A move that is sent again while it waits gets the answer of its first copy.
    const bool repeats = !wanted.isTrial && live.awaited.contains(id);
    if (const auto rejection = repeats ? std::nullopt : refusal(seat, game, wanted))
        return done({.id = id, .rejection = rejection});
    if (!wanted.isTrial)
        live.awaited.emplace(id, done);
    if (repeats)
        return;

    ++live.waiting;
    const auto answered = [=, this, &live, &game](const message::Reply& reply) {
        --live.waiting;
        if (wanted.isTrial)
            return done(reply);
        live.refusals = reply.rejection ? live.refusals + 1 : 0;
        if (game.puzzle) {
            ++game.attempts;
            game.match->read([&](const GameState& now) {
                if (now.isOver() && !now.moves.empty())
                    live.ended[game.exercise] =
                        games_.isRightEnding(game.exercise, submissionOf(now.moves.back().request));
            });
            live.lastAttempt = Tr::tr("Attempt %1 at %2")
                                   .arg(QString::number(game.attempts), games_.exercises().at(game.exercise).title);
        }
        while (const auto sender = live.awaited.extract(id))
            sender.mapped()(reply);
    };
    if (wanted.isTrial)
        return games_.tryOut(game, seat, wanted.request, answered);
    game.match->clock().advanceTo(clock());
    games_.play(game, seat, wanted.request, answered);
}

} // namespace duel
