#include "ui/debrief/reviewer.h"

namespace duel {

Reviewer::Reviewer(WindowServices& services, const GameState& game)
    : review_{game}, debrief_(std::make_shared<Debrief>(game, services.computersWorker)), stepping_(services.thinking) {
}

void Reviewer::proceed() {
    if (review_.isComplete() || stepping_.isRunning())
        return;
    stepping_.start([debrief = debrief_](const std::stop_token& stop) { return debrief->next(stop); },
                    [this](const Debrief::Step& step) {
                        step(review_);
                        proceed();
                        emit advanced();
                    },
                    [this](const Failure& failure) { emit failed(failure); });
}

void Reviewer::follow(QObject* owner, const std::function<void()>& update) const {
    connect(this, &Reviewer::advanced, owner, update);
    update();
}

} // namespace duel
