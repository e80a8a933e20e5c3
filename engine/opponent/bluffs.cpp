#include "engine/opponent/bluffs.h"

namespace duel {

std::vector<Mutation> respelledLimits(const SyntaxTree& tree) {
    static const std::map<QString, std::pair<QString, int>> respellings{
        {"<", {"<=", -1}}, {"<=", {"<", 1}}, {">", {">=", 1}}, {">=", {">", -1}}};
    std::vector<Mutation> found;
    for (const Node& node : tree.nodes()) {
        if (node.kind != Kind::Binary || !respellings.contains(node.label))
            continue;
        const Node& limit = *node.children.back();
        if (limit.kind != Kind::Literal || limit.type != "int")
            continue;
        const auto& [op, shift] = respellings.at(node.label);
        const Range rest{node.children.front()->range.end, limit.range.end};
        found.push_back({nullptr,
                         &node,
                         {rest, QString(" %1 %2").arg(op).arg(limit.label.toLongLong() + shift)},
                         tree.lines().lineAt(rest.start)});
    }
    return found;
}

} // namespace duel
