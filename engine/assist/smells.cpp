#include "engine/assist/smells.h"

#include "engine/assist/lookup.h"
#include "engine/base/tr.h"
#include "engine/java/code_tokens.h"
#include "engine/mutation/shapes.h"
#include "engine/rules/assertions.h"
#include "engine/rules/breaches.h"
#include "engine/rules/fair_play.h"
#include "engine/rules/test_rules.h"

namespace duel {
namespace {

/// Whether no mutant can change the expression's value. A mutant can change the class's own constants.
bool isFixedValue(const Node& value) {
    return std::ranges::all_of(value.subtree(), [](const Node& node) {
        return node.kind != Kind::LambdaExpression &&
               (!node.symbol || (node.symbol->owner.startsWith("java.") && node.symbol->kind != SymbolKind::Method));
    });
}

/// The values that an assertion checks. For AssertJ, this includes the earlier calls of the chain.
std::vector<const Node*> valuesOf(const Node& assertion) {
    if (assertion.kind == Kind::Assert)
        return {assertion.children.front()};
    std::vector<const Node*> values;
    for (const Node* link = &assertion;
         link && link->kind == Kind::MethodInvocation && link->symbol && isLibraryType(link->symbol->owner);) {
        const std::vector<const Node*> arguments = link->childrenWith(Role::Argument);
        values.insert(values.begin(), arguments.begin(), arguments.end());
        const Node* callee = link->child(Role::Callee);
        link = callee->kind == Kind::MemberSelect ? callee->children.front() : nullptr;
        // If the chain starts from the test's own variable or method, that is a checked value too.
        if (link && link->symbol && !link->symbol->isType() && !isLibraryType(link->symbol->owner))
            values.insert(values.begin(), link);
    }
    return values;
}

bool swallowsFailures(const Node& handler) {
    static const QStringList failures{"java.lang.Throwable", "java.lang.Error", "java.lang.AssertionError"};
    const Node* body = handler.children.back();
    return failures.contains(handler.children.front()->type) && body->children.empty();
}

/// Whether both are surely the same value. Two objects made alike are not: comparing them tests `equals` or identity.
bool isSameValue(const Node& one, const Node& other) {
    return one.hash == other.hash &&
           (one.kind == Kind::Identifier || isPrimitive(one.type) || one.type == "java.lang.String");
}

std::optional<QString> whyItCannotFail(const Node& assertion) {
    static const QStringList comparisons{"assertEquals", "assertSame", "assertArrayEquals", "isEqualTo", "isSameAs"};
    for (const Node* inner = &assertion; inner->parent; inner = inner->parent)
        if (inner->parent->kind == Kind::Try && inner->role == Role::Body &&
            std::ranges::any_of(inner->parent->childrenWith(Role::Catch),
                                [](const Node* handler) { return swallowsFailures(*handler); }))
            return Tr::tr("This assertion cannot fail, because the catch below swallows its failure. Catch only the "
                          "exception that you expect, or use assertThrows.");
    const QString name = assertion.symbol ? assertion.symbol->name : QString();
    const std::vector<const Node*> values = valuesOf(assertion);
    if (values.empty() || name.startsWith("fail"))
        return std::nullopt;
    // In a `try`, assertTrue(false) is a common way to write fail().
    if (!assertion.enclosing(Kind::Try) &&
        std::ranges::all_of(values, [](const Node* value) { return isFixedValue(*value); }))
        return Tr::tr("This assertion looks only at fixed values, so no bug can change its result. Assert something "
                      "that the class returns.");
    if (comparisons.contains(name) && values.size() > 1 && isSameValue(*values[0], *values[1]))
        return Tr::tr("Both sides of this assertion are the same, so a bug would change both alike. Write out the "
                      "value that you expect.");
    const Node& value = values.front()->unbracketed();
    if ((name == "assertNotNull" || name == "isNotNull") && (value.kind == Kind::NewClass || isPrimitive(value.type)))
        return Tr::tr("This value can never be null, so the assertion cannot fail. Assert what the value is.");
    return std::nullopt;
}

/// The tokens of the test class's body, without the name of its test method.
QStringList bodyTokensOf(const QString& source) {
    const CodeTokens tokens(source);
    QStringList essence;
    for (int index = 0; index < tokens.count(); ++index)
        if (essence.isEmpty() ? tokens[index] == u"{" : tokens[index - 1] != u"void")
            essence << tokens[index].toString();
    return essence;
}

bool usesClass(const SyntaxTree& test) {
    // A type from neither the test nor a library is the class, or a helper that may call the class.
    QStringList own;
    for (const Node* type : test.types())
        own << type->symbol->owner;
    return std::ranges::any_of(test.nodes(), [&](const Node& node) {
        return usesSymbol(node) && node.symbol->kind != SymbolKind::Package &&
               !own.contains(node.symbol->owner.section('$', 0, 0)) && !isLibraryType(node.symbol->owner);
    });
}

} // namespace

std::vector<Problem> smellsOf(const SyntaxTree& test, const std::vector<Test>& earlier) {
    const std::vector<const Node*> annotations = testAnnotations(test);
    const Node* body = annotations.empty() ? nullptr : annotations.front()->parent->child(Role::Body);
    if (!body || body->children.empty())
        return {};
    const Node& annotation = *annotations.front();
    std::vector<Problem> smells;
    const auto note = [&](Range range, const QString& message) {
        smells.push_back({test.lines().lineAt(range.start), range, message});
    };

    const Assertions assertions = assertionsIn(test);
    for (const Assertion& assertion : assertions.all)
        if (const auto why = whyItCannotFail(*assertion.node))
            note(nameRange(*assertion.node), *why);
    if (assertions.all.empty() && !test.text(annotation).contains(u"expected"))
        note(annotation.range, Tr::tr("This test has no assertion yet, so it finds only bugs that make the class "
                                      "throw. Assert what you expect."));
    else if (smells.empty() && !usesClass(test))
        note(annotation.range, Tr::tr("This test does not use the class yet, so it cannot find a bug in it."));

    const QStringList essence = bodyTokensOf(test.source());
    const auto same =
        std::ranges::find_if(earlier, [&](const Test& each) { return bodyTokensOf(each.source) == essence; });
    if (same != earlier.end())
        note(annotation.range,
             Tr::tr("This is the same as test %1, so it adds nothing. Try other values.").arg(number(same->id)));
    return smells;
}

bool addsLittle(const Lines& reached, const GameRecord& view) {
    const QStringList source = view.subject.source.split('\n');
    // A test can kill a changed constant without reaching its line.
    const auto mayBeConstant = [&](int line) { return source.value(line - 1).contains("final "); };
    for (const Mutant& mutant : view.mutants)
        if (mutant.isLive() && std::ranges::any_of(mutant.lines, mayBeConstant))
            return false;
    return std::ranges::all_of(reached, [&](int line) {
        const auto has = [line](const auto& each) { return std::ranges::binary_search(each.lines, line); };
        return std::ranges::any_of(view.tests, has) &&
               std::ranges::none_of(view.mutants, [&](const Mutant& mutant) { return mutant.isLive() && has(mutant); });
    });
}

} // namespace duel
