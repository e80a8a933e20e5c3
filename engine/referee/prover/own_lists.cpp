#include "engine/referee/prover/own_lists.h"

#include "engine/referee/prover/symbolic_executor.h"

#include <algorithm>

namespace duel::proof {
namespace {

bool makesList(const Node* node) {
    return node && node->kind == Kind::NewClass && !node->child(Role::Member) &&
           (node->symbol->owner == "java.util.ArrayList" || node->symbol->owner == "java.util.LinkedList");
}

bool isKnownCall(const Node& call) {
    static const QStringList known{"add",         "remove", "clear", "contains", "indexOf",
                                   "lastIndexOf", "get",    "size",  "isEmpty",  "toString"};
    return known.contains(call.symbol->name) &&
           std::ranges::all_of(call.childrenWith(Role::Argument), [&](const Node* each) {
               const qsizetype place = std::ranges::find(call.children, each) - call.children.begin();
               const bool isIndex =
                   call.symbol->type.startsWith("(int") && call.children.at(place - 1)->role != Role::Argument;
               return each->type == (isIndex ? "int" : stringType);
           });
}

bool keepsListPrivate(const Node* use) {
    const Node& above = *use->parent;
    const bool isCalled = above.kind == Kind::MemberSelect && above.role == Role::Callee && isKnownCall(*above.parent);
    return isPlainUse(*use) && (isCalled || above.kind == Kind::EnhancedForLoop || makesList(&above));
}

} // namespace

bool isOwnList(const Node& field, const Outline& file) {
    const Symbol& symbol = *field.symbol;
    const Node* first = field.child(Role::Initializer);
    return symbol.type.endsWith("List<java.lang.String>") && symbol.is("final") && !symbol.is("static") &&
           isReadOnlyByName(field) && makesList(first) && !first->child(Role::Argument) &&
           std::ranges::all_of(usesOf(symbol, file.tree()), keepsListPrivate);
}

Place membersOf(const Symbol& list) {
    return Place::of(list, Place::Shape::Own).ghost("members", Sort::Void);
}

Place distinctnessOf(const Symbol& list) {
    return Place::of(list, Place::Shape::Own).ghost("distinct", Sort::Boolean);
}

const Symbol* SymbolicExecutor::listCalledBy(const Node& call) const {
    const Node& callee = *call.child(Role::Callee);
    const Node* use = callee.kind == Kind::MemberSelect ? callee.children.front() : nullptr;
    const bool isFollowed = use && use->symbol && use->symbol->kind == SymbolKind::Field && isOwnMember(*use) &&
                            task_.footprint.lists.contains(Place::of(*use->symbol, Place::Shape::Own));
    return isFollowed && isKnownCall(call) ? use->symbol : nullptr;
}

void SymbolicExecutor::emptyList(const Symbol& list) {
    store(membersOf(list), z3::const_array(terms_.sort(Sort::Long), terms_.truth(false)));
    store(distinctnessOf(list), terms_.truth(true));
}

Term SymbolicExecutor::keyInList(const Term& string) {
    return either(identical(string, terms_.null()), terms_.number(-1, Sort::Long),
                  z3::zext(terms_.textOf(string), widthOf(Sort::Int)));
}

std::optional<Term> SymbolicExecutor::searchList(const Node& call, const Term& receiver,
                                                 const std::vector<Value>& arguments) {
    const QString& name = call.symbol->name;
    const Symbol* list = listCalledBy(call);
    if (!list || (name != "contains" && name != "indexOf" && name != "lastIndexOf"))
        return std::nullopt;
    const Term key = keyInList(arguments.front().term);
    const Term isThere = z3::select(state_.at(membersOf(*list), terms_), key);
    if (name == "contains")
        return isThere;
    const auto placeBy = [&](const QString& way) { return terms_.count(way, {state_.contents, receiver, key}); };
    const Term place = either(state_.at(distinctnessOf(*list), terms_), placeBy("indexOf"), placeBy(name));
    know(z3::implies(isThere, identical(terms_.apply("item", {state_.contents, receiver, place}, Sort::Long), key)));
    return either(isThere, place, terms_.number(-1));
}

void SymbolicExecutor::changeList(const Node& call, const Term& receiver, const std::vector<Value>& arguments,
                                  const Term& contents) {
    const QString& name = call.symbol->name;
    const Symbol* list = listCalledBy(call);
    if (list && name == "clear")
        emptyList(*list);
    if (!list || (name != "add" && name != "remove"))
        return;
    const Term members = state_.at(membersOf(*list), terms_);
    const Term distinct = state_.at(distinctnessOf(*list), terms_);
    const Value& last = arguments.back();
    const Term key = last.sort() == Sort::Int ? terms_.apply("item", {contents, receiver, last.term}, Sort::Long)
                                              : keyInList(last.term);
    const auto unknown = [this](const char* what) { return terms_.apply(what, {state_.world}, Sort::Boolean); };
    if (name == "add") {
        store(membersOf(*list), z3::store(members, key, terms_.truth(true)));
        store(distinctnessOf(*list), distinct && !z3::select(members, key));
    } else {
        store(membersOf(*list), z3::store(members, key, !distinct && unknown("has another")));
        store(distinctnessOf(*list), distinct || unknown("is now distinct"));
    }
}

} // namespace duel::proof
