#include "engine/rules/assertions.h"

#include <algorithm>
#include <map>
#include <numeric>

namespace duel {
namespace {

constexpr int maxCount = 1'000'000;

bool isCall(const Node& node) {
    return (node.kind == Kind::MethodInvocation || node.kind == Kind::MemberReference || node.kind == Kind::NewClass) &&
           node.symbol;
}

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

/// Counts how often each of the test's own methods is called, from the source alone.
class CallCounts {
public:
    explicit CallCounts(const SyntaxTree& test) {
        for (const Node& node : test.nodes())
            if (isCall(node))
                calls_.emplace(node.symbol, &node);
    }

    int timesRun(const Node& code) {
        const Node* method = code.enclosing(Kind::Method);
        if (!method)
            return 1;
        const auto [known, isNew] = times_.try_emplace(method, counting);
        if (isNew) {
            int times = 0;
            for (auto [call, last] = calls_.equal_range(method->symbol); call != last; ++call)
                times = std::min(maxCount, times + timesRun(*call->second));
            known->second = std::max(1, times);
        } else if (known->second == counting) {
            recursion = &code;
        }
        return known->second;
    }

    const Node* recursion = nullptr;

private:
    static constexpr int counting = 0;

    std::multimap<const Symbol*, const Node*> calls_;
    std::map<const Node*, int> times_;
};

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

int writtenCalls(const SyntaxTree& test, const SyntaxTree& subject) {
    QStringList types;
    for (const Node& node : subject.nodes())
        if (node.kind == Kind::Class && node.symbol)
            types << node.symbol->owner;
    CallCounts counts(test);
    int calls = 0;
    for (const Node& node : test.nodes())
        if (isCall(node) && !node.symbol->is("abstract") && types.contains(node.symbol->owner))
            calls = std::min(maxCount, calls + counts.timesRun(node));
    return calls;
}

} // namespace duel
