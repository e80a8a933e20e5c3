#include "engine/referee/prover/shadow.h"

#include "engine/base/tr.h"
#include "engine/referee/prover/symbolic_executor.h"

#include <algorithm>

namespace duel::proof {
namespace {

const QString shadowSuffix = QStringLiteral("#shadow");

/// The name of the hidden local that holds the mutant's argument for a parameter.
QString twinOf(const QString& parameter) {
    return "#twin " + parameter;
}

/// The index of the parameter whose only use is the statement `field = parameter;`.
std::optional<std::size_t> carriedParameter(const Routine& constructor, const Symbol& field) {
    const NodeList parameters = constructor.node->childrenWith(Role::Parameter);
    for (const Node* statement : constructor.body) {
        const Node* store = statement->kind == Kind::ExpressionStatement ? statement->children.front() : nullptr;
        if (!store || store->kind != Kind::Assignment || !isField(targetOf(*store)->symbol, field))
            continue;
        const Node& value = *store->children.back();
        const auto parameter = std::ranges::find(parameters, value.symbol, &Node::symbol);
        // Two occurrences: the declaration and this use.
        if (isLocal(value) && parameter != parameters.end() && value.symbol->type == field.type &&
            std::ranges::count(constructor.node->subtree(), value.symbol, &Node::symbol) == 2)
            return parameter - parameters.begin();
    }
    return std::nullopt;
}

bool sets(const NodeList& code, const Outline& file, const Symbol& field) {
    const auto setsIt = [&](const Node& node) {
        const Routine* constructor = node.kind == Kind::NewClass ? file.routineOf(node.symbol) : nullptr;
        return constructor ? carriedParameter(*constructor, field).has_value()
                           : targetOf(node) && isField(targetOf(node)->symbol, field);
    };
    return std::ranges::any_of(code, [&](const Node* part) { return std::ranges::any_of(part->subtree(), setsIt); });
}

} // namespace

Place shadowOf(const Symbol& field) {
    Place shadow = Place::of(field, Place::Shape::Own);
    shadow.name += shadowSuffix;
    return shadow;
}

bool isShadow(const Place& place) {
    return place.name.endsWith(shadowSuffix);
}

Place fieldOfShadow(const Place& shadow) {
    Place field = shadow;
    field.name.chop(shadowSuffix.size());
    return field;
}

std::vector<const Symbol*> fieldsToShadow(const Outline& original, const Outline& mutant, const Change& change,
                                          const Region& region) {
    const auto isPlain = [](const Node* use) { return isPlainUse(*use); };
    std::vector<const Symbol*> fields = guardedFields(original, *change.original->owner);
    std::erase_if(fields, [&](const Symbol* field) {
        return sortOf(field->type) == Sort::Reference || !isReadOnlyByName(*original.declarationOf(field)) ||
               !std::ranges::all_of(usesOf(*field, original.tree()), isPlain) ||
               !std::ranges::all_of(usesOf(*field, mutant.tree()), isPlain) ||
               !(sets(region.original, original, *field) || sets(region.mutant, mutant, *field));
    });
    return fields;
}

Invariants withShadowGuesses(Invariants proved, const Symbol& field, const Outline& file, const Node& type) {
    const Place own = Place::of(field, Place::Shape::Own);
    const Place shadow = shadowOf(field);
    for (const Invariant& invariant : Invariants(proved))
        if (invariant.field == own && invariant.other == own)
            proved.push_back({invariant.form, shadow, shadow, invariant.bound});
    for (const Symbol* other : guardedFields(file, type))
        proved.push_back({Invariant::Form::AgreesUnless, shadow, Place::of(*other, Place::Shape::Own)});
    return proved;
}

bool SymbolicExecutor::isShadowed(const Symbol* field) const {
    return task_.shadowed && isField(field, *task_.shadowed);
}

void SymbolicExecutor::useShadowed() {
    const Place shadow = shadowOf(*task_.shadowed);
    check(hypothesis(shadowAgrees, {}), identical(state_.at(shadow, terms_), state_.at(fieldOfShadow(shadow), terms_)));
}

std::optional<Term> SymbolicExecutor::assignShadowed(const Node& assignment) {
    const Node& target = *targetOf(assignment);
    if (!isShadowed(target.symbol) || assignment.parent->kind != Kind::ExpressionStatement)
        return std::nullopt;
    const Place shadow = shadowOf(*task_.shadowed);
    const Place own = fieldOfShadow(shadow);
    const Node& operand = *assignment.children.back();
    if (assignment.kind == Kind::Assignment) {
        if (!isLocal(operand) || !state_.locals.contains(twinOf(operand.label)))
            return std::nullopt;
        store(own, evaluateAs(operand, target.type));
        store(shadow, state_.locals.at(twinOf(operand.label)).term);
    } else {
        const Value before{state_.at(own, terms_), target.type};
        const Value inMutant{state_.at(shadow, terms_), target.type};
        const Value right = rightHandSideOf(assignment);
        store(own, updated(assignment, before, right));
        store(shadow, updated(assignment, inMutant, right));
    }
    return state_.at(own, terms_);
}

void SymbolicExecutor::noteShadowedCreation(const Node& creation, const std::vector<Value>& arguments, Exprs& inputs) {
    const Routine* constructor = file().routineOf(creation.symbol);
    if (!task_.shadowed || !forkDepth_ || inDryRun_ || !constructor ||
        parameterTypes(*creation.symbol).join(',').contains('[') ||
        std::ranges::any_of(frames_, [](const Frame& frame) { return frame.routine->isConstructor(); }))
        return;
    if (const std::optional<std::size_t> carried = carriedParameter(*constructor, *task_.shadowed)) {
        births_.push_back({state_.reach, constructor, arguments, *carried});
        inputs.erase(inputs.begin() + qsizetype(*carried));
    }
}

void SymbolicExecutor::adoptShadow(std::size_t mark, Way end, const std::vector<Exit>& mutant) {
    const Place shadow = shadowOf(*task_.shadowed);
    const auto adopt = [&](State& state, Way way, const QString& label) {
        if (const Exit* counterpart = exitIn(mutant, way, label))
            state.heap.insert_or_assign(shadow, counterpart->state.at(shadow, terms_));
    };
    adopt(state_, end, {});
    for (auto exit = exits_.begin() + qsizetype(mark); exit != exits_.end(); ++exit)
        adopt(exit->state, exit->way, exit->label);
}

void SymbolicExecutor::runShadowedCreations(const std::vector<ShadowedCreation>& original,
                                            const std::vector<ShadowedCreation>& mutant) {
    if (original.empty() && mutant.empty())
        return;
    if (original.size() != 1 || mutant.size() != 1 ||
        !sameCode(*original.front().constructor->node, *mutant.front().constructor->node))
        throw Unsupported{Tr::tr("this much code")};
    const ShadowedCreation& birth = original.front();
    const Node& parameter = *birth.constructor->node->childrenWith(Role::Parameter).at(birth.carried);
    const Term reach = std::exchange(state_.reach, birth.reach);
    run(*birth.constructor, birth.arguments, {{twinOf(parameter.label), mutant.front().arguments.at(birth.carried)}});
    state_.reach = reach;
}

} // namespace duel::proof
