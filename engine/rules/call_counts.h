#pragma once

#include "engine/java/syntax_tree.h"

#include <map>

namespace duel {

/// Counts stop here, so that helpers that call each other cannot make them overflow.
constexpr int maxCount = 1'000'000;

inline bool isCall(const Node& node) {
    return (node.kind == Kind::MethodInvocation || node.kind == Kind::MemberReference || node.kind == Kind::NewClass) &&
           node.symbol;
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

} // namespace duel
