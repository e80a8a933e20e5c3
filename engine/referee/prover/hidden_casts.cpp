#include "engine/referee/prover/hidden_casts.h"

#include "engine/mutation/shapes.h"
#include "engine/referee/prover/uses.h"

#include <algorithm>

namespace duel::proof {
namespace {

bool comparesIdentities(const Node& binary) {
    return (binary.label == "==" || binary.label == "!=") &&
           std::ranges::none_of(binary.children, [](const Node* operand) { return isPrimitive(operand->type); });
}

QString declaredTypeOf(const Node& node) {
    return node.symbol ? node.symbol->type : QString();
}

/// Everything that decides the type to which a value is converted.
QStringList destinationOf(const Node& value) {
    const Node& user = *value.parent;
    // A `return` takes its type from its method, and a `yield` from its switch.
    const Node* typed = &user;
    while (typed->type.isEmpty() && typed->parent)
        typed = typed->parent;
    QStringList facts{nameOf(user.kind), typed->type, typed->erasure};
    if (value.role == Role::Argument) {
        const std::vector<const Node*> arguments = user.childrenWith(Role::Argument);
        facts << declaredTypeOf(user) << QString::number(std::ranges::find(arguments, &value) - arguments.begin());
        if (const Node* callee = user.child(Role::Callee))
            facts << callee->type;
    } else if (user.kind == Kind::Assignment) {
        facts << declaredTypeOf(user.children.front()->unbracketed());
    }
    return facts;
}

} // namespace

QString hiddenCastOf(const Node& use) {
    const bool isCall = use.kind == Kind::MethodInvocation;
    const bool isName = use.kind == Kind::Identifier || use.kind == Kind::MemberSelect;
    if (!isCall && !(isName && use.symbol && use.symbol->kind == SymbolKind::Field))
        return {};
    const Node& value = withBrackets(use);
    const Node& user = *value.parent;
    if (use.symbol->erasure.isEmpty() || use.symbol->erasure == erased(checkedTypeOf(use)) ||
        user.kind == Kind::ExpressionStatement || (user.kind == Kind::Binary && comparesIdentities(user)))
        return {};
    return checkedTypeOf(use) + ' ' + destinationOf(value).join(' ');
}

} // namespace duel::proof
