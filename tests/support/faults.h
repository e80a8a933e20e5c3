#pragma once

#include <QByteArray>

#include <random>

namespace duel::test {

/// The rounds that a fault test runs: DUEL_FAULTS percent of `full` (5 by default), and at least one.
int faultRounds(int full);

/// Seeded random choices that are the same on every machine.
class SeededRandom {
public:
    explicit SeededRandom(unsigned seed) : engine_(seed) {}

    /// A number from 0 to count - 1; 0 if the count is 0.
    int below(qsizetype count) { return count > 0 ? static_cast<int>(engine_() % count) : 0; }

    /// The sample with a few random changes: parts are cut, repeated, copied, or replaced by hard-to-parse bytes.
    QByteArray mangled(QByteArray sample);

private:
    std::mt19937 engine_;
};

} // namespace duel::test
