#include "engine/referee/prover/uses.h"

#include "engine/referee/prover/terms.h"

#include <algorithm>

namespace duel::proof {
namespace {

bool comparesIdentities(const Node& binary) {
    return isBinary(binary, {"==", "!="}) &&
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

bool isThis(const Node& expression) {
    return expression.unbracketed().kind == Kind::Identifier && expression.unbracketed().label == "this";
}

} // namespace

bool isLocal(const Node& use) {
    return use.kind == Kind::Identifier && use.symbol && use.symbol->kind >= SymbolKind::Parameter;
}

bool isOwnMember(const Node& use) {
    return use.symbol && use.symbol->owner == use.enclosing(Kind::Class)->symbol->owner &&
           (use.kind == Kind::Identifier || (use.kind == Kind::MemberSelect && isThis(*use.children.front())));
}

bool isDirect(const Node& call) {
    const Symbol& callee = *call.symbol;
    return callee.owner == call.enclosing(Kind::Class)->symbol->owner &&
           (callee.is("static") || callee.kind == SymbolKind::Constructor || isOwnMember(*call.child(Role::Callee)));
}

const Node* targetOf(const Node& node) {
    const bool writes = isIncrement(node) || node.kind == Kind::CompoundAssignment ||
                        (node.kind == Kind::Assignment && node.parent->kind != Kind::Annotation);
    return writes ? &node.children.front()->unbracketed() : nullptr;
}

bool isRealRead(const Node& use) {
    const Node& above = *use.parent;
    if (targetOf(above) != &use)
        return true;
    return above.kind != Kind::Assignment &&
           (above.parent->kind != Kind::ExpressionStatement || sortOf(use.type) == Sort::Reference);
}

bool isReadOnlyByName(const Node& field) {
    const Node& owner = *field.parent;
    const auto isHarmless = [](const Node* above) {
        return above->type.startsWith("java.lang.Comparable") || above->type.startsWith("java.lang.Iterable");
    };
    return field.symbol->is("private") && owner.symbol->kind == SymbolKind::Class && !field.child(Role::Annotation) &&
           std::ranges::all_of(owner.childrenWith(Role::Type), isHarmless);
}

bool isPlainUse(const Node& use) {
    return isOwnMember(use) && !use.enclosing(Kind::LambdaExpression);
}

const QString& checkedTypeOf(const Node& node) {
    return node.erasure.isEmpty() ? node.type : node.erasure;
}

bool extendsAClass(const Node& type) {
    return std::ranges::any_of(type.childrenWith(Role::Type), [](const Node* above) {
        return !above->symbol || above->symbol->kind != SymbolKind::Interface;
    });
}

QString hiddenCastOf(const Node& use) {
    if (use.kind != Kind::MethodInvocation && !(isName(use) && use.symbol && use.symbol->kind == SymbolKind::Field))
        return {};
    const Node& value = withBrackets(use);
    const Node& user = *value.parent;
    if (use.symbol->erasure.isEmpty() || use.symbol->erasure == erased(checkedTypeOf(use)) ||
        user.kind == Kind::ExpressionStatement || comparesIdentities(user))
        return {};
    return checkedTypeOf(use) + ' ' + destinationOf(value).join(' ');
}

} // namespace duel::proof
