#pragma once

#include "engine/match/local_connection.h"
#include "engine/packs/play/compiled_exercise.h"
#include "engine/store/progress_store.h"

namespace duel {

/// A puzzle that a student plays. It stores each request as an attempt, and not as a move: the pack may be updated, so
/// the attempts are judged again whenever the puzzle is opened.
class Puzzle : public LocalConnection {
public:
    /// Waits for the JVM. Throws `InputError` if the exercise is a match or cannot be played.
    Puzzle(const QString& id, const CompiledExercise& exercise, std::shared_ptr<ProgressStore> store, Worker& worker,
           const std::stop_token& stop = {});

    Answer send(const Request& request, const std::stop_token& stop = {}) override;
    Drafts drafts(PlayerId /*player*/) override { return store_->drafts(id_); }
    void saveDraft(PlayerId /*player*/, const QString& editor, const QString& text) override {
        store_->saveDraft(id_, editor, text);
    }

private:
    QString id_;
    std::shared_ptr<ProgressStore> store_;
};

/// Judges one submission as the first in a puzzle, and stores nothing. Returns the answer, and the puzzle after it.
std::pair<Answer, GameState> judgeAlone(const CompiledExercise& exercise, const Submission& submission, Worker& worker,
                                        const std::stop_token& stop = {});

} // namespace duel
