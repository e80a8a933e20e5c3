#include "engine/mutation/edits.h"
#include "engine/mutation/reliance.h"
#include "engine/mutation/shapes.h"

namespace duel::edits {
namespace {

bool isCall(const Node& node) {
    return (node.kind == Kind::MethodInvocation || node.kind == Kind::NewClass) && node.symbol;
}

/// The two things that a call of `equals` compares, or none.
std::vector<const Node*> comparedByEquals(const Node& call) {
    if (call.kind != Kind::MethodInvocation || !call.symbol || call.symbol->name != "equals" ||
        call.symbol->owner == "java.lang.Enum")
        return {};
    std::vector<const Node*> sides = call.childrenWith(Role::Argument);
    if (const Node* receiver = receiverOf(call))
        sides.insert(sides.begin(), receiver);
    if (sides.size() != 2 || isPrimitive(sides[0]->type) || isPrimitive(sides[1]->type))
        return {};
    const bool comparable = sides[0]->type == sides[1]->type || sides[0]->type == "java.lang.Object" ||
                            sides[1]->type == "java.lang.Object";
    return comparable ? sides : std::vector<const Node*>();
}

/// The collection or array of which the call makes a copy or a read-only view, or null.
const Node* copiedBy(const Node& call) {
    const QString& name = call.symbol->name;
    const std::vector<const Node*> arguments = call.childrenWith(Role::Argument);
    if (name == "clone" && arguments.empty())
        return receiverOf(call);
    if (!call.symbol->owner.startsWith("java.util.") || arguments.empty())
        return nullptr;
    if (name == "copyOf" && arguments.size() == 2)
        return arguments[1]->label == "length" ? arguments[0] : nullptr;
    const bool copies = name == "<init>" || name == "copyOf" || name.startsWith("unmodifiable");
    return copies && arguments.size() == 1 ? arguments[0] : nullptr;
}

/// Knows the JDK's collections by their names: an `ArrayList` is a `List`, and a `TreeMap` a `Map`.
bool fitsCollectionType(const QString& from, const QString& to) {
    if (from == to)
        return true;
    if (!from.startsWith("java.util.") || from.section('<', 1) != to.section('<', 1))
        return false;
    const QString wanted = erased(to).section('.', -1);
    return isAmong(wanted, {"Collection", "Iterable"}) ||
           (isAmong(wanted, {"List", "Set", "Map", "Deque", "Queue"}) && erased(from).endsWith(wanted));
}

} // namespace

Edits swappedArguments(const FileIndex& file, const Node& node) {
    Edits found;
    if (!isCall(node) || (node.symbol->owner.startsWith("java.") &&
                          isAmong(node.symbol->name, {"min", "max", "equals", "addExact", "multiplyExact", "hypot"})))
        return found;
    const std::vector<const Node*> arguments = node.childrenWith(Role::Argument);
    for (std::size_t i = 1; i < arguments.size(); ++i) {
        const Node& first = *arguments[i - 1];
        const Node& second = *arguments[i];
        if (first.type == second.type && !providesVariable(file, first))
            found.push_back({{first.range.start, second.range.end},
                             file.text(second) + file.text({first.range.end, second.range.start}) + file.text(first)});
    }
    return found;
}

Edits identityForEquals(const FileIndex& file, const Node& node) {
    const Node& call = isNot(node) ? node.children.front()->unbracketed() : node;
    const std::vector<const Node*> sides = comparedByEquals(call);
    if (sides.empty() || isNot(*withBrackets(node).parent) || node.parent->kind == Kind::ExpressionStatement)
        return {};
    return {
        replacement(file, node, joined(codeAt(file, *sides[0]), isNot(node) ? "!=" : "==", codeAt(file, *sides[1])))};
}

Edits leakedCollection(const FileIndex& file, const Node& node) {
    if (!isCall(node))
        return {};
    // For a view of a copy, remove both: either one alone still protects the original.
    const Node* original = copiedBy(node);
    while (original && isCall(*original))
        original = copiedBy(*original);
    if (!original || !namesVariable(*original) || !fitsCollectionType(original->type, targetTypeOf(node)))
        return {};
    const Node& user = *withBrackets(node).parent;
    const auto isField = [](const Node& name) { return name.symbol && name.symbol->kind == SymbolKind::Field; };
    const bool handedOut = user.kind == Kind::Return && isField(*original);
    const bool takenIn = user.kind == Kind::Assignment && isField(*user.children.front());
    return (handedOut || takenIn) && canDrop(file, node) ? Edits{reduction(file, node, *original)} : Edits();
}

Edits skippedCall(const FileIndex& file, const Node& node) {
    if (node.kind != Kind::MethodInvocation || !node.symbol || !canSkip(file, node))
        return {};
    const std::vector<const Node*> arguments = node.childrenWith(Role::Argument);
    const Node* input = receiverOf(node);
    if (!input && !arguments.empty() && (arguments.size() == 1 || node.symbol->owner == "java.lang.Math"))
        input = arguments.back()->kind == Kind::Literal ? arguments.front() : arguments.back();
    if (!input || input->type != node.type || input->kind == Kind::Literal || input->kind == Kind::LambdaExpression ||
        std::ranges::any_of(arguments, [&](const Node* each) { return each != input && !canDrop(file, *each); }))
        return {};
    return {reduction(file, node, *input)};
}

} // namespace duel::edits
