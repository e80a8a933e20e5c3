#pragma once

#include "engine/match/local_connection.h"
#include "engine/opponent/computer.h"

namespace duel {

/// A stored game that is played at this keyboard, with the computer as its opponent and coach. Its clock stands still
/// while a person waits for a verdict or for the computer.
class LocalGame : public LocalConnection {
public:
    LocalGame(GameId id, GameStore& store, Worker& worker, Worker& computersWorker, const LanguageModel& model = {})
        : LocalConnection(id, store, worker), store_(store), computer_(match_, computersWorker, model) {}

    Answer send(const Request& request, const std::stop_token& stop = {}) override;
    void prepare(const std::stop_token& stop = {}) override { match_.prepare(stop); }
    void letComputerPlay(const std::function<void(const Move&)>& onMove, const std::stop_token& stop = {}) override;
    void letComputerPonder(const std::stop_token& stop) override { computer_.ponder(stop); }
    int addMutants(const std::stop_token& stop) override;
    Drafts drafts(PlayerId player) override { return store_.drafts(match_.id(), player); }
    void saveDraft(PlayerId player, const QString& editor, const QString& text) override {
        store_.saveDraft(match_.id(), player, editor, text);
    }

private:
    GameStore& store_;
    Computer computer_;
    const std::optional<PlayerId> computersId_ = match_.state().computer();
};

} // namespace duel
