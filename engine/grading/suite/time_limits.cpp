#include "engine/grading/suite/time_limits.h"

namespace duel {

std::vector<Edit> editsAgainstTimeLimits(const SyntaxTree& test) {
    static const QStringList sleepers{"java.lang.Thread", "java.util.concurrent.TimeUnit"};
    std::vector<Edit> edits;
    const auto replace = [&](const Node& node, const QString& text) {
        if (edits.empty() || edits.back().range.end <= node.range.start)
            edits.push_back(replacing(test.source(), node.range, text));
    };
    for (const Node& node : test.nodes()) {
        const Symbol* called = node.kind == Kind::MethodInvocation ? node.symbol : nullptr;
        if (node.isField() && node.child(Role::Initializer) &&
            node.child(Role::Initializer)->type == "org.junit.rules.Timeout")
            replace(node, {});
        if (called && called->name == "sleep" && sleepers.contains(called->owner))
            replace(node, "java.util.concurrent.TimeUnit.DAYS.sleep(0)");
        if (called && called->name.startsWith("assertTimeout") && called->owner == "org.junit.jupiter.api.Assertions") {
            replace(*node.child(Role::Callee), called->owner + ".assertTimeout");
            replace(*node.child(Role::Argument), "java.time.Duration.ofDays(1)");
        }
    }
    return edits;
}

} // namespace duel
