#pragma once

#include "engine/game/game.h"
#include "engine/store/profile.h"

#include <QDateTime>

#include <atomic>
#include <map>

namespace duel {

struct StoredGame {
    Game game;
    Millis clock{}; ///< The later of the last move's reading and the last saved one.
};

/// What a list of games shows of one.
struct GameSummary {
    GameId id{};
    QString className{};
    Options options{};
    std::vector<Player> players{};
    Score score{};
    Phase phase = Phase::Free;
    int round = 1;
    std::optional<Side> turn{};
    QDateTime lastPlayed{};
    QString exercise{}; ///< As `PACK/NAME`, or empty.
    QString title{};    ///< The exercise's.
    QString name{};     ///< What a player has called it, or empty.
    std::optional<Side> winner{};
    int mutants = 0;
    int killed = 0;
    bool damaged = false; ///< It cannot be loaded. Only its number, its names and its date are known.

    /// Its name, or else its exercise's, or else its class's.
    QString caption() const { return !name.isEmpty() ? name : title.isEmpty() ? className : title; }
};

/// The games of one data folder, in SQLite. Any thread may call it, and other processes may use the folder meanwhile.
/// Every call is one transaction, on disk when it returns. It throws `EngineError` if the database is locked, full,
/// read-only, damaged or of a newer version, and `InputError` for a game that does not exist.
class GameStore {
public:
    /// Touches nothing yet: the first call makes or migrates the database.
    explicit GameStore(QString folder);

    /// Whose games `create` and `list` are about. Calls that take a game's number serve every profile.
    void setProfile(ProfileId id) { profile_.set(id); }
    Profile profile();

    GameId create(const Setup& setup);
    /// Stores a game that was played elsewhere, unless the profile has one with this unique id. Throws `CorruptRows`,
    /// with nothing stored, if the game makes no sense.
    GameId keep(const QString& uid, const Setup& setup, const std::vector<Move>& moves);
    /// Of a room's game: adds those that are new, and renames the others.
    void savePlayers(GameId id, const std::vector<Player>& players);
    /// An empty name takes the game's name away. Throws as `tidiedName` does.
    void rename(GameId id, const QString& name);
    /// With its moves and drafts. A damaged game can be removed too.
    void remove(GameId id);
    /// The game that was last played comes first.
    std::vector<GameSummary> list();
    StoredGame load(GameId id);
    /// A cheap way to see whether another process has moved.
    std::size_t moveCount(GameId id);

    /// Stores the move that follows `index` earlier ones. False, with nothing stored, if another process got there
    /// first.
    [[nodiscard]] bool append(GameId id, std::size_t index, const Move& move);
    /// Keeps the time used since the last move. It never sets the clock back.
    void saveClock(GameId id, Millis clock);

    Drafts drafts(GameId id, PlayerId player);
    /// An empty text removes the draft.
    void saveDraft(GameId id, PlayerId player, const QString& editor, const QString& text);

private:
    /// Looks through the whole file before the first game is loaded or anything is written.
    void checkOnce(Transaction& transaction);

    QString folder_;
    ProfileChoice profile_;
    std::atomic<bool> checked_ = false;
};

} // namespace duel
