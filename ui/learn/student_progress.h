#pragma once

#include "engine/packs/format/pack_library.h"
#include "engine/packs/play/puzzle_status.h"
#include "engine/packs/play/stars.h"
#include "engine/store/game_store.h"

#include <QColor>

namespace duel {

class Job;
struct WindowServices;

/// How far a student is with an exercise. A match is done once a game of it is over. `Changed` is as in `PuzzleStatus`.
struct ExerciseStanding {
    enum class State { New, Begun, Changed, Done };

    State state = State::New;
    int attempts = 0;
    int hintsUsed = 0;
    QDateTime lastPlayed{};
    std::optional<int> stars{};
    std::optional<GameSummary> openGame{}; ///< The match's unfinished game that was last played.
};

/// A student's standings at one moment.
class StudentProgress {
public:
    StudentProgress() = default;
    /// Waits for the disk.
    StudentProgress(ProgressStore& progress, GameStore& games);

    ExerciseStanding of(const Pack& pack, const Exercise& exercise) const;
    int doneIn(const Pack& pack, const Chapter& chapter) const;
    int doneIn(const Pack& pack) const;
    /// What is not done yet, from the exercise that was last played on. Null if all are.
    const Exercise* nextIn(const Pack& pack) const;
    QDateTime lastPlayed(const Pack& pack) const;
    /// Whether any puzzle of the pack `needsJudging`.
    bool needsJudging(const Pack& pack) const;

private:
    ProgressSummary summaryOf(const QString& id) const;

    std::map<QString, ProgressSummary> summaries_;
    std::multimap<QString, GameSummary> games_; ///< By exercise, the last played first.
};

struct ListedPack {
    std::shared_ptr<const Pack> pack;
    PackOrigin origin = PackOrigin::BuiltIn;
    PackProblems problems{};
    QString source{}; ///< Where it was installed from, if it can be updated.
};

/// The student's packs, and the progress in them.
struct StudentPacks {
    std::vector<ListedPack> packs{};
    StudentProgress standings{};

    /// The pack that was last played, or else the first. Null if there is none.
    const ListedPack* current() const;
};

/// Waits for the disk.
StudentPacks loadStudentPacks(WindowServices& services);

/// Has the attempts judged again at the puzzles that have changed, if there are any, and then calls `judged`. The job
/// must be on the queue `thinking`. If it fails, those puzzles stay `Changed` until they are opened.
void judgeChangedPuzzles(Job& job, WindowServices& services, const StudentPacks& student,
                         const std::function<void()>& judged);

QString iconNameOf(ExerciseKind kind);
QColor colourOf(ExerciseKind kind);

/// As "★★☆".
QString starsText(int stars);
/// What earns all the stars of a puzzle.
QString parText(const Exercise& puzzle);

/// As "2 attempts, 1 hint".
QString effortText(int attempts, int hints);

} // namespace duel
