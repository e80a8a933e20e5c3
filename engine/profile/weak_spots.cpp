#include "engine/profile/weak_spots.h"

#include "engine/base/tr.h"
#include "engine/debrief/debrief.h"
#include "engine/store/database.h"

namespace duel {
namespace {

/// `Neither` is a mutant that is not known to be killable, or that the defender had no part in.
enum class Encounter { Killed, Missed, Neither };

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

std::vector<QVariantList> encountersIn(GameId id, GameStore& store, Worker& worker, const std::stop_token& stop) {
    std::vector<QVariantList> rows;
    try {
        const GameState game = store.load(id).game.state();
        Debrief debrief(game, worker);
        for (const Mutant& mutant : game.mutants) {
            const Operator* kind = debrief.kindOf(mutant.id, stop);
            rows.push_back({number(mutant.id), QString(kind ? kind->id : ""),
                            nameOf(encounterWith(debrief, game, mutant, stop)), number(id)});
        }
    } catch (const CorruptRows&) {
        return {}; // It says so itself when it is opened, and must not hide the others.
    } catch (const InputError&) {
        return {}; // It was deleted meanwhile, or no longer compiles.
    }
    return rows;
}

using RecordsByKind = std::map<QString, KindRecord>;

/// False if the game has not been examined.
bool addEncounters(RecordsByKind& records, const QString& dataFolder, GameId id) {
    Transaction transaction(dataFolder, Transaction::Access::Read);
    bool examined = false;
    transaction.select("SELECT kind, result FROM encounters WHERE game = ? ORDER BY mutant DESC", {number(id)},
                       [&](const Transaction::Row& row) {
                           examined = true;
                           const auto result = fromName<Encounter>(row.value(1).toString());
                           if (result == Encounter::Neither)
                               return;
                           KindRecord& record = records[row.value(0).toString()];
                           if (record.faced == recentOfAKind)
                               return;
                           ++record.faced;
                           record.missed += result == Encounter::Missed ? 1 : 0;
                       });
    transaction.commit();
    return examined;
}

} // namespace

QString KindRecord::name() const {
    return kind ? kind->name() : Tr::tr("Other changes");
}

bool isDefendedBy(const Options& options, const Profile& profile) {
    if (options.mode != Mode::HotSeat)
        return options.mode != Mode::SoloAttack;
    return profile.name.isEmpty() || options.defenders.contains(profile.name, Qt::CaseInsensitive);
}

std::vector<KindRecord> kindRecordsOf(GameStore& store, const QString& dataFolder, Worker& worker,
                                      const std::stop_token& stop) {
    const Profile profile = store.profile();
    RecordsByKind byKind;
    for (const GameSummary& game : store.list()) {
        if (game.phase != Phase::Over || game.mutants == 0 || !isDefendedBy(game.options, profile) ||
            addEncounters(byKind, dataFolder, game.id))
            continue;
        const std::vector<QVariantList> rows = encountersIn(game.id, store, worker, stop);
        Transaction transaction(dataFolder, Transaction::Access::Write);
        transaction.runEach("INSERT OR REPLACE INTO encounters (game, mutant, kind, result) "
                            "SELECT id, ?, ?, ? FROM games WHERE id = ?",
                            rows);
        transaction.commit();
        addEncounters(byKind, dataFolder, game.id);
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
