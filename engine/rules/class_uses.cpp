#include "engine/rules/class_uses.h"

#include "engine/rules/call_counts.h"

#include <set>

namespace duel {
namespace {

std::set<QString> typesDeclaredIn(const SyntaxTree& subject) {
    std::set<QString> types;
    for (const Node& node : subject.nodes())
        if (node.kind == Kind::Class && node.symbol)
            types.insert(node.symbol->owner);
    return types;
}

/// The names of the methods that use a standard stream, or call one that does.
std::set<QString> methodsThatPrint(const SyntaxTree& subject) {
    std::multimap<QString, QString> callers;
    QStringList open;
    for (const Node& node : subject.nodes()) {
        const Node* method = node.symbol ? node.enclosing(Kind::Method) : nullptr;
        if (!method)
            continue;
        if (node.symbol->type == "java.io.PrintStream" || node.symbol->owner == "java.lang.IO")
            open << method->symbol->name;
        else if (isCall(node) && !node.symbol->owner.startsWith("java."))
            callers.emplace(node.symbol->name, method->symbol->name);
    }
    std::set<QString> printing;
    while (!open.isEmpty())
        if (const QString name = open.takeLast(); printing.insert(name).second)
            for (auto [caller, last] = callers.equal_range(name); caller != last; ++caller)
                open << caller->second;
    return printing;
}

/// Follows values through a test's variables.
class ValueFlow {
public:
    ValueFlow(const SyntaxTree& test, const SyntaxTree& subject) : types_(typesDeclaredIn(subject)) {
        for (const Node& node : test.nodes())
            if (node.kind == Kind::Identifier || node.kind == Kind::MemberSelect)
                uses_.emplace(node.symbol, &node);
    }

    bool isOfClass(const Node& node) const { return node.symbol && types_.contains(node.symbol->owner); }

    /// Whether any code but the class's gets the value.
    bool isLookedAt(const Node& value) {
        const Node& user = *value.parent;
        if (user.kind == Kind::Parenthesized || user.kind == Kind::TypeCast)
            return isLookedAt(user);
        if (user.kind == Kind::Variable)
            return isLookedAt(user.symbol);
        if (user.kind == Kind::Assignment) {
            const Node& target = *user.children.front();
            return &value != &target && (!target.symbol || isLookedAt(target.symbol) || isLookedAt(user));
        }
        return user.kind != Kind::ExpressionStatement && !isOfClass(user);
    }

private:
    bool isLookedAt(const Symbol* variable) {
        const auto [known, isNew] = variables_.try_emplace(variable, false);
        for (auto [use, last] = uses_.equal_range(variable); isNew && use != last; ++use)
            known->second = known->second || isLookedAt(*use->second);
        return known->second;
    }

    std::set<QString> types_;
    std::multimap<const Symbol*, const Node*> uses_;
    std::map<const Symbol*, bool> variables_;
};

bool givesValue(const Node& use) {
    if (use.symbol->kind == SymbolKind::Field)
        return !use.symbol->constant && !(use.symbol->is("static") && use.symbol->is("final"));
    return isCall(use) && use.symbol->kind == SymbolKind::Method && !use.symbol->type.endsWith(")void");
}

/// Whether it is in a function that no test library is given, and that may so run any number of times.
bool mayRepeat(const Node& use) {
    for (const Node* code = &use; code->parent; code = code->parent) {
        const Symbol* taker = code->role == Role::Argument ? code->parent->symbol : nullptr;
        const bool isFunction = code->kind == Kind::LambdaExpression || code->kind == Kind::MemberReference ||
                                (code->kind == Kind::Class && code->parent->parent);
        if (isFunction && (!taker || !taker->owner.startsWith("org.")))
            return true;
    }
    return false;
}

} // namespace

int writtenCalls(const SyntaxTree& test, const SyntaxTree& subject) {
    const std::set<QString> types = typesDeclaredIn(subject);
    CallCounts counts(test);
    int calls = 0;
    for (const Node& node : test.nodes())
        if (isCall(node) && !node.symbol->is("abstract") && types.contains(node.symbol->owner))
            calls = std::min(maxCount, calls + counts.timesRun(node));
    return calls;
}

int checkedResults(const SyntaxTree& test, const SyntaxTree& subject, int callsMade) {
    ValueFlow flow(test, subject);
    CallCounts counts(test);
    std::set<QString> printing;
    int results = 0;
    bool repeats = false;
    for (const Node& node : test.nodes()) {
        if (isCall(node) && node.symbol->owner == "java.lang.System" &&
            (node.symbol->name == "setOut" || node.symbol->name == "setErr") && printing.empty())
            printing = methodsThatPrint(subject);
        const bool isResult = node.kind == Kind::Catch ||
                              (flow.isOfClass(node) && ((givesValue(node) && flow.isLookedAt(node)) ||
                                                        (isCall(node) && printing.contains(node.symbol->name))));
        if (isResult) {
            results = std::min(maxCount, results + counts.timesRun(node));
            repeats |= mayRepeat(node);
        }
    }
    return results + (repeats ? std::max(0, callsMade - writtenCalls(test, subject)) : 0);
}

} // namespace duel
