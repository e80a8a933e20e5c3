#include "engine/mutation/mutation.h"
#include "engine/referee/referee.h"
#include "tests/benchmarks/benchmark.h"
#include "tests/benchmarks/classes.h"
#include "tests/benchmarks/figures.h"
#include "tests/benchmarks/meter.h"

#include <QCoreApplication>

namespace duel::benchmark {
namespace {

/// A kill that takes longer, from the start of the search to the checked test, does not count.
constexpr double allowedMillis = 2000;

struct Tally {
    int generated = 0;
    int compiled = 0;
    int differing = 0;
    std::vector<double> killTimes{};
    int unkilled = 0; ///< By the whole referee, which searches longer and takes the prover's leads.
    std::vector<double> proofTimes{};

    QString row(const QString& title) const {
        const auto share = [](double part, int whole) {
            return QString("%1 (%2%)").arg(part).arg(100 * part / std::max(1, whole), 0, 'f', 1);
        };
        return QString("| %1 | %2 | %3 | %4 | %5 | %6 ms | %7 | %8 | %9 ms | %10 |")
            .arg(title)
            .arg(generated)
            .arg(share(compiled, generated))
            .arg(differing)
            .arg(share(static_cast<double>(killTimes.size()), differing))
            .arg(killTimes.empty() ? 0 : median(killTimes), 0, 'f', 0)
            .arg(unkilled)
            .arg(share(static_cast<double>(proofTimes.size()), unkilled))
            .arg(proofTimes.empty() ? 0 : median(proofTimes), 0, 'f', 0)
            .arg(share(unkilled - static_cast<double>(proofTimes.size()), differing));
    }

    void add(const Tally& other) {
        generated += other.generated;
        compiled += other.compiled;
        differing += other.differing;
        killTimes.insert(killTimes.end(), other.killTimes.begin(), other.killTimes.end());
        unkilled += other.unkilled;
        proofTimes.insert(proofTimes.end(), other.proofTimes.begin(), other.proofTimes.end());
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

/// What the referee makes of a mutant that the search has left. Each proof starts from nothing.
QString settle(const JudgeContext& context, const CompiledMutant& mutant, Tally& tally) {
    Proof proof;
    const double time = millisecondsOf([&] {
        Prover prover = proverFor(context.subject);
        proof = proveEquivalent(context, mutant.source, prover);
    });
    if (!proof.holds && referee(context, mutant.source, 1).ruling == Ruling::Different)
        return "killed by a longer search";
    ++tally.unkilled;
    if (proof.holds)
        tally.proofTimes.push_back(time);
    return QString("%1 in %2 ms: %3").arg(proof.holds ? "proved" : "undecided").arg(time, 0, 'f', 0).arg(proof.reason);
}

Tally searchAll(const JudgeContext& context, QStringList& left) {
    const std::vector<Mutation> mutations = mutationsOf(context.subject.tree());
    const bool showTests = QCoreApplication::arguments().contains("--tests");
    Tally tally;
    for (std::size_t i = 0; i < mutations.size(); i += numberOption("--every", 1)) {
        ++tally.generated;
        const auto admitted = admitMutant(context, mutated(context.subject.tree(), mutations[i]), std::nullopt);
        const auto* mutant = std::get_if<CompiledMutant>(&admitted);
        tally.compiled += mutant || std::get<Rejection>(admitted).reason == Reason::Unchanged ? 1 : 0;
        if (!mutant)
            continue;
        ++tally.differing;
        SearchResult result;
        const double time = millisecondsOf([&] { result = findKillingTest(context, *mutant, {.seed = 1}); });
        const QString description = describeMutation(context.subject, mutations[i]);
        if (result.found && time <= allowedMillis)
            tally.killTimes.push_back(time);
        else
            left << QString("- %1: %2")
                        .arg(description, result.found ? QString("killed in %1 ms").arg(time, 0, 'f', 0)
                                                       : settle(context, *mutant, tally));
        if (result.found && showTests)
            print(description + QString(" at effort %1\n").arg(result.effort) +
                  result.found->test.source.section("{\n", 2).section("\n    }\n}", 0, 0));
    }
    return tally;
}

void searchBenchmark() {
    Worker worker;
    print("| Class | Generated | Compile | Differ in bytecode | Killed within 2 s | Median kill | Never killed | "
          "Of those, proved | Median proof | Undecided |\n|---|---|---|---|---|---|---|---|---|---|");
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
    reportShare("Killed by the search within 2 s", static_cast<double>(all.killTimes.size()), "all", all.differing,
                atLeast(0.9));
    reportShare("Proved equivalent", proved, "never killed", all.unkilled, atLeast(0.8));
    reportShare("Undecided", all.unkilled - proved, "all", all.differing, atMost(0.02));
    if (proved > 0)
        report({"The median proof", median(all.proofTimes), "ms", "one cold javac",
                medianOf(3, [&](int) { return coldCompile({meterSource()}); }), atMost(1)});
}

const bool searchAdded = add("search", searchBenchmark);

} // namespace
} // namespace duel::benchmark
