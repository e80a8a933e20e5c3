#include "engine/mutation/file_index.h"
#include "engine/mutation/mutation.h"
#include "engine/mutation/shapes.h"

#include <QRegularExpression>

namespace duel {
namespace {

bool callsLogger(const Node& node) {
    static const QRegularExpression owner(
        R"(^(java\.util\.logging\.Logger|java\.lang\.System\$Logger|org\.slf4j\.(Logger|spi\.LoggingEventBuilder))"
        R"(|org\.apache\.log4j\.(Logger|Category)|org\.apache\.logging\.log4j\.(Logger|LogBuilder))"
        R"(|org\.apache\.commons\.logging\.Log|com\.google\.common\.flogger\..*|org\.jboss\.logging\.(Basic)?Logger)$)");
    return (node.kind == Kind::MethodInvocation || node.kind == Kind::MemberReference) && node.symbol &&
           node.symbol->owner.contains(owner);
}

/// Unlike a call that configures a logger, such as `setLevel`.
bool writesToLog(const Node& node) {
    static const QRegularExpression name(
        "^(log(p|rb|Varargs|Message)?|trace(Entry|Exit)?|debug|info|warn(ing)?|error|fatal|severe|config|fine(r|st)?"
        "|entering|exiting|entry|exit|throwing|catching|print)[fv]?$");
    return callsLogger(node) && node.symbol->name.contains(name);
}

/// The steps of a fluent call, such as `atInfo().withCause(e)`.
bool preparesLogEntry(const Node& call) {
    return callsLogger(call) && (call.symbol->name.startsWith("at") || call.symbol->owner.endsWith("Builder") ||
                                 call.symbol->owner.contains("flogger"));
}

/// Judges a method of another file by its class and its name.
bool onlyReads(const Symbol& method) {
    static const QRegularExpression valueClass(
        R"(^java\.(lang\.(String|Math|Boolean|Byte|Short|Character|Integer|Long|Float|Double|Enum|Class))"
        R"(|util\.(Objects|Optional)|(math|time)\..*)$)");
    static const QRegularExpression query(
        "^((get|is|has|to|as|contains)(?!And|OrCreate)(\\p{Lu}.*)?|size|length|equals|hashCode|indexOf|keySet|values"
        "|entrySet|deepToString|format|currentThread|currentTimeMillis|nanoTime|\\w+Value(?<!setValue))$");
    // A supplier's or a buffer's `get` may do anything.
    const bool unknownGet = method.name == "get" && method.type.startsWith("()");
    return method.name != "getChars" &&
           (method.owner.contains(valueClass) || (method.name.contains(query) && !unknownGet));
}

class LoggingCode {
public:
    explicit LoggingCode(const SyntaxTree& tree) : file_(tree) {}

    /// Whether a change to the node, or to anything in it, can show only in a log.
    bool onlyLogs(const Node& node) {
        if (node.kind == Kind::If || node.kind == Kind::EnhancedForLoop)
            return std::ranges::any_of(node.subtree(), writesToLog) && !hasEffect(node, node);
        if (node.role == Role::Argument)
            return (isLogStatement(*node.parent) || preparesLogEntry(*node.parent)) && !hasEffect(node, node);
        return isLogStatement(node.kind == Kind::ExpressionStatement ? *node.children.front() : node) &&
               !hasEffect(node, node);
    }

private:
    /// Some calls return an argument, which the program may go on to use.
    static bool isLogStatement(const Node& call) {
        return writesToLog(call) && (call.type == "void" || call.parent->kind == Kind::ExpressionStatement);
    }

    bool isDeclaredIn(const Node& scope, const Node& name) const {
        const Node* declaration = name.kind == Kind::Identifier ? file_.declarationOf(name.symbol) : nullptr;
        return declaration && scope.range.contains(declaration->range);
    }

    /// Whether the expression is a `StringBuilder` that was made within the scope.
    bool isOwnBuilder(const Node& scope, const Node* value) const {
        if (!value || value->type != "java.lang.StringBuilder")
            return false;
        if (value->kind == Kind::MethodInvocation)
            return isOwnBuilder(scope, receiverOf(*value));
        if (!isDeclaredIn(scope, *value))
            return value->kind == Kind::NewClass;
        const Node* first = file_.declarationOf(value->symbol)->child(Role::Initializer);
        return first && first->kind == Kind::NewClass;
    }

    bool callHasEffect(const Node& call, const Node& scope) {
        if (!call.symbol)
            return true;
        if (const Node* method = file_.declarationOf(call.symbol); method && method->child(Role::Body)) {
            // A recursive call counts as an effect.
            if (methods_.emplace(method, true).second)
                methods_[method] = hasEffect(*method->child(Role::Body), *method);
            return methods_[method];
        }
        if (call.symbol->kind == SymbolKind::Constructor)
            return !call.symbol->owner.startsWith("java.lang.") && !call.symbol->owner.startsWith("java.util.");
        if (writesToLog(call) || preparesLogEntry(call) || isOwnBuilder(scope, receiverOf(call)))
            return false;
        // A call whose result is dropped is made for its effect, if only to throw.
        return call.parent->kind == Kind::ExpressionStatement || !onlyReads(*call.symbol);
    }

    /// Whether running the code may change anything outside the scope, other than a log, or may jump out of the scope.
    bool hasEffect(const Node& code, const Node& scope) {
        return std::ranges::any_of(code.subtree(), [&](const Node& node) {
            switch (node.kind) {
            case Kind::MethodInvocation:
            case Kind::MemberReference:
            case Kind::NewClass:
                return callHasEffect(node, scope);
            case Kind::Return:
                return !scope.range.contains(functionAround(node)->range);
            case Kind::Break:
            case Kind::Continue:
            case Kind::Yield:
                return scope.kind != Kind::Method;
            case Kind::Throw:
                return true;
            default:
                return isWritten(node) && !isDeclaredIn(scope, node.unbracketed());
            }
        });
    }

    FileIndex file_;
    std::map<const Node*, bool> methods_; ///< Whether each has an effect.
};

} // namespace

std::vector<Mutation> mutationsOf(const FileIndex& file, const QStringList& operatorIds, bool loggingAndAsserts) {
    const SyntaxTree& tree = file.tree();
    std::vector<Mutation> mutations = mutationsOf(file, operatorIds);
    if (loggingAndAsserts)
        return mutations;
    LoggingCode logging(tree);
    const std::vector<Node>& nodes = tree.nodes();
    std::vector<bool> leftAlone(nodes.size());
    for (std::size_t i = 1; i < nodes.size(); ++i)
        leftAlone[i] =
            leftAlone[nodes[i].parent - nodes.data()] || nodes[i].kind == Kind::Assert || logging.onlyLogs(nodes[i]);
    std::erase_if(mutations, [&](const Mutation& mutation) { return leftAlone[mutation.node - nodes.data()]; });
    return mutations;
}

} // namespace duel
