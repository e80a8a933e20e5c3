#include "engine/mutation/mutation.h"

#include "engine/base/collections.h"
#include "engine/mutation/constants.h"
#include "engine/mutation/rewriting.h"
#include "engine/mutation/word_change.h"

#include <algorithm>
#include <set>

namespace duel {
namespace {

/// Whether the node must not be mutated: it is not executable, no test could notice, or javac relies on its value.
bool isOffLimits(const FileIndex& file, const Node& node) {
    if (node.role == Role::Header || node.role == Role::Type || node.role == Role::Throws ||
        node.kind == Kind::Annotation || isCaseLabel(node))
        return true;
    if (node.kind == Kind::Variable)
        return node.label == "serialVersionUID" || decidesCaseLabel(file, node);
    if (node.role == Role::Condition && node.parent->isLoop())
        return isConstant(node);
    const bool annotationDefault = node.role == Role::Initializer && node.parent->kind == Kind::Method;
    return annotationDefault || (node.kind != Kind::Literal && narrowedTo(node));
}

} // namespace

std::vector<Mutation> mutationsOf(const SyntaxTree& tree, const QStringList& operatorIds) {
    return mutationsOf(FileIndex(tree), operatorIds);
}

std::vector<Mutation> mutationsOf(const FileIndex& file, const QStringList& operatorIds) {
    const std::vector<const Operator*> chosen = pointersWhere(operators(), [&](const Operator& op) {
        return operatorIds.isEmpty() || operatorIds.contains(QLatin1String(op.id));
    });
    const SyntaxTree& tree = file.tree();
    const SignificantTokens gist(tree.source());
    std::set<WordChange> seen;
    std::vector<Mutation> found;
    for (std::size_t i = 0; i < tree.nodes().size(); ++i) {
        const Node& node = tree.nodes()[i];
        if (isOffLimits(file, node)) {
            i += node.size - 1;
            continue;
        }
        if (!node.parent)
            continue;
        for (const Operator* op : chosen)
            for (const Edit& rough : op->edits(file, node)) {
                const Edit edit = withTokenSpacing(file, rough);
                const WordChange change = wordChangeOf(gist, edit);
                if (!change.empty() && keepsComments(file, edit) && seen.insert(change).second)
                    found.push_back({op, &node, edit, tree.lines().lineAt(edit.range.start)});
            }
    }
    std::ranges::stable_sort(found, {}, [](const Mutation& each) { return each.edit.range.start; });
    return found;
}

QString mutated(const SyntaxTree& tree, const Mutation& mutation) {
    return edited(tree.source(), {mutation.edit});
}

} // namespace duel
