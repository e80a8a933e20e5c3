#include "engine/mutation/mutation.h"

#include "engine/base/collections.h"
#include "engine/mutation/constants.h"
#include "engine/mutation/rewriting.h"

#include <algorithm>
#include <set>

namespace duel {
namespace {

/// The tokens of a text without comments, round brackets, braces and semicolons, so that style does not matter.
struct SignificantTokens {
    std::vector<QStringView> words{};
    std::vector<int> starts{};

    explicit SignificantTokens(QStringView text) {
        for (const Token& token : tokenize(text)) {
            const QStringView word = textAt(text, token.range);
            if (token.kind != TokenKind::Comment && !QStringView(u"(){};").contains(word[0])) {
                words.push_back(word);
                starts.push_back(token.range.start);
            }
        }
    }

    int size() const { return static_cast<int>(words.size()); }
    int indexAt(int offset) const {
        return static_cast<int>(std::ranges::lower_bound(starts, offset) - starts.begin());
    }
};

/// The tokens that an edit removes and adds. It is equal for all edits with the same result.
struct WordChange {
    Range removed{};
    QString added{};

    bool empty() const { return removed.length() == 0 && added.isEmpty(); }
    bool operator==(const WordChange&) const = default;
    bool operator<(const WordChange& other) const {
        return removed != other.removed ? removed < other.removed : added < other.added;
    }
};

/// The time depends on the size of the edit, not of the class.
WordChange wordChangeOf(const SignificantTokens& before, const Edit& edit) {
    const SignificantTokens inserted(edit.text);
    const int from = before.indexAt(edit.range.start);
    const int to = before.indexAt(edit.range.end);
    const int growth = inserted.size() - (to - from);
    const auto after = [&](int i) {
        return i < from ? before.words[i] : i < to + growth ? inserted.words[i - from] : before.words[i - growth];
    };
    int start = from;
    while (start < before.size() + std::min(growth, 0) && before.words[start] == after(start))
        ++start;
    const int leastEnd = start + std::max(-growth, 0);
    int end = std::max(to, leastEnd);
    while (end > leastEnd && before.words[end - 1] == after(end - 1 + growth))
        --end;
    WordChange change{{start, end}};
    for (int i = start; i < end + growth; ++i)
        change.added.append(after(i)).append(' ');
    return change;
}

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

const Operator* operatorBehind(const SyntaxTree& tree, const QString& mutantSource) {
    const SignificantTokens gist(tree.source());
    const WordChange wanted = wordChangeOf(gist, {tree.root().range, mutantSource});
    for (const Mutation& mutation : mutationsOf(tree))
        if (wordChangeOf(gist, mutation.edit) == wanted)
            return mutation.op;
    return nullptr;
}

} // namespace duel
