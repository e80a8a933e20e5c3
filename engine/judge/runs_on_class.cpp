#include "engine/judge/runs_on_class.h"

#include "engine/base/collections.h"
#include "engine/base/phrases.h"
#include "engine/base/tr.h"
#include "engine/java/limits.h"
#include "engine/judge/compiled_mutant.h"
#include "engine/rules/assertions.h"

namespace duel {

Compilation compileTest(const JudgeContext& context, const QString& source) {
    return compile(context.compiler(), {{source, SourceRole::Test}}, context.subject.program(), WithTree::Yes,
                   context.stop);
}

const Node& outermostType(const Node& node) {
    return node.parent->parent ? outermostType(*node.parent) : node;
}

CompiledTest describeTest(const QString& source, const Compilation& compilation, const QString& type,
                          Framework framework) {
    CompiledTest test{
        .source = source, .code = {type, framework, compilation.classes}, .digest = codeOf(compilation.classes)};
    for (const SyntaxTree* tree : compilation.trees()) {
        if (tree != compilation.tree.get())
            test.otherSources << tree->source();
        for (const Node& node : tree->nodes()) {
            if (node.symbol && node.symbol->constant && node.symbol->kind == SymbolKind::Field)
                test.constants.insert(node.symbol->owner + '#' + node.symbol->name);
            test.code.usesMockito |= node.symbol && libraryOf(node.symbol->owner) == Library::Mockito;
        }
    }
    return test;
}

CompiledTest describeTest(const QString& source, const Compilation& compilation) {
    const Node& annotation = *anyTestAnnotations(*compilation.tree).at(0);
    CompiledTest test = describeTest(source, compilation, realNameOf(outermostType(annotation).symbol->owner),
                                     frameworkOf(annotation.type).value());
    test.assertions = assertionsIn(*compilation.tree).count();
    return test;
}

std::map<const CompiledTest*, TestClass> compileAgain(const Compiler& compiler,
                                                      const std::vector<const CompiledTest*>& tests,
                                                      const Classes& against, const std::stop_token& stop) {
    std::map<const CompiledTest*, TestClass> codes;
    const auto keep = [&](const CompiledTest* test, const Compilation& compilation) {
        if (compilation.succeeded())
            (codes[test] = test->code).classes = compilation.classes;
    };
    const auto asTest = [](const QString& text) { return Source{text, SourceRole::Test}; };
    std::vector<const CompiledTest*> alone;
    std::map<QStringList, Compilation> together;
    for (const CompiledTest* test : tests) {
        const QStringList files = QStringList{test->source} + test->otherSources;
        if (files.size() > 1 && !together.contains(files))
            together[files] = compile(compiler, transformed(files, asTest), against, WithTree::No, stop);
        if (files.size() > 1)
            keep(test, together[files]);
        else
            alone.push_back(test);
    }
    compileEach(compiler, transformed(alone, [&](const CompiledTest* test) { return asTest(test->source); }), against,
                WithTree::No, stop,
                [&](std::size_t index, const Compilation& compilation) { keep(alone[index], compilation); });
    return codes;
}

Run runProbed(const JudgeContext& context, CompiledTest& test) {
    const Probes& probes = context.subject.probes();
    Run run = runTest(context.worker, context.subject.probedProgram(), test.code, Budget::onClass(probes.count()),
                      context.stop);
    test.calls = run.calls;
    test.output = run.output;
    test.probes = run.probes;
    test.lines = probes.linesOf(run.probes);
    return run;
}

QString FlakyRun::advice() const {
    if (dependsOnHashOrder)
        return Tr::tr("This test depends on an order or a hash code that Java leaves to chance, such as that of a "
                      "HashSet of enums or of Set.of. Compare sets and maps as a whole, or sort them first.");
    return Tr::tr("This test passed on the class once, and then failed. Assert only what is the same in every run.");
}

std::optional<FlakyRun> runAgain(const JudgeContext& context, CompiledTest& test) {
    constexpr int runsToCatchChance = 20;
    constexpr int mixedOrders = 6;
    const auto runOnClass = [&](decltype(&runTest) run, int hashOrder) {
        Budget budget = Budget::onClass();
        budget.hashOrder = hashOrder;
        return run(context.worker, context.subject.program(), test.code, budget, context.stop);
    };
    // This run is like one on a mutant, with the libraries already loaded.
    Run run = runOnClass(callTest, 1);
    test.needsJUnit = run.end != RunEnd::Passed;
    const bool byChance = context.subject.isNondeterministic();
    const int more = test.needsJUnit || byChance ? runsToCatchChance : run.usedHashOrder ? mixedOrders : 0;
    for (int index = 0; index < more; ++index) {
        const int order = index + (test.needsJUnit ? 1 : 2);
        run = runOnClass(test.needsJUnit || byChance ? runTest : callTest, order);
        if (run.end == RunEnd::Passed)
            continue;
        // Repeat it under JUnit, which reports the failing methods' names.
        const Run named = byChance ? run : runOnClass(runTest, order);
        const bool repeats = named.end != RunEnd::Passed;
        return FlakyRun{repeats ? named : run,
                        repeats && !byChance && run.usedHashOrder && runOnClass(runTest, 0).end == RunEnd::Passed};
    }
    test.budget = Budget::onMutant(run);
    return std::nullopt;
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
    const int line = run.line > 0 ? run.line : test.lines().lineAt(anyTestAnnotations(test).front()->range.start);
    Range range = test.lines().rangeOf(line);
    while (range.length() > 1 && test.source().at(range.start).isSpace())
        ++range.start;
    const QString what = whatHappened(run);
    QString message = headline + '\n' + atLine(line, what);
    if (!run.output.isEmpty())
        message += '\n' + Tr::tr("It printed:") + '\n' + run.output.trimmed();
    return {reason, message, {{line, range, what}}};
}

} // namespace duel
