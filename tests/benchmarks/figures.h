#pragma once

#include <QStringList>

namespace duel::benchmark {

/// What the ratio of a measurement to its baseline is to be.
struct Target {
    enum class Kind { AtMost, AtLeast, TimesFaster };

    Kind kind = Kind::AtMost;
    double limit = 1;
};

constexpr Target atMost(double ratio) {
    return {Target::Kind::AtMost, ratio};
}

constexpr Target atLeast(double ratio) {
    return {Target::Kind::AtLeast, ratio};
}

constexpr Target timesFaster(double factor) {
    return {Target::Kind::TimesFaster, factor};
}

/// A measurement beside its baseline, both from this run and in one unit.
struct Figure {
    QString work{};
    double measured = 0;
    QString unit{};
    QString baselineName{};
    double baseline = 0;
    Target target{};
};

/// Adds a figure to the table with which the run ends.
void report(const Figure& figure);

/// The rows so far, and a Markdown table of such rows.
const QStringList& reportedRows();
QString tableOf(const QStringList& rows);

} // namespace duel::benchmark
