#include "tests/benchmarks/figures.h"

#include <QLocale>

#include <cmath>

namespace duel::benchmark {
namespace {

QStringList figureRows;

/// Three significant digits, and all that stand before the point.
QString rounded(double value) {
    const QLocale english(QLocale::English);
    return value >= 100 ? english.toString(std::llround(value)) : english.toString(value, 'g', 3);
}

} // namespace

void report(const Figure& figure) {
    const auto [kind, limit] = figure.target;
    const bool isSpeedUp = kind == Target::Kind::TimesFaster;
    const double ratio = isSpeedUp ? figure.baseline / figure.measured : figure.measured / figure.baseline;
    const auto amount = [&](double value) { return (rounded(value) + ' ' + figure.unit).trimmed(); };
    const QStringList cells{figure.work,
                            amount(figure.measured),
                            figure.baselineName + ", " + amount(figure.baseline),
                            rounded(ratio) + (isSpeedUp ? " times faster" : ""),
                            (kind == Target::Kind::AtMost ? "at most " : "at least ") + rounded(limit),
                            (kind == Target::Kind::AtMost ? ratio <= limit : ratio >= limit) ? "yes" : "NO"};
    figureRows << "| " + cells.join(" | ") + " |";
}

const QStringList& reportedRows() {
    return figureRows;
}

QString tableOf(const QStringList& rows) {
    return "| Work | Measured | Baseline | Ratio | Target | Met |\n|---|---|---|---|---|---|\n" + rows.join('\n');
}

} // namespace duel::benchmark
