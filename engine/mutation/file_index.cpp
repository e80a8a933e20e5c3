#include "engine/mutation/file_index.h"

#include "engine/mutation/shapes.h"

#include <algorithm>

namespace duel {

FileIndex::FileIndex(const SyntaxTree& tree, int javaLevel)
    : tree_(tree), javaLevel_(javaLevel), tokens_(tokenize(tree.source())) {
    for (const Node& node : tree.nodes()) {
        if (node.kind == Kind::Import)
            imports_.insert(text(*node.children.front()));
        if (!node.symbol)
            continue;
        if (node.kind == Kind::Variable || node.kind == Kind::Method) {
            declarations_.emplace(node.symbol, &node);
            const bool member = node.role == Role::Member;
            const Node* owner = member ? node.parent : memberAround(node);
            byOwnerAndType_[{owner, node.symbol->type}].push_back(&node);
            if (!member)
                localNames_.emplace(owner, node.label);
        } else if (isName(node)) {
            uses_[node.symbol].push_back(&node);
            if (isWritten(node))
                written_.insert(node.symbol);
        }
    }
}

std::span<const Token> FileIndex::tokensIn(Range range) const {
    const auto from = [&](int offset) {
        return std::ranges::lower_bound(tokens_, offset, {}, [](const Token& each) { return each.range.start; });
    };
    return {from(range.start), from(range.end)};
}

Range FileIndex::tokenFrom(int offset) const {
    const std::span<const Token> rest = tokensIn({offset, tree_.root().range.end});
    return std::ranges::find_if(rest, [](const Token& each) { return each.kind != TokenKind::Comment; })->range;
}

const Node* FileIndex::declarationOf(const Symbol* symbol) const {
    const auto found = declarations_.find(symbol);
    return found == declarations_.end() ? nullptr : found->second;
}

std::span<const Node* const> FileIndex::usesOf(const Symbol* symbol) const {
    const auto found = uses_.find(symbol);
    return found == uses_.end() ? std::span<const Node* const>() : found->second;
}

std::span<const Node* const> FileIndex::declaredIn(const Node& owner, const QString& type) const {
    const auto found = byOwnerAndType_.find({&owner, type});
    return found == byOwnerAndType_.end() ? std::span<const Node* const>() : found->second;
}

QString FileIndex::spellingOf(const QString& type) const {
    const bool imported = imports_.contains(type) || imports_.contains(type.section('.', 0, -2) + ".*");
    return imported ? type.section('.', -1) : type;
}

} // namespace duel
