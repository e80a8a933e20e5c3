#include "engine/mutation/mutation.h"
#include "engine/referee/referee.h"
#include "tests/benchmarks/benchmark.h"
#include "tests/benchmarks/classes.h"
#include "tests/benchmarks/figures.h"
#include "tests/benchmarks/meter.h"

#include <QCoreApplication>
#include <QRandomGenerator>

namespace duel::benchmark {
namespace {

/// A kill that takes longer, from the start of the search to the checked test, does not count.
constexpr double allowedMillis = 2000;

struct Tally {
    int mutants = 0; ///< Those that compile and differ in bytecode.
    std::vector<double> killTimes{};
    int unkilled = 0; ///< By the whole referee, which searches longer and takes the prover's leads.
    std::vector<double> proofTimes{};
    double slowest = 0;

    QString row(const QString& title) const {
        const auto share = [](double part, int whole) {
            return QString("%1 (%2%)").arg(part).arg(100 * part / std::max(1, whole), 0, 'f', 1);
        };
        return QString("| %1 | %2 | %3 | %4 | %5 ms | %6 | %7 | %8 ms | %9 | %10 s |")
            .arg(title)
            .arg(mutants)
            .arg(mutants - unkilled)
            .arg(share(static_cast<double>(killTimes.size()), mutants - unkilled))
            .arg(killTimes.empty() ? 0 : median(killTimes), 0, 'f', 0)
            .arg(unkilled)
            .arg(share(static_cast<double>(proofTimes.size()), unkilled))
            .arg(proofTimes.empty() ? 0 : median(proofTimes), 0, 'f', 0)
            .arg(share(unkilled - static_cast<double>(proofTimes.size()), mutants))
            .arg(slowest / 1000, 0, 'f', 1);
    }

    void add(const Tally& other) {
        mutants += other.mutants;
        killTimes.insert(killTimes.end(), other.killTimes.begin(), other.killTimes.end());
        unkilled += other.unkilled;
        proofTimes.insert(proofTimes.end(), other.proofTimes.begin(), other.proofTimes.end());
        slowest = std::max(slowest, other.slowest);
    }
};

QString describeMutation(const CompiledSubject& subject, const Mutation& mutation) {
    const SyntaxTree& tree = subject.tree();
    const QString before = tree.source().mid(mutation.edit.range.start, mutation.edit.range.length());
    const Range line = tree.lines().rangeOf(mutation.line);
    return QString("%1:%2 %3: `%4` to `%5` in `%6`")
        .arg(subject.subject().name, QString::number(mutation.line), mutation.op->id, before.simplified().left(60),
             mutation.edit.text.simplified().left(60), tree.source().mid(line.start, line.length()).simplified());
}

/// What the referee makes of a mutant that the search has not killed in time.
QString settle(const JudgeContext& context, const CompiledMutant& mutant, Tally& tally) {
    Decision decision;
    const double time = millisecondsOf([&] { decision = referee(context, mutant.source, {.seed = 1}); });
    tally.slowest = std::max(tally.slowest, time);
    tally.unkilled += decision.ruling == Ruling::Different ? 0 : 1;
    if (decision.ruling == Ruling::Equivalent)
        tally.proofTimes.push_back(time);
    return QString("%1 in %2 ms. %3").arg(nameOf(decision.ruling)).arg(time, 0, 'f', 0).arg(decision.reason);
}

Tally searchAll(const JudgeContext& context, QStringList& left) {
    std::vector<Mutation> mutations = mutationsOf(context.subject.tree());
    QRandomGenerator random(1);
    while (std::ssize(mutations) > numberOption("--most", std::numeric_limits<int>::max()))
        mutations.erase(mutations.begin() + random.bounded(static_cast<int>(mutations.size())));
    const bool showTests = QCoreApplication::arguments().contains("--tests");
    Tally tally;
    for (const Mutation& mutation : mutations) {
        const auto mutant = admitMutant(context, mutated(context.subject.tree(), mutation), std::nullopt);
        if (!mutant)
            continue;
        ++tally.mutants;
        SearchResult result;
        const SearchOptions options{.seed = 1, .time = Millis(static_cast<int>(allowedMillis))};
        const double time = millisecondsOf([&] { result = findKillingTest(context, *mutant, options); });
        const QString description = describeMutation(context.subject, mutation);
        if (result.found && time <= allowedMillis)
            tally.killTimes.push_back(time);
        else
            left << "- " + description + ": " + settle(context, *mutant, tally);
        if (result.found && showTests)
            print(description + QString(" at effort %1\n").arg(result.effort) +
                  result.found->test.source.section("@Test\n", 1).section("\n    }\n}", 0, 0));
    }
    return tally;
}

void searchBenchmark() {
    Worker worker;
    print("| Class | Mutants | Ever killed | Of those, within 2 s | Median kill | Never killed | Of those, proved | "
          "Median proof | Undecided | Slowest question |\n|---|---|---|---|---|---|---|---|---|---|");
    Tally all;
    QStringList left;
    for (const Subject& subject : classesToMeasure(worker)) {
        const CompiledSubject compiled(subject, worker, {});
        const Tally tally = searchAll({worker, compiled}, left);
        print(tally.row(subject.name));
        all.add(tally);
    }
    print(all.row("All") + "\n\nLeft:\n" + left.join('\n'));

    const auto reportShare = [](const QString& work, double part, const QString& of, double whole, Target target) {
        report({work, part, "mutants", of, whole, target});
    };
    const auto proved = static_cast<double>(all.proofTimes.size());
    reportShare("Killed within 2 s", static_cast<double>(all.killTimes.size()), "ever killed",
                all.mutants - all.unkilled, atLeast(0.99));
    reportShare("Proved equivalent", proved, "never killed", all.unkilled, atLeast(0.65));
    reportShare("Undecided", all.unkilled - proved, "all", all.mutants, atMost(0.03));
    report({"The slowest question", all.slowest, "ms", "one cold javac",
            medianOf(3, [&](int) { return coldCompile({meterSource()}); }), atMost(15)});
}

const bool searchAdded = add("search", searchBenchmark);

} // namespace
} // namespace duel::benchmark
