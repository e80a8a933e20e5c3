#include "engine/judge/compiled_test.h"

#include "engine/base/phrases.h"
#include "engine/base/tr.h"
#include "engine/java/limits.h"
#include "engine/rules/assertions.h"

namespace duel {
namespace {

Compilation compileTest(const Court& court, const QString& source) {
    return compile(court.worker, {{source, SourceRole::Test}}, court.subject.program(), WithTree::Yes, court.stop);
}

const Node& outermostType(const Node& node) {
    return node.parent->parent ? outermostType(*node.parent) : node;
}

Framework frameworkOf(const Node& annotation) {
    return annotation.type == "org.junit.Test" ? Framework::JUnit4 : Framework::JUnit5;
}

CompiledTest describeTest(const QString& source, const Compilation& compilation) {
    const SyntaxTree& tree = *compilation.tree;
    const Node& annotation = *anyTestAnnotations(tree).at(0);
    CompiledTest test{
        .source = source,
        .code = {realNameOf(outermostType(annotation).symbol->owner), frameworkOf(annotation), compilation.classes},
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
    const int line = run.line > 0 ? run.line : test.lines().lineAt(anyTestAnnotations(test).front()->range.start);
    Range range = test.lines().rangeOf(line);
    while (range.length() > 1 && test.source().at(range.start).isSpace())
        ++range.start;
    const QString what = whatHappened(run);
    QString message = headline + '\n' + atLine(line, what);
    if (!run.output.isEmpty())
        message += '\n' + Tr::tr("The class printed:") + '\n' + run.output.trimmed();
    return {reason, message, {{line, range, what}}};
}

/// Takes the test methods that cannot be used out of a file, round by round.
class SuiteSieve {
public:
    SuiteSieve(const Court& court, QString source, const SuiteRules& rules)
        : court_(court), source_(std::move(source)), rules_(rules) {}

    std::variant<CompiledSuite, Rejection> run() {
        for (;; source_ = edited(source_, std::exchange(cuts_, {}))) {
            const Compilation compilation = compileTest(court_, source_);
            if (!compilation.succeeded())
                return checkTestPackage(source_, court_.subject.subject().package).value_or(rejectionFor(compilation));
            if (auto rejection = sift(compilation))
                return *rejection;
            if (cuts_.empty())
                return suite_;
        }
    }

private:
    std::optional<Rejection> sift(const Compilation& compilation) {
        const SyntaxTree& tree = *compilation.tree;
        annotations_ = anyTestAnnotations(tree);
        if (annotations_.empty())
            return nothingLeft();
        if (auto rejection = checkTestNames(tree, court_.subject.target()))
            return rejection;
        for (const Problem& problem : rules_ ? rules_(tree) : std::vector<Problem>())
            if (!drop([&](const Node& method) { return method.range.contains(problem.range); }, tree, problem, false))
                return Rejection{Reason::Rule, atLine(problem.line, problem.message), {problem}};
        if (cuts_.empty())
            dropWhatWouldNotRun(tree);
        if (!cuts_.empty())
            return std::nullopt;

        suite_.test = describeTest(tree.source(), compilation);
        Run run = runProbed(court_, suite_.test);
        if (run.end == RunEnd::Passed)
            run = runPlain(court_, suite_.test);
        suite_.tests = run.tests;
        for (const UnpassedTest& each : run.unpassed) {
            const bool wasStopped = &each == &run.unpassed.back() && run.end != RunEnd::Failed && !each.skipped;
            const auto isIt = [&](const Node& method) {
                return method.symbol->owner == each.owner &&
                       (each.method.isEmpty() ? each.skipped : method.label == each.method);
            };
            drop(isIt, tree, {each.line, {}, wasStopped ? whatHappened(run) : each.message}, each.skipped);
        }
        if (run.end == RunEnd::Passed || !cuts_.empty())
            return std::nullopt;
        if (run.end == RunEnd::NoTest || run.end == RunEnd::Skipped)
            return nothingLeft();
        return failureOf(run, tree, Reason::FailsOnOriginal,
                         Tr::tr("A test must pass on the class, and this one fails."));
    }

    void dropWhatWouldNotRun(const SyntaxTree& tree) {
        const Node& first = *annotations_.front();
        for (const Node* other : annotations_)
            if (&outermostType(*other) != &outermostType(first) || frameworkOf(*other) != frameworkOf(first))
                drop(
                    [&](const Node& method) { return &method == other->parent; }, tree,
                    {.message = Tr::tr(
                         "Only the first test class of a file is run, with one version of JUnit. Move this to a file of its own.")},
                    false);
    }

    bool drop(const std::function<bool(const Node&)>& isIt, const SyntaxTree& tree, Problem problem, bool skipped) {
        bool found = false;
        for (const Node* annotation : annotations_) {
            const Node& method = *annotation->parent;
            if (!isIt(method))
                continue;
            found = true;
            const auto overlaps = [&](const Edit& cut) {
                return cut.range.start < method.range.end && method.range.start < cut.range.end;
            };
            if (std::ranges::any_of(cuts_, overlaps))
                continue;
            cuts_.push_back({method.range, QString(tree.text(method).count('\n'), '\n')});
            if (problem.line == 0)
                problem.line = tree.lines().lineAt(annotation->range.start);
            suite_.dropped.push_back({method.label, problem, skipped});
        }
        return found;
    }

    Rejection nothingLeft() const {
        Rejection rejection{Reason::FailsOnOriginal, Tr::tr("No test of this file passes on the class.")};
        for (const DroppedMethod& method : suite_.dropped) {
            if (!method.skipped) {
                rejection.problems.push_back(method.problem);
                rejection.message += '\n' + atLine(method.problem.line, method.problem.message);
            }
        }
        if (!rejection.problems.empty())
            return rejection;
        return {Reason::Rule, Tr::tr("JUnit finds no test to run in this file. Mark a void method with @Test.")};
    }

    const Court& court_;
    QString source_;
    const SuiteRules& rules_;
    std::vector<const Node*> annotations_;
    std::vector<Edit> cuts_;
    CompiledSuite suite_;
};

} // namespace

std::variant<CompiledSuite, Rejection> admitSuite(const Court& court, const QString& source, const SuiteRules& rules) {
    return SuiteSieve(court, source, rules).run();
}

std::variant<CompiledTest, Rejection> admitGivenTest(const Court& court, const QString& source) {
    if (const auto rejection = checkTestPackage(source, court.subject.subject().package))
        return *rejection;
    const auto admitted = admitSuite(court, source);
    const auto* suite = std::get_if<CompiledSuite>(&admitted);
    if (!suite)
        return std::get<Rejection>(admitted);
    const auto failing = std::ranges::find(suite->dropped, false, &DroppedMethod::skipped);
    if (failing == suite->dropped.end())
        return suite->test;
    return Rejection{Reason::FailsOnOriginal,
                     Tr::tr("A test must pass on the class, and %1 does not.").arg(failing->name) + '\n' +
                         failing->problem.message,
                     {failing->problem}};
}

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

void restoreTests(const Court& court, const QStringList& sources,
                  const std::function<void(std::size_t, CompiledTest)>& take) {
    std::vector<Source> tests;
    for (const QString& source : sources)
        tests.push_back({source, SourceRole::Test});
    const auto restore = [&](std::size_t index, const Compilation& compilation) {
        if (!compilation.succeeded())
            throw EngineError(
                Tr::tr("A test of this game does not compile with the JDK and libraries that are installed now."));
        CompiledTest test = describeTest(tests[index].text, compilation);
        if (runProbed(court, test).end == RunEnd::Passed)
            runPlain(court, test);
        take(index, std::move(test));
    };
    compileEach(court.worker, tests, court.subject.program(), WithTree::Yes, court.stop, restore);
}

} // namespace duel
