#include "ui/learn/student_progress.h"

#include "engine/base/enum_texts.h"
#include "engine/base/tr.h"
#include "engine/packs/play/puzzle.h"
#include "engine/packs/sharing/pack_installer.h"
#include "ui/services/services.h"
#include "ui/theme/theme.h"

namespace duel {

StudentProgress::StudentProgress(ProgressStore& progress, GameStore& games) : summaries_(progress.summaries()) {
    for (const GameSummary& game : games.list())
        if (!game.exercise.isEmpty() && !game.damaged)
            games_.emplace(game.exercise, game);
}

ProgressSummary StudentProgress::summaryOf(const QString& id) const {
    return summaries_.contains(id) ? summaries_.at(id) : ProgressSummary();
}

ExerciseStanding StudentProgress::of(const Pack& pack, const Exercise& exercise) const {
    using enum ExerciseStanding::State;
    const QString id = pack.idOf(exercise);
    const ProgressSummary summary = summaryOf(id);
    const PuzzleStatus status = puzzleStatus(exercise, summary);
    ExerciseStanding standing{status == PuzzleStatus::Changed            ? Changed
                              : status != PuzzleStatus::Unsolved         ? Done
                              : summary.attempts + summary.hintsUsed > 0 ? Begun
                                                                         : New,
                              summary.attempts, summary.hintsUsed, summary.lastPlayed, starsOf(exercise, summary)};
    for (auto [each, last] = games_.equal_range(id); each != last; ++each) {
        const GameSummary& game = each->second;
        standing.state = std::max(standing.state, game.phase == Phase::Over && !exercise.isPuzzle() ? Done : Begun);
        standing.lastPlayed = std::max(standing.lastPlayed, game.lastPlayed);
        if (game.phase != Phase::Over && !standing.openGame)
            standing.openGame = game;
    }
    return standing;
}

bool StudentProgress::needsJudging(const Pack& pack) const {
    return std::ranges::any_of(
        pack.exercises(), [&](const Exercise* each) { return duel::needsJudging(*each, summaryOf(pack.idOf(*each))); });
}

int StudentProgress::doneIn(const Pack& pack, const Chapter& chapter) const {
    return static_cast<int>(std::ranges::count_if(chapter.exercises, [&](const Exercise& each) {
        return of(pack, each).state == ExerciseStanding::State::Done;
    }));
}

int StudentProgress::doneIn(const Pack& pack) const {
    int done = 0;
    for (const Chapter& chapter : pack.chapters)
        done += doneIn(pack, chapter);
    return done;
}

const Exercise* StudentProgress::nextIn(const Pack& pack) const {
    std::vector<const Exercise*> all = pack.exercises();
    const auto latest =
        std::ranges::max_element(all, std::less(), [&](const Exercise* each) { return of(pack, *each).lastPlayed; });
    std::rotate(all.begin(), latest, all.end());
    const auto next = std::ranges::find_if(
        all, [&](const Exercise* each) { return of(pack, *each).state != ExerciseStanding::State::Done; });
    return next == all.end() ? nullptr : *next;
}

QDateTime StudentProgress::lastPlayed(const Pack& pack) const {
    QDateTime last;
    for (const Exercise* exercise : pack.exercises())
        last = std::max(last, of(pack, *exercise).lastPlayed);
    return last;
}

const ListedPack* StudentPacks::current() const {
    const auto latest = std::ranges::max_element(
        packs, std::less(), [this](const ListedPack& each) { return standings.lastPlayed(*each.pack); });
    return latest == packs.end() ? nullptr : &*latest;
}

StudentPacks loadStudentPacks(WindowServices& services) {
    StudentPacks student{.standings = {*services.progress, services.store}};
    for (LocatedPack& found : services.packs.list())
        student.packs.push_back({std::make_shared<const Pack>(std::move(found.pack)), found.origin, found.problems,
                                 installedFrom(found.folder)});
    return student;
}

void judgeChangedPuzzles(Job& job, WindowServices& services, const StudentPacks& student,
                         const std::function<void()>& judged) {
    std::vector<std::shared_ptr<const Pack>> packs;
    for (const ListedPack& listed : student.packs)
        if (listed.problems.empty() && student.standings.needsJudging(*listed.pack))
            packs.push_back(listed.pack);
    if (packs.empty())
        return;
    // The computer's worker does it, so that a puzzle that is opened meanwhile does not wait.
    const auto judge = [packs, services = &services](const std::stop_token& stop) {
        int count = 0;
        for (const std::shared_ptr<const Pack>& pack : packs)
            count += judgeChangedPuzzles(*pack, *services->progress, services->computersWorker, stop);
        return count;
    };
    const auto done = [judged](int count) {
        if (count > 0)
            judged();
    };
    job.start(judge, done, [](const Failure&) {});
}

QString iconNameOf(ExerciseKind kind) {
    using enum ExerciseKind;
    return textFor(kind, {{Defender, "shield"}, {Attacker, "bug"}, {Equivalence, "equivalent"}, {Match, "computer"}});
}

QColor colourOf(ExerciseKind kind) {
    using enum ExerciseKind;
    const std::map<ExerciseKind, QColor> colours{{Defender, theme().defender},
                                                 {Attacker, theme().attacker},
                                                 {Equivalence, theme().warning},
                                                 {Match, theme().code.keyword}};
    return colours.at(kind);
}

QString starsText(int stars) {
    return QString(stars, u'★') + QString(mostStars - stars, u'☆');
}

QString parText(const Exercise& puzzle) {
    const Par par = parOf(puzzle);
    return Tr::tr("Par: %1").arg(effortText(par.attempts, par.hints) +
                                 (par.hints == 0 ? ", " + Tr::tr("no hint") : QString()));
}

QString effortText(int attempts, int hints) {
    QStringList parts;
    if (attempts > 0)
        parts << Tr::tr("%n attempt(s)", nullptr, attempts);
    if (hints > 0)
        parts << Tr::tr("%n hint(s)", nullptr, hints);
    return parts.join(", ");
}

} // namespace duel
