#include "engine/judge/compiled_test.h"

#include "engine/base/collections.h"
#include "engine/base/tr.h"
#include "engine/judge/open_constants.h"
#include "engine/judge/runs_on_class.h"

namespace duel {

Admitted<CompiledTest> admitTest(const JudgeContext& context, const QString& source, const TestLimits& limits) {
    if (const auto rejection = checkTestPackage(source, context.subject.subject().package))
        return *rejection;
    const Compilation compilation = compileTest(context, source);
    if (!compilation.succeeded())
        return rejectionFor(compilation);
    const SyntaxTree& tree = *compilation.tree;
    if (const auto rejection = checkTestRules(tree, context.subject.target(), limits))
        return *rejection;

    CompiledTest test = describeTest(source, compilation);
    const Run first = runProbed(context, test);
    if (const auto rejection = checkTestRun(tree, first, context.subject.target(), limits))
        return *rejection;
    if (first.end == RunEnd::Failed)
        context.subject.flakyTests().add(test.digest);
    if (first.end != RunEnd::Passed)
        return failureOf(
            first, tree, Reason::FailsOnOriginal,
            Tr::tr(
                "A test must pass on the class, and this one fails. Only then does its failure on a mutant show a bug."));
    if (const std::optional<FlakyRun> flaky = runAgain(context, test)) {
        context.subject.flakyTests().add(test.digest);
        return failureOf(flaky->run, tree, Reason::Flaky, flaky->advice());
    }
    if (context.subject.flakyTests().contains(test.digest))
        return flakyRejection();
    if (canOpenConstants(compilation, context.subject.program()))
        openConstants(context, {&test});
    return test;
}

Rejection flakyRejection() {
    return {Reason::Flaky, Tr::tr("This test is flaky: it has both passed and failed on the class. Assert only what is "
                                  "the same in every run.")};
}

std::vector<CompiledTest> restoreTests(const JudgeContext& context, const QStringList& sources) {
    const auto texts = transformed(sources, [](const QString& each) { return Source{each, SourceRole::Test}; });
    std::vector<CompiledTest> tests(texts.size());
    std::vector<CompiledTest*> readingConstants;
    const auto restore = [&](std::size_t index, const Compilation& compilation) {
        CompiledTest& test = tests[index];
        if (!compilation.succeeded()) {
            test = {.source = texts[index].text, .fault = Outcome::Outdated};
            return;
        }
        test = describeTest(texts[index].text, compilation);
        if (runProbed(context, test).end != RunEnd::Passed || runAgain(context, test))
            test.fault = Outcome::Flaky;
        else if (canOpenConstants(compilation, context.subject.program()))
            readingConstants.push_back(&test);
    };
    compileEach(context.compiler(), texts, context.subject.program(), WithTree::Yes, context.stop, restore);
    openConstants(context, readingConstants);
    return tests;
}

} // namespace duel
