#pragma once

#include "engine/match/local_connection.h"
#include "engine/packs/play/compiled_exercise.h"
#include "engine/store/progress_store.h"

namespace duel {

/// A puzzle that a student plays. It stores each request as an attempt, and not as a move: the pack may be updated, so
/// the attempts are judged again whenever the puzzle is opened. If the answer is withheld, the student's first answer
/// ends it for good.
class Puzzle : public LocalConnection {
public:
    /// Waits for the JVM. Throws `InputError` if the exercise is a match or cannot be played.
    Puzzle(const QString& id, const CompiledExercise& exercise, std::shared_ptr<ProgressStore> store, Worker& worker,
           const std::stop_token& stop = {}, bool keepsSecrets = false);

    /// For a room's host, which decides what its player gets.
    Match& match() { return match_; }

    /// If the request has an id, a repetition of the last attempt is not stored.
    Answer send(const Request& request, const std::stop_token& stop = {}) override;
    Drafts drafts(PlayerId /*player*/) override { return store_->drafts(id_); }
    void saveDraft(PlayerId /*player*/, const QString& editor, const QString& text) override {
        store_->saveDraft(id_, editor, text);
    }

private:
    QString id_;
    QString version_;
    std::shared_ptr<ProgressStore> store_;
};

/// Judges the attempts again at each puzzle of the pack that `needsJudging`, and stores whether they solve it. A puzzle
/// that cannot be played is left as it is. Returns how many were judged. Throws `EngineError` and `Cancelled`.
int judgeChangedPuzzles(const Pack& pack, ProgressStore& store, Worker& worker, const std::stop_token& stop = {});

/// Judges one submission as the first in a puzzle, by the answer that the exercise has, even if that is withheld. It
/// stores nothing. Returns the reply, and the puzzle after it.
std::pair<Answer, GameState> judgeAlone(const CompiledExercise& exercise, const Submission& submission, Worker& worker,
                                        const std::stop_token& stop = {});

} // namespace duel
