#include "engine/store/encounters.h"

#include "engine/store/database.h"

namespace duel {

std::vector<EncounterRow> storedEncounters(const QString& dataFolder, GameId game) {
    Transaction transaction(dataFolder, Transaction::Access::Read);
    std::vector<EncounterRow> rows;
    transaction.select("SELECT mutant, kind, result FROM encounters WHERE game = ? ORDER BY mutant", {number(game)},
                       [&](const Transaction::Row& row) {
                           rows.push_back({MutantId{row.value(0).toInt()}, row.value(1).toString(),
                                           fromName<Encounter>(row.value(2).toString()).value_or(Encounter::Neither)});
                       });
    return transaction.committed(rows);
}

void storeEncounters(const QString& dataFolder, GameId game, const std::vector<EncounterRow>& encounters) {
    Transaction transaction(dataFolder, Transaction::Access::Write);
    for (const EncounterRow& row : encounters)
        transaction.run(
            "INSERT OR REPLACE INTO encounters (game, mutant, kind, result) SELECT id, ?, ?, ? FROM games WHERE id = ?",
            {number(row.mutant), row.kind, nameOf(row.result), number(game)});
    transaction.commit();
}

} // namespace duel
