#include "engine/packs/authoring/without_assertions.h"

#include "engine/base/collections.h"
#include "engine/judge/passing_tests.h"
#include "engine/judge/runs_on_class.h"
#include "engine/referee/search/search.h"

namespace duel {
namespace {

/// The test with a handler for `AssertionError` around each test method's body and each call statement, so that the
/// calls after a failed assertion are still made. Nothing if an annotation of JUnit 4 does the asserting.
std::optional<QString> ignoringAssertions(const SyntaxTree& test) {
    // A failure with a cause comes from `assertDoesNotThrow` or `assertThrows`, whose call alone would have thrown.
    const QString handler = " } catch (AssertionError e$) { if (e$.getCause() != null) throw e$; } }";
    std::vector<Edit> edits;
    for (const Node& node : test.nodes()) {
        if (node.kind == Kind::Annotation && test.text(node).contains(u"expected"))
            return std::nullopt;
        const bool isTestBody = node.role == Role::Body && node.parent->kind == Kind::Method &&
                                node.parent->child(Role::Annotation) && node.parent->symbol->type.endsWith(")void");
        const bool isCall = node.kind == Kind::ExpressionStatement && node.role == Role::Statement &&
                            node.children.front()->kind == Kind::MethodInvocation &&
                            node.children.front()->symbol->kind == SymbolKind::Method;
        if (isTestBody || isCall) {
            edits.push_back({{node.range.start, node.range.start}, "{ try { "});
            edits.push_back({{node.range.end, node.range.end}, handler});
        }
    }
    return edited(test.source(), edits);
}

} // namespace

QStringList killedWithoutAssertions(const MarkingScheme& scheme, const JudgeContext& context) {
    const Exercise& exercise = scheme.compiled().exercise();
    auto live = transformed(scheme.mutants(), [](const CountedMutant& each) { return &each.code; });
    const auto isLive = [&](const CountedMutant& mutant) { return std::ranges::count(live, &mutant.code) > 0; };
    std::set<QString> tried;
    const auto run = [&](const QString& source) {
        if (live.empty() || !tried.insert(source).second)
            return;
        const Compilation compilation = compileTest(context, source);
        const auto harmless = compilation.succeeded() ? ignoringAssertions(*compilation.tree) : std::nullopt;
        if (!harmless)
            return;
        if (const auto test = admitGivenTest(context, *harmless)) {
            const auto outcomes = outcomeByMutant(context, live, *test);
            std::erase_if(live, [&](const CompiledMutant* mutant) { return kills(outcomes.at(mutant)); });
        }
    };

    for (const JavaFile& solution : exercise.teacher.solutions)
        run(solution.source);
    const SearchOptions search{.effort = fullEffort / 16, .limits = withFixed({}, exercise.options).testLimits};
    for (const CountedMutant& mutant : scheme.mutants())
        if (isLive(mutant))
            if (const std::optional<FoundTest> found = findKillingTest(context, mutant.code, search).found)
                run(found->test.source);

    QStringList names;
    for (const CountedMutant& mutant : scheme.mutants())
        if (!isLive(mutant))
            names << mutant.name;
    return names;
}

} // namespace duel
