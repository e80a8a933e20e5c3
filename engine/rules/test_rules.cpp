#include "engine/rules/test_rules.h"

#include "engine/base/collections.h"
#include "engine/base/tr.h"
#include "engine/game/wording.h"
#include "engine/java/tokens.h"
#include "engine/rules/assertions.h"
#include "engine/rules/class_uses.h"
#include "engine/rules/constructs.h"
#include "engine/rules/fair_play.h"

#include <algorithm>

namespace duel {
namespace {

bool isPartOf(const QString& type, const TestTarget& target) {
    return type == target.name || type.startsWith(target.name + '$');
}

QString simpleNameOf(const QString& type) {
    return type.section('.', -1).replace('$', '.');
}

QString spyRule() {
    return Tr::tr("A test may not override, mock or spy on the class's concrete methods. Use a real object of the "
                  "class, and mock only what you pass to it.");
}

/// Whether the annotation makes JUnit skip, repeat, nest or generate tests.
bool changesHowTestsRun(const Node& annotation) {
    static const QStringList names{"org.junit.Ignore",
                                   "org.junit.jupiter.api.Disabled",
                                   "org.junit.jupiter.api.RepeatedTest",
                                   "org.junit.jupiter.api.TestFactory",
                                   "org.junit.jupiter.api.TestTemplate",
                                   "org.junit.jupiter.api.Nested",
                                   "org.junit.jupiter.api.ClassTemplate",
                                   "org.junit.jupiter.params.ParameterizedClass",
                                   "org.junit.jupiter.params.ParameterizedTest"};
    if (annotation.type == "org.junit.runner.RunWith")
        return std::ranges::none_of(annotation.subtree(),
                                    [](const Node& each) { return each.type.startsWith("org.mockito."); });
    return names.contains(annotation.type) || annotation.type.startsWith("org.junit.jupiter.api.condition.");
}

void checkNames(const SyntaxTree& test, const TestTarget& target, Breaches& breaches) {
    for (const Node* type : test.types())
        if (std::ranges::find(target.program, type->symbol->owner, &ClassFile::name) != target.program.end())
            breaches.add(Purpose::RealClass, type->range,
                         Tr::tr("A test class may not take the place of the class or of a helper (%1). "
                                "Give it another name.")
                             .arg(type->label));
}

void checkShape(const SyntaxTree& test, const TestTarget& target, Breaches& breaches) {
    for (const Node& node : test.nodes())
        if (node.kind == Kind::Annotation && changesHowTestsRun(node))
            breaches.add(Purpose::ReadableTest, node.range,
                         Tr::tr("A test may not be disabled, skipped, parameterized, repeated, nested or "
                                "dynamic. Use a plain @Test."));
    const std::vector<const Node*> types = test.types();
    const std::vector<const Node*> tests = testAnnotations(test);
    const QString rule = Tr::tr("A test is one class with one test method. %1");
    if (types.size() > 1)
        breaches.add(Purpose::ReadableTest, types[1]->range,
                     rule.arg(Tr::tr("Move other types inside the test class.")));
    if (tests.size() > 1)
        breaches.add(Purpose::OneCase, tests[1]->range,
                     rule.arg(Tr::tr("Keep one, and submit the other as your next test.")));
    else if (tests.empty() && breaches.empty())
        breaches.add(Purpose::ReadableTest, types.empty() ? Range{} : types[0]->range,
                     rule.arg(Tr::tr("Mark the method with JUnit's @Test.")));
    else if (!tests.empty() &&
             (tests[0]->parent->kind != Kind::Method || tests[0]->parent->parent->parent != &test.root()))
        breaches.add(Purpose::ReadableTest, tests[0]->range,
                     rule.arg(Tr::tr("Put the method directly in the test class.")));
    checkNames(test, target, breaches);
}

void checkStraightLine(const SyntaxTree& test, Breaches& breaches) {
    for (const Node& node : test.nodes())
        if (node.isLoop() || isIf(node) || isSwitch(node) || isConditional(node) || isLogical(node))
            breaches.add(Purpose::OneCase, node.range,
                         Tr::tr("A test has no loops, if, switch, ?:, && or ||. Write out one case, with "
                                "the values that you expect."));
}

void checkAssertions(const SyntaxTree& test, int most, Breaches& breaches) {
    const Assertions assertions = assertionsIn(test);
    if (assertions.recursion)
        breaches.add(Purpose::OneCase, nameRange(*assertions.recursion),
                     Tr::tr("A test has no loops, and a method that calls itself is one. Write out the calls."));
    int count = 0;
    for (const Assertion& assertion : assertions.all) {
        count += assertion.times;
        if (count > most)
            return breaches.add(Purpose::OneCase, nameRange(*assertion.node),
                                Tr::tr("A test has at most %n assertion(s), and this one has %1. Keep the ones that "
                                       "matter, and submit the rest as another test.",
                                       nullptr, most)
                                    .arg(assertions.count()));
    }
}

void checkResults(const SyntaxTree& test, const TestTarget& target, const TestLimits& limits, int callsMade,
                  Breaches& breaches) {
    if (!limits.results || !breaches.empty())
        return;
    if (const int results = checkedResults(test, target.tree, callsMade); results > *limits.results)
        breaches.add(Purpose::OneCase, testAnnotations(test).front()->range,
                     Tr::tr("A test checks at most %1 results of the class, however they are bundled, and this one "
                            "checks %2. Keep the ones that matter, and submit the rest as another test.")
                         .arg(*limits.results)
                         .arg(results));
}

void checkLibraries(const SyntaxTree& test, const std::vector<Library>& allowed, Breaches& breaches) {
    for (const Node& node : test.nodes())
        if (const auto library = usesSymbol(node) ? libraryOf(node.symbol->owner) : std::nullopt;
            library && std::ranges::count(allowed, *library) == 0)
            breaches.add(Purpose::AgreedTools, nameRange(node),
                         Tr::tr("This game does not allow %1. Use JUnit's own assertions, and "
                                "classes that you write in the test.")
                             .arg(libraryName(*library)));
}

void checkOverrides(const SyntaxTree& test, const TestTarget& target, Breaches& breaches) {
    for (const Node& node : test.nodes()) {
        const Symbol* overridden = node.kind == Kind::Method ? node.symbol->overrides : nullptr;
        if (overridden && !overridden->is("abstract") && isPartOf(overridden->owner, target))
            breaches.add(Purpose::RealClass, node.range, spyRule());
    }
}

} // namespace

std::vector<const Node*> testAnnotations(const SyntaxTree& test) {
    return pointersWhere(test.nodes(), [](const Node& node) {
        return node.kind == Kind::Annotation &&
               (node.type == "org.junit.Test" || node.type == "org.junit.jupiter.api.Test");
    });
}

std::optional<Framework> frameworkOf(const QString& annotation) {
    static const QStringList ofJupiter{"org.junit.jupiter.api.Test", "org.junit.jupiter.api.RepeatedTest",
                                       "org.junit.jupiter.api.TestFactory",
                                       "org.junit.jupiter.params.ParameterizedTest"};
    if (annotation == "org.junit.Test")
        return Framework::JUnit4;
    return ofJupiter.contains(annotation) ? std::optional(Framework::JUnit5) : std::nullopt;
}

std::vector<const Node*> anyTestAnnotations(const SyntaxTree& test) {
    return pointersWhere(test.nodes(), [](const Node& node) {
        return node.kind == Kind::Annotation && node.parent->kind == Kind::Method && frameworkOf(node.type);
    });
}

std::optional<Rejection> checkTestNames(const SyntaxTree& test, const TestTarget& target) {
    Breaches breaches(test.lines());
    checkNames(test, target, breaches);
    return breaches.rejection();
}

std::optional<Rejection> checkTestPackage(const QString& source, const QString& package) {
    const PackageLine declared = packageLineOf(source);
    if (declared.name == package)
        return std::nullopt;
    const LineMap lines(source);
    Breaches breaches(lines);
    breaches.addAtLine(
        Purpose::RealClass, lines.lineAt(declared.offset),
        package.isEmpty()
            ? Tr::tr("A test lives in the class's package, and the class has none. Remove the package line.")
            : Tr::tr("A test lives in the class's package. Begin it with: package %1;").arg(package));
    return breaches.rejection();
}

std::optional<Rejection> checkTestRules(const SyntaxTree& test, const TestTarget& target, const TestLimits& limits) {
    Breaches breaches(test.lines());
    checkShape(test, target, breaches);
    if (!breaches.empty())
        return breaches.rejection();
    checkStraightLine(test, breaches);
    checkAssertions(test, limits.assertions, breaches);
    checkLibraries(test, limits.libraries, breaches);
    checkOverrides(test, target, breaches);
    checkFairPlayOfTest(test, target, breaches);
    checkResults(test, target, limits, 0, breaches);
    return breaches.rejection();
}

std::optional<QString> privateAccessAmong(const QStringList& opened, const Run& run, const TestTarget& target) {
    for (const QString& member : opened) {
        const QString type = member.section('#', 0, 0);
        const auto file = std::ranges::find(target.program, type, &ClassFile::name);
        // Allow a spy: Mockito copies the object's fields into it, but does not reveal them.
        const bool isCopied =
            std::ranges::any_of(run.mocks, [&](const MockUse& mock) { return mock.real && mock.type == type; });
        if (file != target.program.end() && file->source == 0 && !isCopied)
            return Tr::tr("Fair play: a test may not have a library reach what is private (%1). Give the class "
                          "its mocks through a constructor or a method, and assert what its methods return.")
                .arg(simpleNameOf(type) + '.' + simpleNameOf(member.section('#', 1)));
    }
    return std::nullopt;
}

std::optional<Rejection> checkTestRun(const SyntaxTree& test, const Run& run, const TestTarget& target,
                                      const TestLimits& limits) {
    Breaches breaches(test.lines());
    const Range method = testAnnotations(test).front()->range;
    for (const MockUse& mock : run.mocks) {
        const Range place = mock.line > 0 ? test.lines().rangeOf(mock.line) : method;
        if ((mock.possible && mock.type == target.name) || (mock.real && isPartOf(mock.type, target)))
            breaches.add(Purpose::RealClass, place, spyRule());
        // Mockito also asks about types that it then does not mock, as for deep stubs.
        else if (!mock.possible && run.message.contains("Cannot mock/spy") && run.message.contains(mock.type + '\n'))
            breaches.add(Purpose::RealClass, place,
                         Tr::tr("A test may not mock an enum, a private or sealed type, or a final class of the "
                                "JDK (%1). Use a real object of it.")
                             .arg(simpleNameOf(mock.type)));
    }
    if (const std::optional<QString> rule = privateAccessAmong(run.opened, run, target))
        breaches.add(Purpose::RealClass, test.types().front()->range, *rule);
    if (run.end == RunEnd::Skipped)
        breaches.add(Purpose::ReadableTest, method,
                     Tr::tr("A test may not be skipped, and an assumption of this one does not hold. Remove it."));
    if (run.end == RunEnd::NoTest)
        breaches.add(Purpose::ReadableTest, method,
                     Tr::tr("A test is one class with one test method, and JUnit finds none to run. Make the "
                            "method void and neither private nor static, in a class that is not abstract."));
    if (run.calls > limits.calls)
        breaches.add(Purpose::OneCase, method,
                     Tr::tr("A test makes at most %n call(s) into the class, and this one makes %1. Pick the "
                            "calls that matter.",
                            nullptr, limits.calls)
                         .arg(run.calls));
    checkResults(test, target, limits, run.calls, breaches);
    return breaches.rejection();
}

} // namespace duel
