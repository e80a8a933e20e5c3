#pragma once

#include "engine/match/match.h"

namespace duel::benchmark {

/// The class on which moves are timed. It has 65 lines, and gets further methods up to the number asked for.
QString meterSource(int lines = 0);
/// The class `MyTest`, with one test method.
QString meterTest(const QString& statements, int junit = 5);

/// Numbered tests and mutants. Every test passes on every mutant, so that a move runs all of its pairs.
struct Workload {
    int junit = 5;
    /// With %1 for a number of minutes from 16 to 120.
    const char* statements = "Meter meter = new Meter(); meter.insert(200); meter.insert(50);"
                             "assertTrue(meter.buy(%1) >= 10); assertTrue(meter.takings() > 0);";
    const char* from = "(total, DAY_CAP)";
    const char* to = "(total, %1)"; ///< With %1 for a number above 1500.
    int lines = 0;                  ///< As for `meterSource`.

    Request defence(int index) const;
    Request attack(int index) const;
};

constexpr Workload withMockito{
    .statements = "Meter.Bank bank = mock(Meter.Bank.class); assertFalse(new Meter().buyByCard(%1, bank));"
                  "verify(bank).charge(anyInt());"};

/// A mutant that sends each of those tests into an endless loop of a little arithmetic.
Request endlessAttack(int index);

/// From the request until the move is stored. Throws unless so many pairs ran and ended with the mutant alive.
double timeOfMove(Match& match, const Request& request, int survivals);

} // namespace duel::benchmark
