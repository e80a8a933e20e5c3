#include "engine/judge/passing_tests.h"

#include "engine/base/tr.h"
#include "engine/judge/open_constants.h"
#include "engine/judge/runs_on_class.h"

namespace duel {
namespace {

/// Mockito's JUnit 4 runner reports unused stubs as an extra failed test, after the real ones.
bool isUnusedStubOfClass(const UnpassedTest& unpassed) {
    return unpassed.key == "unnecessary Mockito stubbings";
}

/// The first run and, if that passes, the repeated ones. `Run::unpassed` has all that does not count, with the reason.
Run runToFindFailures(const JudgeContext& context, CompiledTest& test, PrivateAccess privateAccess) {
    Run run = runProbed(context, test);
    if (std::ranges::any_of(run.unpassed, isUnusedStubOfClass)) {
        test.code.allowsUnusedStubs = true;
        run = runProbed(context, test);
    }
    const std::optional<FlakyRun> flaky = run.end == RunEnd::Passed ? runAgain(context, test) : std::nullopt;
    if (flaky) {
        run.end = flaky->run.end;
        run.unpassed = flaky->run.unpassed;
        run.message = flaky->advice() + '\n' + flaky->run.message;
    }
    for (UnpassedTest& each : run.unpassed) {
        if (&each == &run.unpassed.back() && run.end != RunEnd::Failed && !each.skipped)
            each.message = whatHappened(run);
        else
            each.message.prepend((flaky ? flaky->advice() : Tr::tr("It fails on the class:")) + '\n');
    }
    const auto ruleOn = [&](const QStringList& opened) {
        return privateAccessAmong(opened, run, context.subject.target());
    };
    if (const auto rule = privateAccess == PrivateAccess::LeftOut ? ruleOn(run.opened) : std::nullopt) {
        for (const FinishedTest& each : run.finished)
            if (const auto broken = ruleOn(each.opened))
                run.unpassed.push_back({test.code.name, each.name, each.key, each.key, {}, false, *broken});
        run.end = RunEnd::Failed;
        run.message = *rule;
    }
    return run;
}

/// The method that JUnit names or, for a skipped class, each of its methods.
bool isNamedBy(const UnpassedTest& unpassed, const Node& method) {
    return method.symbol->owner == unpassed.owner && (unpassed.method.isEmpty() || method.label == unpassed.method);
}

std::optional<Rejection> checkGivenShape(const SyntaxTree& tree, const TestTarget& target) {
    const std::vector<const Node*> annotations = anyTestAnnotations(tree);
    if (annotations.empty())
        return Rejection{Reason::Rule,
                         Tr::tr("JUnit finds no test to run in this file. Mark a void method with @Test.")};
    Breaches breaches(tree.lines());
    for (const Node* other : annotations)
        if (&outermostType(*other) != &outermostType(*annotations[0]) ||
            frameworkOf(other->type) != frameworkOf(annotations[0]->type))
            breaches.add(
                Purpose::ReadableTest, other->range,
                Tr::tr("An exercise's test is one class, with one version of JUnit. Move this to a file of its own."));
    return breaches.empty() ? checkTestNames(tree, target) : breaches.rejection();
}

} // namespace

PassingTests keepPassingTests(const JudgeContext& context, CompiledTest& test, PrivateAccess privateAccess) {
    // A test that never ends uses up a run, and so does one that passes only after another that is left out.
    constexpr int mostRuns = 100;
    constexpr int mostRunsForAMethod = 5;
    PassingTests passing;
    std::map<QString, std::set<int>> failedRuns; ///< By the key of the method.
    for (int number = 1;; ++number) {
        const Run run = runToFindFailures(context, test, privateAccess);
        for (const FinishedTest& each : run.finished)
            passing.ran << each.name;
        if (run.end == RunEnd::Passed || run.end == RunEnd::NoTest) {
            passing.count = run.tests;
            return passing;
        }
        const QSet<QString> before(test.code.leftOut.begin(), test.code.leftOut.end());
        for (UnpassedTest each : run.unpassed) {
            failedRuns[each.methodKey].insert(number);
            if (failedRuns[each.methodKey].size() == mostRunsForAMethod)
                std::tie(each.key, each.caseName) = std::pair(each.methodKey, QString());
            if (!before.contains(each.key)) {
                test.code.leftOut << each.key;
                passing.leftOut.push_back(std::move(each));
            }
        }
        if (test.code.leftOut.size() == before.size() || number == mostRuns) {
            passing.leftOut.push_back({.owner = test.code.name, .message = whatHappened(run), .line = run.line});
            return passing;
        }
        test.code.leftOut.removeDuplicates();
    }
}

Admitted<CompiledTest> admitGivenTest(const JudgeContext& context, const QString& source) {
    if (const auto rejection = checkTestPackage(source, context.subject.subject().package))
        return *rejection;
    const Compilation compilation = compileTest(context, source);
    if (!compilation.succeeded())
        return rejectionFor(compilation);
    const SyntaxTree& tree = *compilation.tree;
    if (const auto rejection = checkGivenShape(tree, context.subject.target()))
        return *rejection;

    CompiledTest test = describeTest(source, compilation);
    const PassingTests passing = keepPassingTests(context, test, PrivateAccess::Allowed);
    const std::vector<const Node*> annotations = anyTestAnnotations(tree);
    for (const UnpassedTest& each : passing.leftOut) {
        if (each.skipped)
            continue;
        const auto named =
            std::ranges::find_if(annotations, [&](const Node* one) { return isNamedBy(each, *one->parent); });
        const int line = each.line > 0
                             ? each.line
                             : tree.lines().lineAt((named == annotations.end() ? annotations[0] : *named)->range.start);
        return Rejection{Reason::FailsOnOriginal,
                         Tr::tr("A test must pass on the class, and %1 does not.")
                                 .arg(each.method.isEmpty() ? each.owner : each.method) +
                             '\n' + each.message,
                         {{line, {}, each.message}}};
    }
    // A game stores only the source, so that must pass as a whole.
    QString passes = source;
    for (const Node* annotation : annotations)
        if (std::ranges::any_of(passing.leftOut,
                                [&](const UnpassedTest& each) { return isNamedBy(each, *annotation->parent); }))
            blankOut(passes, annotation->parent->range);
    if (passes != source)
        return admitGivenTest(context, passes);
    if (passing.count == 0 || !passing.leftOut.empty())
        return Rejection{Reason::Rule,
                         Tr::tr("JUnit finds no test to run in this file. Mark a void method with @Test.")};
    if (canOpenConstants(compilation, context.subject.program()))
        openConstants(context, {&test});
    return test;
}

} // namespace duel
