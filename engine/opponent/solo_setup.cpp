#include "engine/opponent/solo_setup.h"

#include "engine/base/tr.h"
#include "engine/referee/search/search.h"

#include <algorithm>

namespace duel {

QStringList remarksOn(const Subject& subject, Worker& worker, const std::stop_token& stop) {
    const CompiledSubject compiled(subject, worker, stop);
    QStringList remarks;
    if (!findReachingTest({worker, compiled, stop}, -1, Rigour::Full, {.effort = 0}).callable)
        remarks << Tr::tr(
            "This class has no method, constructor or field that the computer can call from a test. As an "
            "opponent it will mostly pass, and the coach will find no inputs.");
    for (const Topic topic : {Topic::Clock, Topic::Randomness})
        if (compiled.uses(topic))
            remarks << Tr::tr("This class depends on %1. A test of what depends on that may be refused as flaky, and a "
                              "mutant counts only if the referee or its witness kills it.")
                           .arg(topicName(topic));
    return remarks;
}

Visibility defaultVisibility(Mode mode, const std::vector<GameSummary>& earlierGames) {
    const auto isSolo = [](const GameSummary& game) { return computerSide(game.options.mode).has_value(); };
    return computerSide(mode) && std::ranges::none_of(earlierGames, isSolo) ? Visibility::Open : Visibility::Hidden;
}

} // namespace duel
