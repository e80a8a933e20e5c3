#include "engine/referee/prover/state.h"

#include <algorithm>

namespace duel::proof {
namespace {

void addWrites(const Node& node, std::set<Place>& written) {
    if (node.kind == Kind::NewArray && node.type.endsWith("[]"))
        written.insert(Place::elements(sortOf(node.type.chopped(2))));
    const Node* target = node.isField() && !node.symbol->is("static") ? &node : targetOf(node);
    if (!target || isLocal(*target))
        return;
    if (target->kind == Kind::ArrayAccess) {
        written.insert(Place::elements(sortOf(target->type)));
    } else if (target->symbol->is("static")) {
        written.insert(Place::of(*target->symbol, Place::Shape::Static));
    } else {
        written.insert(Place::of(*target->symbol, Place::Shape::Own));
        if (target != &node && !isOwnMember(*target))
            written.insert(Place::of(*target->symbol, Place::Shape::Others));
    }
}

z3::sort sortOfAll(const Place& place, Terms& terms) {
    const auto by = [&](Sort index, const z3::sort& sort) { return terms.z3().array_sort(terms.sort(index), sort); };
    const z3::sort one = terms.sort(place.sort);
    if (place.shape == Place::Shape::Elements)
        return by(Sort::Reference, by(Sort::Int, one));
    return place.shape == Place::Shape::Others ? by(Sort::Reference, one) : one;
}

} // namespace

Place Place::of(const Symbol& field, Shape shape) {
    // System.setOut and its like change the standard streams, although they are final.
    return {shape, field.owner + '#' + field.name, sortOf(field.type),
            field.is("final") && field.owner != "java.lang.System"};
}

void State::narrow(const Term& condition) {
    if (!isDead())
        reach = reach && condition;
}

Term State::at(const Place& place, Terms& terms) const {
    if (const auto known = heap.find(place); known != heap.end())
        return known->second;
    return terms.apply("heap " + place.name, {place.isFinal ? origin : epoch}, sortOfAll(place, terms));
}

State anyState(Terms& terms, const Term& reach) {
    const Term start = terms.fresh(terms.token());
    return {reach, {}, {}, start, start, start, start, start};
}

State merged(const State& first, const State& second, Terms& terms) {
    if (first.isDead() || second.isDead())
        return first.isDead() ? second : first;
    const auto pick = [&](const Term& left, const Term& right) { return either(first.reach, left, right); };
    State both{first.reach || second.reach,
               first.locals,
               first.heap,
               pick(first.world, second.world),
               pick(first.epoch, second.epoch),
               first.origin,
               pick(first.contents, second.contents),
               pick(first.stamp, second.stamp)};
    // A local that only one state has, or whose sorts differ, is out of scope or unassigned on one of the paths. It may
    // still be a pattern's variable, which is read only on the other path.
    for (const auto& [name, value] : second.locals) {
        const auto [mine, isNew] = both.locals.try_emplace(name, value);
        if (!isNew && mine->second.sort() == value.sort())
            mine->second.term = pick(mine->second.term, value.term);
        else if (!isNew)
            mine->second = {terms.fresh(terms.sort(Sort::Reference)), "java.lang.Object"};
    }
    both.heap.insert(second.heap.begin(), second.heap.end());
    for (auto& [place, term] : both.heap)
        term = pick(first.at(place, terms), second.at(place, terms));
    return both;
}

std::vector<Exit> grouped(const std::vector<Exit>& exits, Terms& terms) {
    std::vector<Exit> groups;
    for (const Exit& exit : exits) {
        const auto group = std::ranges::find_if(
            groups, [&](const Exit& each) { return each.way == exit.way && each.label == exit.label; });
        if (group == groups.end()) {
            groups.push_back(exit);
        } else {
            group->value = either(exit.state.reach, exit.value, group->value);
            group->state = merged(exit.state, group->state, terms);
        }
    }
    return groups;
}

const Exit* exitIn(const std::vector<Exit>& exits, Exit::Way way, const QString& label) {
    const auto found =
        std::ranges::find_if(exits, [&](const Exit& each) { return each.way == way && each.label == label; });
    return found == exits.end() ? nullptr : &*found;
}

Footprint::Footprint(const Outline& original, const Outline& mutant) {
    std::set<QString> candidates;
    std::set<QString> read;
    for (const Outline* file : {&original, &mutant}) {
        for (const Node& node : file->tree().nodes()) {
            addWrites(node, written);
            if (!node.symbol || node.symbol->kind != SymbolKind::Field)
                continue;
            const QString name = node.symbol->owner + '#' + node.symbol->name;
            if (node.isField() && isReadOnlyByName(node))
                candidates.insert(name);
            else if (isName(node) && !node.symbol->constant && isRealRead(node))
                read.insert(name);
        }
    }
    std::ranges::copy_if(written, std::inserter(unread, unread.end()), [&](const Place& place) {
        return candidates.contains(place.name) && !read.contains(place.name);
    });
    std::erase_if(written, [&](const Place& place) { return unread.contains(place); });
}

} // namespace duel::proof
