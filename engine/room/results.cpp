#include "engine/room/results.h"

#include "engine/base/collections.h"
#include "engine/base/files.h"
#include "engine/base/tr.h"
#include "engine/packs/format/pack_reader.h"
#include "engine/packs/play/compiled_exercise.h"

namespace duel {
namespace {

/// An attacker with so many useful mutants has the full mark, as in a match of homework.
const int usefulMutantsForFullMark = Options().rounds;

/// What one student sent in all the games that they sat in.
struct PlayedWork {
    std::vector<Attempt> tests{};
    std::map<QString, bool> mutants{}; ///< By name: whether it survived its arrival.
    bool attacked = false;
    int hints = 0;
};

/// Makes an exercise of all mutants and tests of a room's games. Mutants with the same bytecode count once.
class PooledGames {
public:
    PooledGames(const RoomFolder& folder, const RoomState& room, Exercise& exercise, Worker& worker,
                const std::stop_token& stop)
        : exercise_(exercise), compiled_(exercise, worker, stop), context_(compiled_.context(worker, stop)) {
        exercise.kind = ExerciseKind::Match;
        exercise.options.side = Side::Defender;
        for (std::size_t index = 0; index < exercise.mutants.size(); ++index)
            names_[compiled_.mutants()[index].code] = exercise.mutants[index].name;
        for (const JavaFile& hidden : exercise.teacher.hiddenMutants)
            if (const auto mutant = admitGivenMutant(context_, hidden.source))
                names_[mutant->code] = hidden.name;
        GameStore store(folder.path());
        for (int game = 0; const int id : room.games)
            add(++game, store.load(GameId{id}).game.state());
    }

    PlayedWork workOf(const Seat& seat) {
        PlayedWork all;
        for (const Place& place : seat.places) {
            const PlayedWork& work = works_[{place.game, place.player}];
            all.tests.insert(all.tests.end(), work.tests.begin(), work.tests.end());
            all.mutants.insert(work.mutants.begin(), work.mutants.end());
            all.attacked |= work.attacked;
            all.hints += work.hints;
        }
        return all;
    }

private:
    void add(int game, const GameState& state) {
        std::vector<Source> sources;
        const auto planted = pointersWhere(state.mutants, [](const Mutant& each) { return !each.given; });
        sources.reserve(planted.size());
        for (const Mutant* mutant : planted)
            sources.push_back({mutant->source});
        std::map<MutantId, QString> names;
        compileEach(context_.compiler(), sources, context_.subject.helpers(), WithTree::No, context_.stop,
                    [&](std::size_t index, const Compilation& compilation) {
                        const Mutant& mutant = *planted[index];
                        const QString name = QString("game-%1-mutant-%2").arg(game).arg(number(mutant.id));
                        const auto [known, isNew] = names_.emplace(codeOf(compilation.classes), name);
                        names[mutant.id] = known->second;
                        if (isNew)
                            exercise_.teacher.hiddenMutants.push_back({name, mutant.source});
                        addSolution(mutant.witness);
                        addSolution(mutant.proof);
                    });
        for (const Player& player : state.players)
            works_[{game, player.id}].attacked = state.options.mode == Mode::Teams && player.side == Side::Attacker;
        for (const Move& move : state.moves) {
            const Request& request = move.request;
            PlayedWork& work = works_[{game, request.player}];
            work.hints += request.kind == MoveKind::Hint ? 1 : 0;
            if (request.kind == MoveKind::Attack)
                work.mutants[names.at(request.mutant.value())] = killedBy(move).empty();
            if (request.kind == MoveKind::Defend)
                work.tests.push_back({{SubmissionKind::Test, request.source}, AttemptResult::Missed});
        }
        // The others are run as the students' own, and would seldom spare the referee a question.
        for (const Test& test : state.tests)
            if (!test.given && !test.kills.empty())
                addSolution(test.source);
    }

    /// A test that shows mutants to be killable.
    void addSolution(const QString& source) {
        if (!source.isEmpty() && solutions_.insert(source).second)
            exercise_.teacher.solutions.push_back({QString::number(solutions_.size()), source});
    }

    Exercise& exercise_;
    CompiledExercise compiled_;
    JudgeContext context_;
    std::map<QString, QString> names_; ///< Of the mutants, by their bytecode.
    std::set<QString> solutions_;
    std::map<std::pair<int, PlayerId>, PlayedWork> works_;
};

/// A mutant is useful if it can be killed, and it survived its arrival or some student's tests miss it.
void creditMutants(GradeSheet& sheet, StudentGrade& row, const PlayedWork& work) {
    SheetExercise& column = sheet.exercises.front();
    ExerciseGrade& grade = row.grades.front();
    for (const MissedMutant& mutant : column.mutants)
        if (const auto own = work.mutants.find(mutant.name);
            own != work.mutants.end() && mutant.counts && (own->second || mutant.missedBy > 0))
            ++grade.usefulMutants;
    column.attackOutOf = usefulMutantsForFullMark;
    if (work.attacked && (!work.mutants.empty() || work.tests.empty())) {
        grade.state = GradeState::Graded;
        grade.attackPoints = std::min(grade.usefulMutants, usefulMutantsForFullMark);
    }
    grade.attempts += static_cast<int>(work.mutants.size());
    row.flags.clear(); // Teammates see each other's tests, and may start from them.
}

std::optional<Pack> puzzleOfMissed(const GradeSheet& sheet, const Pack& pack) {
    constexpr std::size_t mostMutants = 5;
    if (sheet.missed.empty())
        return std::nullopt;
    const Exercise& played = *pack.find(sheet.missed.front().exercise);
    const QString title = Tr::tr("Most missed in %1").arg(played.title);
    Exercise puzzle{.name = "most-missed",
                    .title = title,
                    .task = Tr::tr("The tests of the class missed these mutants most often. Kill them all.") + '\n',
                    .classUnderTest = played.classUnderTest,
                    .helpers = played.helpers,
                    .tests = played.tests,
                    .options = {.java = played.options.java}};
    for (const MissedMutant& missed : sheet.missed)
        for (const auto* files : {&played.mutants, &played.teacher.hiddenMutants})
            for (const JavaFile& file : *files)
                if (missed.exercise == played.name && file.name == missed.name && puzzle.mutants.size() < mostMutants)
                    puzzle.mutants.push_back({QString("missed-%1.java").arg(puzzle.mutants.size() + 1), file.source});
    if (puzzle.mutants.empty())
        return std::nullopt;
    return Pack{.name = nameFrom(title), .title = title, .chapters = {{.title = title, .exercises = {puzzle}}}};
}

HandIn puzzleWorkOf(const Seat& seat, const RoomFolder& folder, const Pack& pack) {
    HandIn handIn{seat.name, pack.name};
    ProgressStore progress(folder.path());
    progress.setProfile(ProfileId{seat.profile});
    for (const Exercise* exercise : seat.profile == 0 ? std::vector<const Exercise*>() : pack.exercises()) {
        ExerciseProgress record = progress.load(pack.idOf(*exercise));
        handIn.exercises[exercise->name] = {std::move(record.attempts), record.hintsUsed};
    }
    return handIn;
}

} // namespace

RoomResults gradeRoom(const RoomFolder& folder, const QString& out, const QString& assignment,
                      const OnPackProgress& onProgress, const std::stop_token& stop) {
    const RoomState room = folder.load();
    if (room.phase == RoomPhase::Waiting)
        throw InputError(Tr::tr("Room %1 has not been started, so it has no results.").arg(folder.number()));
    Worker worker; // Its own, since the user may have let others run without a sandbox.
    GradingJob job{.pack = loadPack(folder.packPath()),
                   .out = out,
                   .roster = room.hasRoster ? folder.rosterPath() : QString(),
                   .assignment = assignment};
    std::optional<PooledGames> games;
    if (room.format != RoomFormat::Alone)
        games.emplace(folder, room, job.pack.chapters.at(0).exercises.at(0), worker, stop);
    // Marks that the teacher sets by hand are kept under this name, and must not reach another room.
    const Pack stored = job.pack;
    job.pack.name = "room-" + room.uid;

    const auto students = pointersWhere(room.seats, [](const Seat& seat) {
        return seat.isStudent() && seat.joined && (!seat.removed || seat.place() || seat.profile > 0);
    });
    ClassWork work;
    for (const Seat* seat : students)
        work.senders.push_back(room.hasRoster
                                   ? seat->listed
                                   : StudentIdentity{QString("seat:%1").arg(seat - room.seats.data() + 1), seat->name});
    work.read = [&](int index) {
        const Seat& seat = *students.at(index);
        StudentWork sent{.name = seat.name, .handIn = games ? HandIn{seat.name} : puzzleWorkOf(seat, folder, stored)};
        if (const PlayedWork played = games ? games->workOf(seat) : PlayedWork(); games)
            sent.handIn->exercises[stored.exercises().front()->name] = {played.tests, played.hints};
        if (seat.removed)
            sent.remarks << Tr::tr("The teacher removed this student from the room.");
        return sent;
    };
    work.amend = [&](GradeSheet& sheet, std::vector<StudentGrade>& rows) {
        sheet.showsUsefulWork = games.has_value();
        for (std::size_t index = 0; games && index < rows.size(); ++index)
            creditMutants(sheet, rows[index], games->workOf(*students[index]));
        if (room.phase != RoomPhase::Ended)
            sheet.warnings << Tr::tr(
                "The room has not ended. These marks may still change, and the feedback shows hidden mutants.");
    };
    const GradeSheet sheet = grade(job, work, worker, onProgress, stop);
    RoomResults results{sheet, puzzleOfMissed(sheet, job.pack)};
    for (std::size_t index = 0; index < students.size(); ++index)
        for (const StudentGrade& row : sheet.students)
            if (row.identity.key == work.senders[index].key && !row.feedbackPage.isEmpty())
                results.feedbackPages[static_cast<int>(students[index] - room.seats.data()) + 1] = row.feedbackPage;
    return results;
}

void sendFeedback(const RoomFolder& folder, const std::map<int, QString>& pages) {
    if (folder.load().phase != RoomPhase::Ended)
        throw InputError(Tr::tr("End the room first: the feedback shows hidden mutants."));
    for (const auto& [seat, page] : pages)
        replaceFile(folder.feedbackPath(seat), contentsOfFile(page));
}

} // namespace duel
