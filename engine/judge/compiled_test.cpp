#include "engine/judge/compiled_test.h"

#include "engine/base/tr.h"
#include "engine/java/limits.h"
#include "engine/rules/assertions.h"

namespace duel {
namespace {

Compilation compileTest(const Court& court, const QString& source) {
    return compile(court.worker, {{source, SourceRole::Test}}, court.subject.program(), WithTree::Yes, court.stop);
}

CompiledTest describeTest(const Compilation& compilation) {
    const SyntaxTree& tree = *compilation.tree;
    const Node& annotation = *testAnnotations(tree).at(0);
    CompiledTest test{.source = tree.source(),
                      .code = {annotation.parent->symbol->owner,
                               annotation.type == "org.junit.Test" ? Framework::JUnit4 : Framework::JUnit5,
                               compilation.classes},
                      .assertions = assertionsIn(tree).count()};
    for (const Node& node : tree.nodes())
        if (node.symbol && node.symbol->constant && node.symbol->kind == SymbolKind::Field)
            test.constants.insert(node.symbol->owner + '#' + node.symbol->name);
    return test;
}

/// The first run measures coverage and counts calls.
Run runProbed(const Court& court, CompiledTest& test) {
    const Probes& probes = court.subject.probes();
    Run run =
        runTest(court.worker, court.subject.probedProgram(), test.code, Budget::onClass(probes.count()), court.stop);
    test.calls = run.calls;
    test.probes = run.probes;
    test.lines = probes.linesOf(run.probes);
    return run;
}

/// The second run is like one on a mutant, with the libraries already loaded, so it sets the budget for those.
Run runPlain(const Court& court, CompiledTest& test) {
    Run run = runTest(court.worker, court.subject.program(), test.code, Budget::onClass(), court.stop);
    test.budget = Budget::onMutant(run);
    test.passes = run.end == RunEnd::Passed;
    return run;
}

QString whatHappened(const Run& run) {
    switch (run.end) {
    case RunEnd::OverBudget:
        return Tr::tr("It does not end within %L1 steps and %L2 MB of allocations.")
            .arg(maxStepsOnClass)
            .arg(maxBytesOnClass >> 20);
    case RunEnd::OutOfTime:
        return Tr::tr("It does not end within %1 seconds.").arg(timeOnClass.count());
    case RunEnd::OutOfMemory:
        return Tr::tr("It needs more than %1 MB of memory.").arg(heapMegabytes);
    case RunEnd::Exited:
        return Tr::tr("The class exits the JVM.");
    default:
        return run.message;
    }
}

Rejection failureOf(const Run& run, const SyntaxTree& test, Reason reason, const QString& headline) {
    const int line = run.line > 0 ? run.line : test.lines().lineAt(testAnnotations(test).front()->range.start);
    Range range = test.lines().rangeOf(line);
    while (range.length() > 1 && test.source().at(range.start).isSpace())
        ++range.start;
    const QString what = whatHappened(run);
    QString message = headline + '\n' + Tr::tr("Line %1: %2").arg(QString::number(line), what);
    if (!run.output.isEmpty())
        message += '\n' + Tr::tr("The class printed:") + '\n' + run.output.trimmed();
    return {reason, message, {{line, range, what}}};
}

} // namespace

std::variant<CompiledTest, Rejection> admitTest(const Court& court, const QString& source, const TestLimits& limits) {
    if (const auto rejection = checkTestPackage(source, court.subject.subject().package))
        return *rejection;
    const Compilation compilation = compileTest(court, source);
    if (!compilation.succeeded())
        return rejectionFor(compilation);
    const SyntaxTree& tree = *compilation.tree;
    if (const auto rejection = checkTestRules(tree, court.subject.target(), limits))
        return *rejection;

    CompiledTest test = describeTest(compilation);
    const Run first = runProbed(court, test);
    if (const auto rejection = checkTestRun(tree, first, court.subject.target(), limits))
        return *rejection;
    if (first.end != RunEnd::Passed)
        return failureOf(first, tree, Reason::FailsOnOriginal,
                         Tr::tr("A test must pass on the class, and this one fails."));
    const Run second = runPlain(court, test);
    if (!test.passes)
        return failureOf(
            second, tree, Reason::Flaky,
            Tr::tr("This test passed on the class once, and then failed. Assert only what is the same in every run."));
    return test;
}

CompiledTest restoreTest(const Court& court, const QString& source) {
    const Compilation compilation = compileTest(court, source);
    if (!compilation.succeeded())
        throw EngineError(
            Tr::tr("A test of this game does not compile with the JDK and libraries that are installed now."));
    CompiledTest test = describeTest(compilation);
    if (runProbed(court, test).end == RunEnd::Passed)
        runPlain(court, test);
    return test;
}

} // namespace duel
