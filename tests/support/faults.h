#pragma once

#include <QByteArray>

#include <random>

namespace duel::test {

/// How many rounds a test of faults makes: DUEL_FAULTS percent of its full number, by default 5, and at least one.
int faultRounds(int full);

/// The same choices on every machine.
class Chance {
public:
    explicit Chance(unsigned seed) : engine_(seed) {}

    /// From 0 to one less than the count, and 0 if there is no choice.
    int below(qsizetype count) { return count > 0 ? static_cast<int>(engine_() % count) : 0; }

    /// The sample after a few changes: parts are cut, repeated, moved, or replaced by bytes that parsers stumble on.
    QByteArray mangled(QByteArray sample);

private:
    std::mt19937 engine_;
};

} // namespace duel::test
