#include "tests/benchmarks/benchmark.h"
#include "tests/benchmarks/classes.h"
#include "tests/benchmarks/figures.h"
#include "tests/support/random_classes.h"

namespace duel::benchmark {
namespace {

void soundnessBenchmark() {
    constexpr int mutantsAClass = 40;
    Worker worker;
    test::Soundness found;
    for (int seed = numberOption("--seed", 1); found.pairs < numberOption("--pairs", 20'000); ++seed) {
        test::tryProofsOnRandomClass(seed, mutantsAClass, worker, found);
        if (seed % 25 == 0)
            print(QString("Up to seed %1: %2 pairs, %3 false proofs.")
                      .arg(seed)
                      .arg(found.pairs)
                      .arg(found.falseProofs.size()));
    }
    print(QString("%1 pairs, %2 proved, %3 of them falsely.\n%4")
              .arg(found.pairs)
              .arg(found.proved)
              .arg(found.falseProofs.size())
              .arg(found.falseProofs.join('\n')));
    report({"False proofs", static_cast<double>(found.falseProofs.size()), "", "all proofs",
            static_cast<double>(found.proved), atMost(0)});
}

const bool soundnessAdded = add("soundness", soundnessBenchmark);

} // namespace
} // namespace duel::benchmark
