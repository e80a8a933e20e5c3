#include "engine/room/host/hosted_games.h"

#include "engine/base/language.h"
#include "engine/base/log.h"
#include "engine/base/tr.h"
#include "engine/packs/format/pack_reader.h"
#include "engine/store/profile_store.h"

#include <QThread>

namespace duel {
namespace {

/// One more than the cores, so that an endless test holds up nobody.
int poolSize() {
    return std::clamp(QThread::idealThreadCount() + 1, 3, 8);
}

/// The move's index is all that is sent, since the move itself has what is hidden.
message::Reply replyFor(const Answer& answer, const Request& request, const Match& match) {
    if (const auto* rejection = std::get_if<Rejection>(&answer))
        return {.rejection = *rejection};
    return {.move = match.read(
                [&](const GameState& game) { return game.moveMadeBy(request).value_or(game.moves.size() - 1); })};
}

} // namespace

HostedGames::HostedGames(const RoomFolder& folder, const RoomState& room, Post post, std::function<void()> changed)
    : folder_(folder), post_(std::move(post)), changed_(std::move(changed)),
      exercises_(loadPack(folder.packPath()).chapters.at(0).exercises), store_(folder.path()), pool_(poolSize()) {
    for (Exercise& exercise : exercises_) {
        if (exercise.kind == ExerciseKind::Equivalence && !room.hints)
            exercise.answer = AnswerAccess::Withheld;
        if (!room.hints || exercise.withholdsAnswer()) {
            exercise.hints.clear();
            exercise.explanation.clear();
        }
    }
}

WorkerPool::Work HostedGames::guarded(const Request& request, const Job& job, const OnReply& done) {
    return [=, this, id = request.id, language = request.language](Worker& worker, const std::stop_token& stop) {
        const LanguageScope scope(language);
        message::Reply reply;
        QString failure;
        try {
            reply = job(worker, stop);
        } catch (const Cancelled&) {
            return;
        } catch (const std::exception& error) {
            // The cause is for the teacher: it may name the host's files, or quote hidden code.
            failure = QString::fromUtf8(error.what());
            qCWarning(logGame).noquote() << failure;
            reply.error = Tr::tr(
                "The host could not judge or store this. Nothing was scored: tell your teacher, and send it again.");
        }
        reply.id = id;
        post_([=, this] {
            if (reply.move || !failure.isEmpty())
                problem = failure;
            done(reply);
            if (reply.move)
                changed_();
        });
    };
}

std::shared_ptr<const CompiledExercise> HostedGames::compiled(int exercise, Worker& worker,
                                                              const std::stop_token& stop) {
    const std::scoped_lock lock(compiling_);
    auto& known = compiled_[exercise];
    if (!known)
        known = std::make_shared<const CompiledExercise>(exercises_.at(exercise), worker, stop);
    return known;
}

void HostedGames::prepare() {
    // One after the other, so that the first is ready soon, and the rest leave it a core.
    const auto warm = [this, turn = std::make_shared<std::mutex>()](Worker& worker, const std::stop_token& stop) {
        const std::scoped_lock lock(*turn);
        worker.start(stop);
        compiled(0, worker, stop)->judge(worker).prepare({}, stop);
        return message::Reply();
    };
    pool_.prepareAll(guarded({}, warm, [](const message::Reply&) {}));
}

GameId HostedGames::createGame() {
    Setup setup = store_.load(templateGame).game.state().setup();
    setup.options.seed += static_cast<quint32>(games_.size());
    return store_.create(setup);
}

HostedGame& HostedGames::game(GameId id) {
    HostedGame& game = games_[id];
    if (!game.match)
        game.match = std::make_shared<Match>(id, store_, pool_.worker(0));
    return game;
}

int HostedGames::createProfile() {
    constexpr int nameLength = 12;
    return number(ProfileStore(folder_.path()).create(randomCode(nameLength)).id);
}

std::shared_ptr<ProgressStore> HostedGames::progressOf(const Seat& seat) const {
    auto progress = std::make_shared<ProgressStore>(folder_.path());
    progress->setProfile(ProfileId{seat.profile});
    return progress;
}

EndedPuzzles HostedGames::endedBy(const Seat& seat) {
    EndedPuzzles ended;
    const auto progress = progressOf(seat);
    for (int exercise = 0; exercise < std::ssize(exercises_); ++exercise)
        if (const ExerciseProgress record = progress->load(idOf(exercise)); record.solved && !record.attempts.empty())
            ended[exercise] = isRightEnding(exercise, record.attempts.back().submission);
    return ended;
}

bool HostedGames::isRightEnding(int exercise, const Submission& last) const {
    return last.kind != SubmissionKind::Equivalent || exercises_.at(exercise).equivalent;
}

void HostedGames::useHint(const Seat& seat, HostedGame& puzzle) {
    puzzle.hintsUsed =
        progressOf(seat)->useHint(idOf(puzzle.exercise), static_cast<int>(exercises_.at(puzzle.exercise).hints.size()));
}

HostedGame& HostedGames::puzzle(int seatNumber, const Seat& seat, int exercise) {
    HostedGame& game = puzzles_[{seatNumber, exercise}];
    if (game.match || std::exchange(game.isOpening, true))
        return game;
    const auto opened = std::make_shared<HostedGame>(HostedGame{.exercise = exercise});
    const auto open = [=, this, progress = progressOf(seat)](Worker& worker, const std::stop_token& stop) {
        const ExerciseProgress record = progress->load(idOf(exercise));
        opened->attempts = static_cast<int>(record.attempts.size());
        opened->hintsUsed = record.hintsUsed;
        opened->puzzle =
            std::make_shared<Puzzle>(idOf(exercise), *compiled(exercise, worker, stop), progress, worker, stop, true);
        opened->match = {opened->puzzle, &opened->puzzle->match()};
        return message::Reply();
    };
    // If it fails, it is tried again when the puzzle is next asked for.
    pool_.add({seatNumber, &game, false, guarded({}, open, [this, opened, &game](const message::Reply&) {
                   game = std::move(*opened);
                   if (game.match)
                       changed_();
               })});
    return game;
}

Computer& HostedGames::computerOf(HostedGame& game) {
    if (!game.computer)
        game.computer = std::make_unique<Computer>(*game.match, thinking_.worker(0));
    return *game.computer;
}

void HostedGames::play(HostedGame& game, int seat, const Request& request, const OnReply& done) {
    Computer* coach = request.kind == MoveKind::Hint && !game.puzzle ? &computerOf(game) : nullptr;
    const auto judge = [=, this, match = game.match, puzzle = game.puzzle,
                        exercise = game.exercise](Worker& worker, const std::stop_token& stop) {
        if (coach)
            return replyFor(coach->hint(request, stop), request, *match);
        match->moveTo(worker, compiled(exercise, worker, stop)->sharedSubject());
        return replyFor(puzzle ? puzzle->send(request, stop) : match->submit(request, stop), request, *match);
    };
    ++game.waitingMoves;
    (coach ? thinking_ : pool_)
        .add({seat, &game, false, guarded(request, judge, [&game, done](const message::Reply& reply) {
                  --game.waitingMoves;
                  done(reply);
              })});
}

void HostedGames::tryOut(HostedGame& game, int seat, const Request& request, const OnReply& done) {
    // It is judged as if the game had no mutants, so it needs no lock, and cannot tell what a hidden one is.
    const GameRecord empty = game.match->read([](const GameState& state) {
        return GameRecord{{}, state.subject, state.options};
    });
    const auto check = [=, this, exercise = game.exercise](Worker& worker, const std::stop_token& stop) {
        const TrialAnswer answer =
            compiled(exercise, worker, stop)->judge(worker).tryOut(empty, withNormalizedTexts(request), stop);
        const auto* trial = std::get_if<Trial>(&answer);
        return trial ? message::Reply{.trial = *trial} : message::Reply{.rejection = std::get<Rejection>(answer)};
    };
    pool_.add({seat, &game, true, guarded(request, check, done)});
}

void HostedGames::chooseMove(HostedGame& game, int seat, PlayerId player,
                             const std::function<void(const Request&)>& done) {
    const auto chosen = std::make_shared<Request>();
    const auto think = [=, computer = &computerOf(game)](Worker& /*worker*/, const std::stop_token& stop) {
        *chosen = computer->chooseFor(player, stop);
        return message::Reply();
    };
    thinking_.add({seat, &game, true, guarded({}, think, [chosen, done](const message::Reply&) { done(*chosen); })});
}

} // namespace duel
