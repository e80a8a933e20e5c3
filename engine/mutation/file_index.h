#pragma once

#include "engine/game/option_limits.h"
#include "engine/java/syntax_tree.h"
#include "engine/java/tokens.h"

#include <map>
#include <set>

namespace duel {

/// Indexes of one file's tokens, declarations and uses, so that operators need not search the whole tree at each node.
class FileIndex {
public:
    /// The tree must outlive this.
    explicit FileIndex(const SyntaxTree& tree, int javaLevel = oldestJava);

    /// The version of Java whose library the file is compiled against.
    int javaLevel() const { return javaLevel_; }

    const SyntaxTree& tree() const { return tree_; }
    QString text(Range range) const { return textAt(tree_.source(), range).toString(); }
    QString text(const Node& node) const { return text(node.range); }
    /// The tokens that start in the range, including comments.
    std::span<const Token> tokensIn(Range range) const;
    /// The first token at or after the offset that is no comment. There must be one.
    Range tokenFrom(int offset) const;

    /// Null for a variable or method of another file.
    const Node* declarationOf(const Symbol* symbol) const;
    std::span<const Node* const> usesOf(const Symbol* symbol) const;
    /// Whether a variable is written anywhere but in its declaration.
    bool isWrittenLater(const Symbol* variable) const { return written_.contains(variable); }
    /// The fields or methods of a class, or the local variables of a member, that have the given type; in source order.
    std::span<const Node* const> declaredIn(const Node& owner, const QString& type) const;
    bool hasLocalNamed(const Node& member, const QString& name) const { return localNames_.contains({&member, name}); }
    /// The simple name of a type such as `java.util.List` if the file imports it, or else the whole name.
    QString spellingOf(const QString& type) const;

private:
    const SyntaxTree& tree_;
    int javaLevel_;
    std::vector<Token> tokens_;
    std::map<const Symbol*, const Node*> declarations_;
    std::map<const Symbol*, std::vector<const Node*>> uses_;
    std::set<const Symbol*> written_;
    std::map<std::pair<const Node*, QString>, std::vector<const Node*>> byOwnerAndType_;
    std::set<std::pair<const Node*, QString>> localNames_;
    std::set<QString> imports_;
};

} // namespace duel
