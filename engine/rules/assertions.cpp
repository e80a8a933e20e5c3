#include "engine/rules/assertions.h"

#include "engine/rules/call_counts.h"

#include <algorithm>
#include <numeric>

namespace duel {
namespace {

bool isAssertJAssertion(const Node& call) {
    static const QStringList descriptions{"as", "describedAs", "withFailMessage", "overridingErrorMessage"};
    const Symbol& method = *call.symbol;
    if (method.name == "assertThatThrownBy" || method.name == "thenThrownBy")
        return call.parent->kind != Kind::MemberSelect;
    const QString type = method.owner.section('.', -1);
    if (type.contains("Assert") && !type.contains("Assertions"))
        return !method.is("static") && method.kind == SymbolKind::Method && !descriptions.contains(method.name);
    return method.name.startsWith("fail") || method.name == "shouldHaveThrown";
}

bool isAssertion(const Node& node) {
    if (!isCall(node))
        return node.kind == Kind::Assert;
    const QString& owner = node.symbol->owner;
    const QString& name = node.symbol->name;
    if (owner.startsWith("org.assertj."))
        return isAssertJAssertion(node);
    // Only the last call of a Truth chain checks anything. `inOrder` counts with the call before it.
    if (owner.startsWith("com.google.common.truth."))
        return name != "inOrder" && node.symbol->kind == SymbolKind::Method &&
               (node.symbol->type.endsWith(")void") || node.symbol->type.endsWith(".Ordered"));
    if (owner.startsWith("org.mockito."))
        return name.startsWith("verify") || name.startsWith("should");
    if (owner.startsWith("org.junit.") || owner.startsWith("junit.") || owner.startsWith("org.hamcrest."))
        return (name.startsWith("assert") && name != "assertAll") || name.startsWith("fail") ||
               name.startsWith("check");
    return false;
}

} // namespace

int Assertions::count() const {
    return std::accumulate(all.begin(), all.end(), 0,
                           [](int sum, const Assertion& each) { return std::min(maxCount, sum + each.times); });
}

Assertions assertionsIn(const SyntaxTree& test) {
    CallCounts counts(test);
    Assertions assertions;
    for (const Node& node : test.nodes()) {
        const int times = isCall(node) || node.kind == Kind::Assert ? counts.timesRun(node) : 0;
        if (isAssertion(node))
            assertions.all.push_back({&node, times});
    }
    std::ranges::sort(assertions.all, {}, [](const Assertion& each) { return each.node->range.end; });
    assertions.recursion = counts.recursion;
    return assertions;
}

} // namespace duel
