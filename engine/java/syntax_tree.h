#pragma once

#include "engine/base/enum_names.h"
#include "engine/java/source_text.h"

#include <QJsonObject>

#include <span>
#include <vector>

namespace duel {

/// javac's interfaces of `com.sun.source.tree`, without the "Tree".
enum class Kind {
    Other,
    CompilationUnit,
    Package,
    Import,
    Class,
    Method,
    Variable,
    TypeParameter,
    Annotation,
    Block,
    EmptyStatement,
    ExpressionStatement,
    If,
    Switch,
    Case,
    WhileLoop,
    DoWhileLoop,
    ForLoop,
    EnhancedForLoop,
    LabeledStatement,
    Break,
    Continue,
    Yield,
    Return,
    Throw,
    Try,
    Catch,
    Synchronized,
    Assert,
    Literal,
    Identifier,
    MemberSelect,
    MemberReference,
    MethodInvocation,
    NewClass,
    NewArray,
    ArrayAccess,
    Parenthesized,
    Unary,
    Binary,
    Assignment,
    CompoundAssignment,
    ConditionalExpression,
    SwitchExpression,
    LambdaExpression,
    TypeCast,
    InstanceOf,
    AnyPattern,
    DeconstructionPattern,
    BindingPattern,
    PrimitiveType,
    ArrayType,
    ParameterizedType,
    Wildcard
};

/// The part that a node plays in its parent. `Body` is also the first branch of an `if` and what follows a case's
/// arrow. `Statement` is in a block or after a case's colon. `Header` is the package or an import. The rest are
/// `Operand`s.
enum class Role {
    Operand,
    Header,
    Member,
    Annotation,
    TypeParameter,
    Type,
    Parameter,
    Throws,
    Initializer,
    Statement,
    Condition,
    Body,
    Else,
    Update,
    Case,
    Catch,
    Finally,
    Callee,
    Argument
};

/// javac's `ElementKind`.
enum class SymbolKind {
    Other,
    Package,
    Class,
    Interface,
    Enum,
    Record,
    AnnotationType,
    TypeParameter,
    Field,
    EnumConstant,
    Method,
    Constructor,
    Parameter,
    LocalVariable,
    ExceptionParameter,
    ResourceVariable,
    BindingVariable
};

/// What a name resolves to. Within one tree, a declaration and all its uses share one object.
struct Symbol {
    SymbolKind kind = SymbolKind::Other;
    QString name{};          ///< Simple, but a package's is whole. A constructor's is `<init>`.
    QString owner{};         ///< The binary name (`java.util.Map$Entry`) of the declaring type; for a type, its own.
    QString type{};          ///< A method's is as `(int,java.lang.String)void`.
    QString erasure{};       ///< As a node's; a method's is that of its result.
    QStringList modifiers{}; ///< Implied ones too.
    std::optional<QString> constant{}; ///< The value of a constant variable.
    const Symbol* overrides = nullptr; ///< Known for the methods that the tree declares.

    bool isType() const { return kind >= SymbolKind::Class && kind <= SymbolKind::AnnotationType; }
    bool is(const char* modifier) const { return modifiers.contains(QLatin1String(modifier)); }
};

struct Node {
    Kind kind = Kind::Other;
    Role role = Role::Operand;
    Range range{};
    /// A name, a literal's value, a case's `default`, or an operator: `+`, `+=` and, for unary ones, `-x` or `x++`.
    QString label{};
    QString modifiers{};            ///< Of a declaration, as written.
    QString type{};                 ///< As javac spells it: `int`, `java.util.List<java.lang.String>`.
    QString erasure{};              ///< Only of a type variable or an array of them. Several bounds read `A&B`.
    const Symbol* symbol = nullptr; ///< What it declares or names; for a call or a `new`, what is called.
    const Node* parent = nullptr;
    std::vector<const Node*> children{};
    int size = 1;         ///< How many nodes the subtree has.
    std::size_t hash = 0; ///< Equal for subtrees that differ only in layout, comments and brackets.

    /// The first child with the role, or null.
    const Node* child(Role wanted) const;
    std::vector<const Node*> childrenWith(Role wanted) const;
    /// This node and all below it, parents first.
    std::span<const Node> subtree() const { return {this, static_cast<std::size_t>(size)}; }
    /// The nearest node above of a kind, or null.
    const Node* enclosing(Kind wanted) const;
    /// The expression inside any brackets.
    const Node& unbracketed() const { return kind == Kind::Parenthesized ? children.front()->unbracketed() : *this; }

    bool isLoop() const { return kind >= Kind::WhileLoop && kind <= Kind::EnhancedForLoop; }
    bool isPattern() const { return kind >= Kind::AnyPattern && kind <= Kind::BindingPattern; }
    /// What follows `when` in a case.
    bool isGuard() const { return role == Role::Condition && parent->kind == Kind::Case; }
    bool isField() const { return kind == Kind::Variable && role == Role::Member; }
    /// A statement in a sequence, or the body of another one. A body's own braces and the parts of a `for` are none.
    bool isStatement() const;
    /// The statements of a block or a case; any other body is its own only statement.
    std::vector<const Node*> statements() const;
};

struct Unwrapping {
    Range outer{};
    Range inner{};
};

/// javac's typed syntax tree of one file. It holds what the source says, and nothing that javac implies.
/// Variables declared together, as in `int a, b;`, each start where the declaration starts.
class SyntaxTree {
public:
    /// Reads a tree of docs/worker-protocol.md. Throws `JsonError`.
    SyntaxTree(QString source, const QJsonObject& json);
    /// The tree of what is left when each `outer` node is replaced by the nodes in `inner`, which take its role. Types
    /// and symbols stay as they were.
    SyntaxTree(const SyntaxTree& wrapped, const std::vector<Unwrapping>& unwrappings);
    Q_DISABLE_COPY_MOVE(SyntaxTree)

    const QString& source() const { return source_; }
    const LineMap& lines() const { return lines_; }
    const Node& root() const { return nodes_.front(); }
    /// Parents first.
    const std::vector<Node>& nodes() const { return nodes_; }
    std::vector<const Node*> types() const { return root().childrenWith(Role::Member); }
    QString package() const;
    QStringView text(const Node& node) const {
        return QStringView(source_).sliced(node.range.start, node.range.length());
    }

private:
    /// Fills in each node's children, size and hash.
    void linkNodes();

    QString source_;
    LineMap lines_;
    std::vector<Symbol> symbols_;
    std::vector<Node> nodes_;
};

} // namespace duel
