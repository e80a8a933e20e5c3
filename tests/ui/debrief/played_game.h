#pragma once

#include "engine/match/match.h"
#include "tests/support/playground.h"
#include "tests/ui/player.h"
#include "ui/lobby/classes_model.h"

namespace duel::test {

/// Stores a whole game of Ada against Ben on a bundled class. Tests kill mutants 1, 2 and 5; 3 and 6 could be killed,
/// and 4 is equivalent.
inline GameId storeTideGame(Player& player, const Assignment& assignment = {}) {
    const std::vector<OfferedClass> classes = readBundledClasses();
    const QString tide = std::ranges::find(classes, QString("TideTable"), &OfferedClass::name)->preview;
    const GameId id = player.store().create({{.name = "TideTable", .source = tide},
                                             {.mode = Mode::HotSeat, .rounds = 6},
                                             assignment,
                                             playersFor(Mode::HotSeat, {{"Ada"}, {"Ben"}})});
    Match match(id, player.store(), player.worker());
    const auto round = [&](const QString& from, const QString& to, const QString& assertion) {
        accepted(submit(match, {MoveKind::Attack, replaced(tide, from, to)}));
        accepted(
            submit(match, {MoveKind::Defend, ticketTest("var tide = new TideTable(100, 400);\n        " + assertion)
                                                 .replace("TicketTest", "TideTableTest")}));
    };
    round("high <= low", "high < low", "assertEquals(250, tide.depthAt(3));");
    round("draught + CLEARANCE", "draught - CLEARANCE", "assertFalse(tide.canCross(90, 0));");
    round("+ 6) / 12", "+ 5) / 12", "assertThrows(IllegalArgumentException.class, () -> new TideTable(5, 5));");
    round("step <= 3", "step < 4", "assertEquals(125, tide.depthAt(1));");
    round("twelfths = 0", "twelfths = 1", "assertEquals(400, tide.depthAt(6));");
    round(">= draught", "> draught", "assertTrue(tide.canCross(90, 6));");
    return id;
}

} // namespace duel::test
