#include "engine/rules/breaches.h"

#include "engine/base/phrases.h"

#include <algorithm>

namespace duel {

void Breaches::add(Range range, const QString& message) {
    constexpr std::size_t most = 20;
    const int line = lines_.lineAt(range.start);
    const auto repeats = [&](const Problem& each) { return each.line == line && each.message == message; };
    if (problems_.size() < most && std::ranges::none_of(problems_, repeats))
        problems_.push_back({line, {range.start, std::min(range.end, lines_.rangeOf(line).end)}, message});
}

std::optional<Rejection> Breaches::rejection() const {
    if (empty())
        return std::nullopt;
    Rejection rejection{Reason::Rule, {}, problems_};
    std::ranges::stable_sort(rejection.problems, {}, &Problem::line);
    QStringList messages;
    for (const Problem& problem : rejection.problems)
        messages << atLine(problem.line, problem.message);
    rejection.message = messages.join('\n');
    return rejection;
}

Range nameRange(const Node& node) {
    if (node.kind == Kind::MethodInvocation)
        return nameRange(*node.child(Role::Callee));
    if (node.kind == Kind::MemberSelect || node.kind == Kind::MemberReference)
        return {std::max(node.range.start, node.range.end - static_cast<int>(node.label.size())), node.range.end};
    return node.range;
}

} // namespace duel
