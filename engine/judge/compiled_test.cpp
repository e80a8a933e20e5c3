#include "engine/judge/compiled_test.h"

#include "engine/base/tr.h"
#include "engine/judge/open_constants.h"
#include "engine/judge/runs_on_class.h"

namespace duel {

std::variant<CompiledTest, Rejection> admitTest(const Court& court, const QString& source, const TestLimits& limits) {
    if (const auto rejection = checkTestPackage(source, court.subject.subject().package))
        return *rejection;
    const Compilation compilation = compileTest(court, source);
    if (!compilation.succeeded())
        return rejectionFor(compilation);
    const SyntaxTree& tree = *compilation.tree;
    if (const auto rejection = checkTestRules(tree, court.subject.target(), limits))
        return *rejection;

    CompiledTest test = describeTest(source, compilation);
    const Run first = runProbed(court, test);
    if (const auto rejection = checkTestRun(tree, first, court.subject.target(), limits))
        return *rejection;
    if (first.end == RunEnd::Failed)
        court.subject.flakyTests().add(test.digest);
    if (first.end != RunEnd::Passed)
        return failureOf(first, tree, Reason::FailsOnOriginal,
                         Tr::tr("A test must pass on the class, and this one fails."));
    if (const std::optional<FlakyRun> flaky = runAgain(court, test)) {
        court.subject.flakyTests().add(test.digest);
        return failureOf(flaky->run, tree, Reason::Flaky, flaky->advice());
    }
    if (court.subject.flakyTests().contains(test.digest))
        return flakyRejection();
    if (canOpenConstants(tree, court.subject.program()))
        openConstants(court, {&test});
    return test;
}

Rejection flakyRejection() {
    return {Reason::Flaky, Tr::tr("This test is flaky: it has both passed and failed on the class. Assert only what is "
                                  "the same in every run.")};
}

std::vector<CompiledTest> restoreTests(const Court& court, const QStringList& sources) {
    std::vector<Source> texts;
    for (const QString& source : sources)
        texts.push_back({source, SourceRole::Test});
    std::vector<CompiledTest> tests(texts.size());
    std::vector<CompiledTest*> readingConstants;
    const auto restore = [&](std::size_t index, const Compilation& compilation) {
        CompiledTest& test = tests[index];
        if (!compilation.succeeded()) {
            test = {.source = texts[index].text, .fault = Outcome::Outdated};
            return;
        }
        test = describeTest(texts[index].text, compilation);
        if (runProbed(court, test).end != RunEnd::Passed || runAgain(court, test))
            test.fault = Outcome::Flaky;
        else if (canOpenConstants(*compilation.tree, court.subject.program()))
            readingConstants.push_back(&test);
    };
    compileEach(court.compiler(), texts, court.subject.program(), WithTree::Yes, court.stop, restore);
    openConstants(court, readingConstants);
    return tests;
}

} // namespace duel
