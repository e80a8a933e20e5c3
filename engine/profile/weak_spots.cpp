#include "engine/profile/weak_spots.h"

#include "engine/base/tr.h"
#include "engine/debrief/debrief.h"
#include "engine/store/database.h"
#include "engine/store/encounters.h"

namespace duel {
namespace {

bool hadATryAt(const GameState& game, const Mutant& mutant) {
    const auto arrival = std::ranges::find_if(game.moves, [&](const Move& move) {
        return move.request.kind == MoveKind::Attack && move.request.mutant == mutant.id;
    });
    return std::any_of(mutant.given ? game.moves.begin() : arrival, game.moves.end(), [](const Move& move) {
        return move.side == Side::Defender && move.request.kind != MoveKind::End;
    });
}

Encounter encounterWith(Debrief& debrief, const GameState& game, const Mutant& mutant, const std::stop_token& stop) {
    if (mutant.killer)
        return game.test(*mutant.killer).given ? Encounter::Neither : Encounter::Killed;
    if (std::ranges::all_of(game.tests, &Test::given) || !hadATryAt(game, mutant))
        return Encounter::Neither;
    return mutant.state == MutantState::Proved || debrief.decide(mutant.id, stop).ruling == Ruling::Different
               ? Encounter::Missed
               : Encounter::Neither;
}

std::vector<EncounterRow> encountersIn(GameId id, GameStore& store, Worker& worker, const std::stop_token& stop) {
    std::vector<EncounterRow> rows;
    try {
        const GameState game = store.load(id).game.state();
        Debrief debrief(game, worker);
        for (const Mutant& mutant : game.mutants) {
            const Operator* kind = debrief.kindOf(mutant.id, stop);
            rows.push_back({mutant.id, kind ? kind->id : "", encounterWith(debrief, game, mutant, stop)});
        }
    } catch (const CorruptRows&) {
        return {}; // It says so itself when it is opened, and must not hide the others.
    } catch (const InputError&) {
        return {}; // It was deleted meanwhile, or no longer compiles.
    }
    return rows;
}

} // namespace

QString KindRecord::name() const {
    return kind ? kind->name() : Tr::tr("Other changes");
}

bool isDefendedBy(const GameSummary& game, const Profile& profile) {
    if (isRoomGame(game.options.mode)) // What was killed there depends on the other players.
        return false;
    if (game.options.mode != Mode::HotSeat)
        return game.options.mode != Mode::SoloAttack;
    return profile.name.isEmpty() || teamNamesOf(game.players).defenders.contains(profile.name, Qt::CaseInsensitive);
}

std::vector<KindRecord> kindRecordsOf(GameStore& store, const QString& dataFolder, Worker& worker,
                                      const std::stop_token& stop) {
    const Profile profile = store.profile();
    std::map<QString, KindRecord> byKind;
    for (const GameSummary& game : store.list()) {
        if (game.phase != Phase::Over || game.mutants == 0 || !isDefendedBy(game, profile))
            continue;
        std::vector<EncounterRow> rows = storedEncounters(dataFolder, game.id);
        if (rows.empty()) {
            rows = encountersIn(game.id, store, worker, stop);
            storeEncounters(dataFolder, game.id, rows);
        }
        // The newest count first.
        std::ranges::reverse(rows);
        for (const EncounterRow& row : rows) {
            if (row.result != Encounter::Neither && byKind[row.kind].faced < recentOfAKind) {
                ++byKind[row.kind].faced;
                byKind[row.kind].missed += row.result == Encounter::Missed ? 1 : 0;
            }
        }
    }

    std::vector<KindRecord> records;
    for (auto& [id, record] : byKind) {
        for (const Operator& op : operators())
            if (id == QLatin1String(op.id))
                record.kind = &op;
        records.push_back(record);
    }
    std::ranges::stable_sort(records, {}, [](const KindRecord& record) {
        return std::pair(-record.missed, record.missed > 0 ? record.faced : -record.faced);
    });
    return records;
}

std::vector<const Operator*> weakSpotsAmong(const std::vector<KindRecord>& records) {
    constexpr std::size_t most = 3;
    std::vector<const Operator*> kinds;
    for (const KindRecord& record : records)
        if (record.kind && record.missed > 0 && kinds.size() < most)
            kinds.push_back(record.kind);
    return kinds;
}

} // namespace duel
