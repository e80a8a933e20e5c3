#pragma once

#include "engine/room/browser/debriefs.h"

namespace duel {

/// Answers what browsers ask. Whatever may take long is done on other threads, and help in the editor by a JVM of its
/// own, which rests while a move or a trial waits. It belongs to the room's thread.
class Questions {
public:
    /// It gets null if the host has no time for the question.
    using OnAnswer = std::function<void(const QJsonValue&)>;

    explicit Questions(Room& room);

    /// Starts and warms the editor's JVM, unless that has been done.
    void prepare();
    /// The view is that of the seat's player in the game. Throws `JsonError` for a question that names nothing in it.
    void ask(int seat, HostedGame& game, const GameView& view, const message::Ask& question, const OnAnswer& done);

private:
    using Work = std::function<QJsonValue(Worker&, const std::stop_token&)>;

    void askAssistant(int seat, int exercise, const GameView& view, const message::Ask& question, const OnAnswer& done);
    void add(WorkerPool& pool, int seat, const Work& work, const OnAnswer& done);

    Room& room_;
    Debriefs debriefs_;
    std::map<int, int> waiting_; ///< By seat.
    bool isPrepared_ = false;
    // Last, so that their work has stopped before the rest goes.
    WorkerPool wording_{1}; ///< It never starts its JVM.
    WorkerPool assisting_;
};

} // namespace duel
