#include "engine/judge/compiled_suite.h"

#include "engine/base/phrases.h"
#include "engine/base/tr.h"
#include "engine/judge/open_constants.h"
#include "engine/judge/runs_on_class.h"

namespace duel {
namespace {

/// Mockito's JUnit 4 runner reports unused stubs as an extra failed test, after the real ones.
bool isUnusedStubOfClass(const UnpassedTest& unpassed) {
    return unpassed.method == "unnecessary Mockito stubbings";
}

/// Removes unusable test methods from a file, and recompiles it, until the rest pass.
class SuiteFilter {
public:
    SuiteFilter(const JudgeContext& context, QString source, const SuiteRules& rules)
        : context_(context), source_(std::move(source)), rules_(rules) {}

    Admitted<CompiledSuite> run() {
        for (;; source_ = edited(source_, std::exchange(cuts_, {}))) {
            const Compilation compilation = compileTest(context_, source_);
            if (!compilation.succeeded())
                return checkTestPackage(source_, context_.subject.subject().package)
                    .value_or(rejectionFor(compilation));
            if (auto rejection = sift(compilation))
                return *rejection;
            if (!cuts_.empty())
                continue;
            if (canOpenConstants(*compilation.tree, context_.subject.program()))
                openConstants(context_, {&suite_.test});
            return suite_;
        }
    }

private:
    std::optional<Rejection> sift(const Compilation& compilation) {
        const SyntaxTree& tree = *compilation.tree;
        annotations_ = anyTestAnnotations(tree);
        if (annotations_.empty())
            return nothingLeft();
        if (auto rejection = checkTestNames(tree, context_.subject.target()))
            return rejection;
        for (const Problem& problem : rules_ ? rules_(tree) : std::vector<Problem>())
            if (!drop([&](const Node& method) { return method.range.contains(problem.range); }, tree, problem, false))
                return Rejection{Reason::Rule, atLine(problem.line, problem.message), {problem}};
        if (cuts_.empty())
            dropWhatWouldNotRun(tree);
        if (!cuts_.empty())
            return std::nullopt;

        suite_.test = describeTest(tree.source(), compilation);
        Run run = runProbed(context_, suite_.test);
        if (std::ranges::any_of(run.unpassed, isUnusedStubOfClass)) {
            suite_.test.code.allowsUnusedStubs = true;
            run = runProbed(context_, suite_.test);
        }
        if (auto rejection = rules_ ? checkPrivateAccess(tree, run, context_.subject.target()) : std::nullopt)
            return rejection;
        suite_.tests = run.tests;
        const std::optional<FlakyRun> flaky =
            run.end == RunEnd::Passed ? runAgain(context_, suite_.test) : std::nullopt;
        if (flaky)
            run = flaky->run;
        for (const UnpassedTest& each : run.unpassed) {
            const bool wasStopped = &each == &run.unpassed.back() && run.end != RunEnd::Failed && !each.skipped;
            const auto isIt = [&](const Node& method) {
                return method.symbol->owner == each.owner &&
                       (each.method.isEmpty() ? each.skipped : method.label == each.method);
            };
            const QString what = wasStopped ? whatHappened(run) : each.message;
            drop(isIt, tree, {each.line, {}, flaky ? flaky->advice() + '\n' + what : what}, each.skipped);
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

    const JudgeContext& context_;
    QString source_;
    const SuiteRules& rules_;
    std::vector<const Node*> annotations_;
    std::vector<Edit> cuts_;
    CompiledSuite suite_;
};

} // namespace

Admitted<CompiledSuite> admitSuite(const JudgeContext& context, const QString& source, const SuiteRules& rules) {
    return SuiteFilter(context, source, rules).run();
}

Admitted<CompiledTest> admitGivenTest(const JudgeContext& context, const QString& source) {
    if (const auto rejection = checkTestPackage(source, context.subject.subject().package))
        return *rejection;
    const auto suite = admitSuite(context, source);
    if (!suite)
        return suite.rejection();
    const auto failing = std::ranges::find(suite->dropped, false, &DroppedMethod::skipped);
    if (failing == suite->dropped.end())
        return suite->test;
    return Rejection{Reason::FailsOnOriginal,
                     Tr::tr("A test must pass on the class, and %1 does not.").arg(failing->name) + '\n' +
                         failing->problem.message,
                     {failing->problem}};
}

} // namespace duel
