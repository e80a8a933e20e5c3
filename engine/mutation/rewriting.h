#pragma once

#include "engine/mutation/file_index.h"

// Makes edits that keep a file's lines and comments, with the brackets that precedence asks for.

namespace duel {

using Edits = std::vector<Edit>;

/// Java's levels of precedence, loosest first.
enum class Precedence {
    Assignment,
    Conditional,
    Or,
    And,
    BitOr,
    BitXor,
    BitAnd,
    Equality,
    Relation,
    Shift,
    Sum,
    Product,
    Prefix,
    Primary
};

/// The text of an expression, and the nodes of the class that were copied into it.
struct ExpressionText {
    QString text{};
    Precedence binding = Precedence::Primary;
    std::vector<const Node*> copied{};
};

/// An expression of the class, without its outer brackets.
ExpressionText codeAt(const FileIndex& file, const Node& expression);
ExpressionText joined(const ExpressionText& left, const QString& sign, const ExpressionText& right);
ExpressionText negated(const ExpressionText& condition);

/// Replaces an expression. Comments and line ends from the parts that are not copied move after the new code.
Edit replacement(const FileIndex& file, const Node& expression, const ExpressionText& code);
/// Puts a part of an expression in place of the whole.
Edit reduction(const FileIndex& file, const Node& expression, const Node& part);
/// Replaces the operator of a binary expression or compound assignment, adding brackets to keep the grouping.
Edit withSign(const FileIndex& file, const Node& expression, const QString& sign);
/// Changes an identifier, or the name after the last dot.
Edit renaming(const FileIndex& file, const Node& name, const QString& to);
/// Removes a statement, but keeps its comments and line ends. Leaves `{}` where a statement is required.
Edit removal(const FileIndex& file, const Node& statement);

/// Adds a space at each end of the edit where its text would merge with the neighbouring token.
Edit withTokenSpacing(const FileIndex& file, Edit edit);
bool keepsComments(const FileIndex& file, const Edit& edit);

} // namespace duel
