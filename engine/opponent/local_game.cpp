#include "engine/opponent/local_game.h"

#include "engine/base/language.h"
#include "engine/base/tr.h"

namespace duel {

Answer LocalGame::send(const Request& request, const std::stop_token& stop) {
    const LanguageScope language(request.language);
    if (request.player == computersId_)
        return Rejection{Reason::BadRequest, Tr::tr("Only the computer makes the computer's moves.")};
    const GameClock::Pause pause(match_.clock());
    return request.kind == MoveKind::Hint ? computer_.hint(request, stop) : match_.submit(request, stop);
}

void LocalGame::letComputerPlay(const std::function<void(const Move&)>& onMove, const std::stop_token& stop) {
    const GameClock::Pause pause(match_.clock());
    computer_.play(onMove, stop);
}

int LocalGame::addMutants(const std::stop_token& stop) {
    constexpr int atOnce = 5;
    const GameClock::Pause pause(match_.clock());
    return computer_.addMutants(atOnce, stop);
}

} // namespace duel
