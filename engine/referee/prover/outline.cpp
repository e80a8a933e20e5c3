#include "engine/referee/prover/outline.h"

#include "engine/java/flow.h"
#include "engine/referee/prover/jdk.h"

#include <algorithm>

namespace duel::proof {
namespace {

bool isStaticMember(const Node& member) {
    return member.kind == Kind::Block ? member.label == "static" : member.symbol->is("static");
}

bool initialises(const Node& member) {
    return member.kind == Kind::Block || (member.kind == Kind::Variable && member.child(Role::Initializer));
}

NodeList constructorBody(const Node& type, NodeList statements) {
    const bool chains = !statements.empty() && callsOtherConstructor(*statements.front());
    if (chains && statements.front()->children.front()->child(Role::Callee)->label == "this")
        return statements;
    NodeList initialisers;
    std::ranges::copy_if(type.childrenWith(Role::Member), std::back_inserter(initialisers),
                         [](const Node* member) { return initialises(*member) && !isStaticMember(*member); });
    statements.insert(statements.begin() + (chains ? 1 : 0), initialisers.begin(), initialisers.end());
    return statements;
}

bool isSerialisationHook(const Routine& routine) {
    return isAmong(routine.node->label,
                   {"readObject", "readObjectNoData", "readResolve", "writeObject", "writeReplace"});
}

} // namespace

QString enumSwitchedOn(const Node& node) {
    if (node.kind != Kind::Switch && node.kind != Kind::SwitchExpression)
        return {};
    for (const Node* branch : node.childrenWith(Role::Case))
        if (const Node* label = branch->child(Role::Operand))
            return label->symbol && label->symbol->kind == SymbolKind::EnumConstant ? label->symbol->owner : QString();
    const QString& type = node.children.front()->type;
    return isInert(type) ? QString() : type;
}

Outline::Outline(const SyntaxTree& tree, QString closed, bool forbidsReflection)
    : tree_(tree), closed_(std::move(closed)), forbidsReflection_(forbidsReflection) {
    for (const Node* type : tree.types())
        addClass(*type);
    for (const Routine& routine : routines_) {
        if (routine.node != routine.owner)
            bySymbol_[routine.node->symbol] = &routine;
        deserialises_ |= isSerialisationHook(routine);
    }
    for (const Routine& routine : routines_)
        for (const Node* statement : routine.body)
            noteUses(&routine, *statement, false);
    for (const Node* type : std::as_const(classes_))
        for (const Node* member : type->childrenWith(Role::Member))
            if (initialises(*member) && isStaticMember(*member))
                noteUses(nullptr, *member, true);
    for (const Node& node : tree.nodes()) {
        deserialises_ |= isObjectStream(node.type);
        if (node.kind == Kind::Method)
            overridden_.insert(node.symbol->overrides);
        if (node.kind == Kind::Class)
            for (const Node* above : node.childrenWith(Role::Type))
                extended_.insert(above->symbol);
    }
    // A subclass calls a constructor without naming it.
    for (const Routine& routine : routines_)
        if (routine.isConstructor() && extended_.contains(routine.owner->symbol))
            exposed_.insert(&routine);
}

void Outline::addClass(const Node& type) {
    classes_[type.symbol->owner] = &type;
    bool hasConstructor = false;
    for (const Node* member : type.childrenWith(Role::Member)) {
        if (member->kind == Kind::Class)
            addClass(*member);
        if (member->kind == Kind::Variable)
            fields_[member->symbol] = member;
        const Node* body = member->kind == Kind::Method ? member->child(Role::Body) : nullptr;
        if (!body)
            continue;
        const bool constructs = member->symbol->kind == SymbolKind::Constructor;
        routines_.push_back(
            {member, &type, constructs ? constructorBody(type, body->statements()) : body->statements()});
        hasConstructor |= constructs;
    }
    if (!hasConstructor)
        routines_.push_back({&type, &type, constructorBody(type, {})});
}

void Outline::noteUses(const Routine* user, const Node& node, bool deferred) {
    deferred |= node.kind == Kind::LambdaExpression || node.kind == Kind::Class || node.kind == Kind::MemberReference;
    const bool calls = node.kind == Kind::MethodInvocation || node.kind == Kind::NewClass;
    if (const Routine* used = calls || node.kind == Kind::MemberReference ? routineOf(node.symbol) : nullptr) {
        if (!deferred && isDirect(node))
            callers_.emplace(used, user);
        else
            exposed_.insert(used);
    }
    // An anonymous subclass calls a constructor without naming it.
    if (node.kind == Kind::Class)
        for (const Routine& routine : routines_)
            if (routine.isConstructor())
                exposed_.insert(&routine);
    for (const Node* child : node.children)
        noteUses(user, *child, deferred);
}

bool Outline::isOutOfReach(const Symbol& type) const {
    return (type.is("private") || type.owner == closed_) && !extended_.contains(&type);
}

bool Outline::isExact(const Routine& routine) const {
    const Symbol& owner = *routine.owner->symbol;
    if (routine.isConstructor() || routine.is("private") || routine.is("static"))
        return true;
    // A mock can replace even a final method, or a record's. Only games forbid mocking an enum.
    return owner.kind != SymbolKind::Interface && !overridden_.contains(routine.node->symbol) &&
           (isOutOfReach(owner) || (forbidsReflection_ && owner.kind == SymbolKind::Enum));
}

bool Outline::isAlwaysConstructed(const Node& type) const {
    const Symbol& symbol = *type.symbol;
    // In a game, a final class may be mocked, and a mock can be made to run real code with its fields unset.
    return symbol.kind == SymbolKind::Class && !extendsAClass(type) && !deserialises_ &&
           (isOutOfReach(symbol) || (symbol.is("final") && !forbidsReflection_));
}

bool Outline::isExposed(const Routine& routine) const {
    // Frameworks find private methods by their annotations.
    return !routine.is("private") || exposed_.contains(&routine) || isSerialisationHook(routine) ||
           routine.node->child(Role::Annotation);
}

Routines Outline::withCallers(Routines routines) const {
    for (std::vector<const Routine*> open(routines.begin(), routines.end()); !open.empty();) {
        const auto [first, last] = callers_.equal_range(open.back());
        open.pop_back();
        for (auto call = first; call != last; ++call)
            if (routines.insert(call->second).second)
                open.push_back(call->second);
    }
    return routines;
}

bool Outline::hasStaticWork(const QString& name) const {
    const Node* type = classNamed(name);
    if (!type)
        return !name.startsWith("java.");
    const bool isEnum = type->symbol->kind == SymbolKind::Enum;
    const auto works = [&](const Node* member) {
        if (member->kind == Kind::Variable && member->symbol->kind == SymbolKind::EnumConstant)
            return std::ranges::any_of(member->subtree(), [](const Node& each) { return each.role == Role::Argument; });
        if (member->kind == Kind::Method)
            return isEnum && member->symbol->kind == SymbolKind::Constructor;
        return initialises(*member) && (isEnum || isStaticMember(*member)) &&
               !(member->symbol && member->symbol->constant);
    };
    const auto isForeign = [](const Node* above) { return !above->type.startsWith("java."); };
    const auto hasBody = [](const Node& each) {
        return each.kind == Kind::Class && each.parent->kind == Kind::NewClass;
    };
    return std::ranges::any_of(type->childrenWith(Role::Member), works) ||
           std::ranges::any_of(type->childrenWith(Role::Type), isForeign) ||
           (isEnum && std::ranges::any_of(type->subtree(), hasBody));
}

QStringList Outline::workingSwitchedEnums() const {
    QStringList names;
    for (const Node& node : tree_.nodes())
        if (const QString name = enumSwitchedOn(node); !name.isEmpty() && !names.contains(name) && hasStaticWork(name))
            names << name;
    return names;
}

std::vector<const Symbol*> Outline::constantsOf(const QString& type) const {
    std::vector<const Symbol*> constants;
    for (const Node* each : classes_)
        if (each->symbol->kind == SymbolKind::Enum && each->symbol->type == type && !hasStaticWork(each->symbol->owner))
            for (const Node* member : each->childrenWith(Role::Member))
                if (member->symbol && member->symbol->kind == SymbolKind::EnumConstant)
                    constants.push_back(member->symbol);
    return constants;
}

} // namespace duel::proof
