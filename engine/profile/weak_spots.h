#pragma once

#include "engine/jvm/worker.h"
#include "engine/mutation/mutation.h"
#include "engine/store/game_store.h"

namespace duel {

/// Older mutants of a kind no longer count, so that practice wears a weak spot away.
constexpr int recentOfAKind = 10;

/// How a defender has done against the latest mutants of one kind.
struct KindRecord {
    const Operator* kind = nullptr; ///< Null for all changes that no operator makes.
    int missed = 0;                 ///< Known to be killable, and yet killed by none of the defender's tests.
    int faced = 0;                  ///< Missed or killed.

    QString name() const;
};

/// Whether the defender of a game is taken to be the owner of its profile. Of two people at one keyboard that is so
/// unless the profile has a name that no defender has.
bool isDefendedBy(const GameSummary& game, const Profile& profile);

/// Every kind that the store's profile has faced as a defender in finished games, the most missed first. A game in
/// which the defender wrote no test does not count.
///
/// Each game is examined once, which needs the JVM and may take the referee seconds; the result is kept in the data
/// folder. One that is damaged or no longer compiles is tried again at each call. Throws `EngineError` or `Cancelled`.
std::vector<KindRecord> kindRecordsOf(GameStore& store, const QString& dataFolder, Worker& worker,
                                      const std::stop_token& stop = {});

/// The operators that were missed most: three at most.
std::vector<const Operator*> weakSpotsAmong(const std::vector<KindRecord>& records);

} // namespace duel
