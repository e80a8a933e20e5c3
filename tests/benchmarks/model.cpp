#include "engine/packs/authoring/authoring.h"
#include "tests/benchmarks/benchmark.h"
#include "tests/benchmarks/classes.h"

#include <QCoreApplication>

namespace duel::benchmark {
namespace {

/// Counts how many of a real language model's proposals an author would be offered.
void modelBenchmark() {
    const QStringList arguments = QCoreApplication::arguments();
    if (!arguments.contains("--address"))
        return print("Give --address URL, that of a chat server.");
    const LanguageModel model{arguments.value(arguments.indexOf("--address") + 1)};
    Worker worker;
    int asked = 0;
    std::size_t usable = 0;
    const double time = millisecondsOf([&] {
        for (const Subject& subject : classesToMeasure(worker)) {
            const ModelOffers offers = mutantsFromModel({.classUnderTest = {subject.name + ".java", subject.source}},
                                                        model, worker, numberOption("--most", 5));
            print(QString("%1: %2 of %3. %4")
                      .arg(subject.name)
                      .arg(offers.mutants.size())
                      .arg(offers.asked)
                      .arg(offers.problem));
            for (const OfferedMutant& offer : offers.mutants)
                print(offer.file.source.section('\n', offer.lines.front() - 1, offer.lines.front() - 1));
            asked += offers.asked;
            usable += offers.mutants.size();
        }
    });
    print(QString("%1 of %2 proposals were usable, in %3 s.").arg(usable).arg(asked).arg(time / 1000, 0, 'f', 0));
}

const bool modelAdded = add("model", modelBenchmark);

} // namespace
} // namespace duel::benchmark
