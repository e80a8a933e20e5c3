#pragma once

#include "engine/packs/play/puzzle_rules.h"
#include "engine/store/progress_store.h"

namespace duel {

/// A puzzle as the student may see it.
struct PuzzleView {
    /// Hidden sources are empty, as in `viewOf`. The mutant of an equivalence puzzle is always in sight, and once the
    /// board is over, everything is.
    GameState board{};
    QString goal{};      ///< What is left to do, in a sentence, as "Kill the 2 mutants that are still alive."
    QStringList hints{}; ///< Those that were asked for.
    int hintsLeft = 0;
    int attempts = 0;
    bool solved = false;   ///< Now or earlier. The board is over only if it is solved as it stands.
    QString explanation{}; ///< Empty until it is solved.
};

/// A puzzle being played: it has submissions judged, and stores the attempts and the hints used.
///
/// `view` returns at once on any thread. The constructor and the other calls wait for the JVM or the disk, so a window
/// makes them on another thread. They throw `EngineError` or `Cancelled`, and then nothing was stored.
class Puzzle {
public:
    /// Compiles the exercise, and judges the stored attempts again, since the pack may have been updated. Throws
    /// `InputError` if the exercise is a match or cannot be played.
    Puzzle(QString id, Exercise exercise, ProgressStore& store, Worker& worker, const std::stop_token& stop = {});
    Q_DISABLE_COPY_MOVE(Puzzle)

    const QString& id() const { return id_; }
    /// Hidden things too: show only its kind, title, task, images and editable lines.
    const Exercise& exercise() const { return compiled_.exercise(); }
    PuzzleView view() const;

    /// It is no attempt, and reveals nothing hidden.
    std::variant<Trial, Rejection> tryOut(const Submission& submission, const std::stop_token& stop = {});
    PuzzleReply submit(const Submission& submission, const std::stop_token& stop = {});
    /// Brings the next hint into view and returns it, if one is left.
    std::optional<QString> nextHint();

private:
    void show(GameState board);

    QString id_;
    ProgressStore& store_;
    Worker& worker_;
    CompiledExercise compiled_;
    std::mutex moving_;         ///< Held by whatever changes the board or the record.
    mutable std::mutex access_; ///< Held only while the next two are changed or copied.
    GameState board_;
    ExerciseProgress progress_;
};

} // namespace duel
