#include "engine/assist/assistant.h"
#include "engine/java/code_tokens.h"
#include "engine/java/test_template.h"
#include "tests/benchmarks/benchmark.h"
#include "tests/benchmarks/classes.h"
#include "tests/benchmarks/figures.h"

namespace duel::benchmark {
namespace {

struct CaretPlace {
    const char* title;
    CodeKind writing;
    QString text;
    int caret;
};

std::vector<CaretPlace> caretPlacesFor(const Subject& subject) {
    const TestTemplate fresh = testTemplate(subject, {});
    const auto inTest = [&](const char* title, const QString& typed) {
        return CaretPlace{title, CodeKind::Test, QString(fresh.source).insert(fresh.cursor, typed),
                          fresh.cursor + static_cast<int>(typed.size())};
    };
    const CodeTokens tokens(subject.source);
    int statementEnd = tokens.count() - 1;
    while (statementEnd > 0 && tokens[statementEnd] != u";")
        --statementEnd;
    const int caret = tokens.rangeOf(statementEnd).end;
    return {inTest("A member of the class", subject.name + " it = null; assertEquals(1, it."),
            inTest("The first letter of a name in a test", "a"),
            inTest("A link of an AssertJ chain", "assertThat(List.of(1))."),
            {"The first letter of a name in a mutant", CodeKind::Mutant, QString(subject.source).insert(caret, " t"),
             caret + 2}};
}

/// From the key to the sorted rows: all but the painting.
double timeOfCompletion(Assistant& assistant, const Subject& subject, const CaretPlace& place) {
    return millisecondsOf([&] {
        const WordSite site = wordSiteAt(place.text, place.caret).value();
        const Suggestions all = assistant.suggest({place.writing, subject, Options()}, place.text, site);
        if (matching(all, textAt(place.text, {site.word.start, place.caret})).empty())
            throw EngineError(QString("%1: nothing was suggested for %2").arg(place.title, subject.name));
    });
}

/// Each class gets a new JVM, warmed only as the editor warms it, so that these are a player's first completions.
void completion() {
    constexpr int rounds = 3;
    Worker loader;
    const std::vector<Subject> subjects = classesToMeasure(loader);
    loader.retire();
    std::map<QString, std::vector<double>> times;
    std::map<QString, std::vector<double>> shares;
    std::vector<double> colds;
    std::vector<double> warmUps;
    for (const Subject& subject : subjects) {
        Worker worker;
        Assistant assistant(worker, {});
        const EditorContext editing{CodeKind::Test, subject, Options()};
        const QString fresh = testTemplate(subject, {}).source;
        warmUps.push_back(millisecondsOf([&] { assistant.warmUp(editing, fresh); }));
        assistant.review(editing, fresh);
        for (int round = 0; round < rounds; ++round) {
            colds.push_back(coldCompile({subject.source, fresh}));
            for (const CaretPlace& place : caretPlacesFor(subject)) {
                const double time = timeOfCompletion(assistant, subject, place);
                times[place.title].push_back(time);
                shares[place.title].push_back(time / colds.back());
            }
        }
    }
    print(QString("A cold javac takes %1 ms for a class and a test. The target is 20% of that.\n")
              .arg(median(colds), 0, 'f', 0));
    print(QString("Starting the JVM and reading the libraries' names takes %1 ms, once, when a board opens.\n")
              .arg(warmUps.front(), 0, 'f', 0));
    print("| Completion of | Median | Of a cold javac | At worst |\n|---|---|---|---|");
    for (const auto& [title, each] : shares)
        print(QString("| %1 | %2 ms | %3% | %4% |")
                  .arg(title)
                  .arg(median(times.at(title)), 0, 'f', 0)
                  .arg(100 * median(each), 0, 'f', 1)
                  .arg(100 * std::ranges::max(each), 0, 'f', 1));
    for (const auto& [title, each] : times)
        report({"Completion: " + title, median(each), "ms", "one cold javac", median(colds), atMost(0.2)});
}

const bool completionAdded = add("completion", completion);

} // namespace
} // namespace duel::benchmark
