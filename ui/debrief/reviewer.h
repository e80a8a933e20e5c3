#pragma once

#include "engine/debrief/debrief.h"
#include "ui/services/services.h"

namespace duel {

/// Fills in the review of a finished game in the background, a step at a time.
class Reviewer : public QObject {
    Q_OBJECT

public:
    Reviewer(WindowServices& services, const GameState& game);

    const GameReview& review() const { return review_; }
    const GameState& game() const { return review_.game; }
    /// Starts, or goes on after a failure.
    void proceed();

    /// Calls `update` now, and after each step for as long as the owner lives.
    void follow(QObject* owner, const std::function<void()>& update) const;

signals:
    void advanced();
    void failed(const duel::Failure& failure);

private:
    GameReview review_;
    std::shared_ptr<Debrief> debrief_;
    Job stepping_;
};

} // namespace duel
