#include "engine/room/new_room.h"

#include "engine/base/files.h"
#include "engine/base/tr.h"
#include "engine/grading/roster.h"
#include "engine/packs/authoring/authoring.h"
#include "engine/packs/format/pack_writer.h"
#include "engine/packs/play/compiled_exercise.h"
#include "engine/store/game_store.h"

#include <QDateTime>
#include <QScopeGuard>

namespace duel {
namespace {

std::vector<LocatedExercise> exercisesFor(const NewRoom& wanted, const PackLibrary& packs, Worker& worker,
                                          const std::stop_token& stop) {
    const bool alone = wanted.format == RoomFormat::Alone;
    if (wanted.classFile.isEmpty() == wanted.exercises.isEmpty())
        throw InputError(Tr::tr("Either --class FILE or --exercise PACK/NAME is required, and only one of them."));
    if (!alone && wanted.exercises.size() > 1)
        throw InputError(Tr::tr("Teams and a melee play on one class or one exercise."));
    if (!wanted.classFile.isEmpty() && alone)
        throw InputError(Tr::tr("Students who work alone need puzzles. Choose them from a pack."));
    if (!wanted.classFile.isEmpty())
        return {{{}, exerciseOn(wanted.classFile, ExerciseKind::Match, {}, worker, stop)}};

    std::vector<LocatedExercise> found;
    for (const QString& name : wanted.exercises) {
        if (!alone || (name.contains('/') && !QFile::exists(name + "/pack.toml"))) {
            found.push_back(packs.findExercise(name));
            continue;
        }
        const Pack pack = packs.find(name).pack;
        for (const Exercise* exercise : pack.exercises())
            if (exercise->isPuzzle())
                found.push_back({pack.idOf(*exercise), *exercise});
    }
    for (const auto& [id, exercise] : found) {
        if (alone && !exercise.isPuzzle())
            throw InputError(Tr::tr("%1 is a match. Play it in teams or as a melee.").arg(id));
        if (!alone && exercise.kind == ExerciseKind::Equivalence)
            throw InputError(Tr::tr("%1 is an equivalence puzzle, which students can only work on alone.").arg(id));
        if (exercise.lacksAnswer())
            throw InputError(
                Tr::tr("This copy of %1 lacks its answer. Grade with your own folder of the pack.").arg(id));
    }
    if (found.empty())
        throw InputError(Tr::tr("Students who work alone need puzzles. Choose them from a pack."));
    return found;
}

/// The exercises may come from several packs, so none shares a class or a name with another.
Pack packOfRoom(const std::vector<LocatedExercise>& exercises, const QString& title) {
    Pack pack{.name = "room", .title = title, .chapters = {{.title = title}}};
    QStringList names;
    for (const LocatedExercise& located : exercises) {
        Exercise& exercise = pack.chapters[0].exercises.emplace_back(located.exercise);
        names << (exercise.name = nameFrom(exercise.name, names));
        exercise.translations.clear();
        exercise.classUnderTest.shared = false;
        for (ClassSource& helper : exercise.helpers)
            helper.shared = false;
    }
    return pack;
}

Setup templateOf(const NewRoom& wanted, const QString& id, const CompiledExercise& exercise) {
    Setup setup = exercise.setup(id, wanted.options);
    setup.options.mode = wanted.format == RoomFormat::Teams ? Mode::Teams : Mode::Melee;
    setup.options.timeLimit.reset(); // The room keeps the time, since the teacher may extend it.
    setup.players.clear();
    setup.assignment.translations.clear();
    if (!setup.options.allowsHints())
        setup.assignment.hints.clear();
    if (id.isEmpty())
        setup.assignment = {};
    return setup;
}

std::vector<Seat> seatsFor(const Roster& roster) {
    constexpr int personalCodeLength = 8;
    std::vector<Seat> seats;
    for (const RosterStudent& student : roster.students) {
        if (student.isTestStudent)
            continue;
        const bool hasId = isMoodleOrCanvas(roster.platform) && !student.id.isEmpty();
        const QString name = student.name.isEmpty() ? anonymousName(student.id) : student.name;
        const StudentIdentity listed{
            hasId ? platformKey(roster.platform, student.id) : "roster:" + student.aliases.value(0, lettersOf(name)),
            name,
            hasId ? roster.platform : Platform::None,
            hasId ? student.id : QString(),
            roster.anonymous,
            hasId && roster.platform == Platform::Moodle ? moodleFeedbackUpload(name, student.id) : QString()};
        seats.push_back({.name = name.simplified().left(longestGivenName),
                         .listed = listed,
                         .code = randomCode(personalCodeLength)});
    }
    if (seats.size() > maxSeats)
        throw InputError(
            Tr::tr("A room has at most %1 seats, and the roster lists %2 students.").arg(maxSeats).arg(seats.size()));
    return seats;
}

} // namespace

RoomFolder createRoom(const NewRoom& wanted, const QString& dataFolder, const PackLibrary& packs,
                      const std::stop_token& stop) {
    constexpr int codeLength = 6;
    constexpr int uidLength = 26;
    const bool alone = wanted.format == RoomFormat::Alone;
    RoomState state{.uid = randomCode(uidLength),
                    .opened = QDateTime::currentDateTimeUtc().toString(Qt::ISODate),
                    .format = wanted.format,
                    .teamSize = wanted.teamSize.value_or(wanted.format == RoomFormat::Melee ? 6 : 3),
                    .hints = wanted.options.hotSeatHints,
                    .hasRoster = !wanted.roster.isEmpty(),
                    .code = randomCode(codeLength),
                    .address = wanted.address,
                    .deadline = alone || wanted.options.timeLimit ? wanted.options.timeLimit : std::chrono::hours(1)};
    if (state.address.certificate.isEmpty() != state.address.key.isEmpty())
        throw InputError(Tr::tr("A certificate and its key go together: give both, or neither."));
    if (!state.address.hostName.isEmpty() && state.link().isEmpty())
        throw InputError(
            Tr::tr("\"%1\" is neither the name of a machine nor an IP address.").arg(state.address.hostName));
    for (QString* file : {&state.address.certificate, &state.address.key})
        *file = file->isEmpty() ? QString() : QFileInfo(*file).absoluteFilePath();
    const QByteArray roster = state.hasRoster ? rosterContents(wanted.roster) : QByteArray();
    if (state.hasRoster)
        state.seats = seatsFor(parseRoster(roster, wanted.roster));

    Worker worker; // Its own, since the user may have let others run without a sandbox.
    const std::vector<LocatedExercise> exercises = exercisesFor(wanted, packs, worker, stop);
    std::optional<Setup> setup;
    for (const auto& [id, exercise] : exercises)
        if (const CompiledExercise compiled(exercise, worker, stop); !alone)
            setup = templateOf(wanted, id, compiled);
    state.title = exercises.size() == 1 ? exercises.front().exercise.title
                                        : Tr::tr("%n puzzle(s)", nullptr, static_cast<int>(exercises.size()));

    const RoomFolder folder = RoomFolder::create(dataFolder);
    auto removeUnfinished = qScopeGuard([&] { QDir(folder.path()).removeRecursively(); });
    createPack(folder.packPath(), packOfRoom(exercises, state.title));
    if (state.hasRoster)
        replaceFile(folder.rosterPath(), roster);
    if (setup)
        GameStore(folder.path()).create(*setup);
    folder.save(state);
    removeUnfinished.dismiss();
    return folder;
}

} // namespace duel
