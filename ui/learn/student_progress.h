#pragma once

#include "engine/packs/format/pack_library.h"
#include "engine/store/game_store.h"
#include "engine/store/progress_store.h"

#include <QColor>

namespace duel {

struct WindowServices;

/// How far a student is with an exercise. A match is done once a game of it is over.
struct ExerciseStanding {
    enum class State { New, Begun, Done };

    State state = State::New;
    int attempts = 0;
    int hintsUsed = 0;
    QDateTime lastPlayed{};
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

private:
    std::map<QString, ExerciseStanding> standings_;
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

QString iconNameOf(ExerciseKind kind);
QColor colourOf(ExerciseKind kind);

/// As "2 attempts, 1 hint".
QString effortText(int attempts, int hints);

} // namespace duel
