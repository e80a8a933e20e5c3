#include "engine/referee/prover/regions.h"

#include "engine/base/tr.h"
#include "engine/referee/prover/terms.h"

#include <QRegularExpression>

#include <algorithm>

namespace duel::proof {
namespace {

using NestedRegions = std::vector<Region>;

/// javac numbers the captures of wildcards at random.
bool sameType(QString left, QString right) {
    static const QRegularExpression capture("capture#\\d+");
    return left == right || left.remove(capture) == right.remove(capture);
}

bool sameSymbol(const Symbol* left, const Symbol* right) {
    if (!left || !right)
        return left == right;
    return left->kind == right->kind && left->name == right->name && left->owner == right->owner &&
           left->constant == right->constant && sameType(left->type, right->type);
}

/// Compares two nodes without their children.
bool sameHead(const Node& left, const Node& right) {
    return left.kind == right.kind && left.label == right.label && left.modifiers == right.modifiers &&
           sameType(left.type, right.type) && sameSymbol(left.symbol, right.symbol);
}

bool sameShape(const Node& left, const Node& right) {
    return sameHead(left, right) && std::ranges::equal(left.children, right.children, {}, &Node::role, &Node::role);
}

bool samePointee(const Node* left, const Node* right) {
    return sameCode(*left, *right);
}

NestedRegions within(Region region, NestedRegions wider) {
    if (wider.empty() || wider.front().original != region.original || wider.front().mutant != region.mutant)
        wider.insert(wider.begin(), std::move(region));
    return wider;
}

/// Finds the changes between two pieces of code.
class ChangeFinder {
public:
    std::vector<NestedRegions> found;

    void intoCode(const NodeList& original, const NodeList& mutant, Region::End end, const NestedRegions& wider) {
        const auto [left, right] = std::ranges::mismatch(original, mutant, samePointee);
        if (left == original.end() && right == mutant.end())
            return;
        if (original.empty()) {
            found.push_back(wider);
            return;
        }
        const auto from = [&](qsizetype first) {
            return within({{original.begin() + first, original.end()}, {mutant.begin() + first, mutant.end()}, end},
                          wider);
        };
        if (original.size() == mutant.size()) {
            for (qsizetype i = 0; i < std::ssize(original); ++i)
                if (!sameCode(*original[i], *mutant[i]))
                    intoStatement(*original[i], *mutant[i], from(i));
            return;
        }
        // A region needs at least one statement of the original, so that the executor can tell when it is reached.
        const qsizetype first = std::min(left - original.begin(), std::ssize(original) - 1);
        const NestedRegions ladder = from(first);
        Region span = ladder.front();
        for (;
             span.original.size() > 1 && !span.mutant.empty() && samePointee(span.original.back(), span.mutant.back());
             span.end = Region::End::GoesOn) {
            span.original.pop_back();
            span.mutant.pop_back();
        }
        found.push_back(within(span, ladder));
    }

private:
    void intoStatement(const Node& original, const Node& mutant, const NestedRegions& around) {
        const NestedRegions wider = within({{&original}, {&mutant}}, around);
        if (original.kind == Kind::Block && mutant.kind == Kind::Block && original.role != Role::Member)
            intoCode(original.children, mutant.children,
                     original.parent->isLoop() ? Region::End::Continues : Region::End::GoesOn, wider);
        else
            intoParts(original, mutant, wider);
    }

    /// A `case` or a `catch` is not a region by itself.
    void intoParts(const Node& original, const Node& mutant, const NestedRegions& wider) {
        if (original.kind == Kind::Case && !original.child(Role::Body) && !mutant.child(Role::Body) &&
            std::ranges::equal(original.childrenWith(Role::Operand), mutant.childrenWith(Role::Operand), samePointee)) {
            intoCode(original.statements(), mutant.statements(), Region::End::GoesOn, wider);
            return;
        }
        if (!sameShape(original, mutant) || original.role == Role::Member) {
            found.push_back(wider);
            return;
        }
        for (std::size_t i = 0; i < original.children.size(); ++i) {
            const Node& left = *original.children[i];
            const Node& right = *mutant.children[i];
            const auto isStatement = [](const Node& node) {
                return (node.kind >= Kind::Block && node.kind <= Kind::Assert) ||
                       (node.kind == Kind::Variable && node.role == Role::Initializer);
            };
            if (sameCode(left, right))
                continue;
            if (left.role == Role::Case || left.role == Role::Catch)
                intoParts(left, right, wider);
            else if (left.role == Role::Condition)
                found.push_back(within({{&left}, {&right}}, wider));
            else if (isStatement(left) && isStatement(right))
                intoStatement(left, right, wider);
            else
                found.push_back(wider);
        }
    }
};

void requireSameFrame(const Node& original, const Node& mutant, bool forbidsReflection) {
    const bool isField = original.isField() && mutant.isField();
    const auto isPrivateConstant = [](const Node& field) {
        return field.symbol->constant && field.symbol->is("private") && field.label != "serialVersionUID";
    };
    if (forbidsReflection && isField && isPrivateConstant(original) && isPrivateConstant(mutant) &&
        original.label == mutant.label && original.modifiers == mutant.modifiers &&
        original.symbol->type == mutant.symbol->type)
        return;
    const bool isStatic = isField ? original.symbol->is("static") : original.label == "static";
    if ((isField || original.kind == Kind::Block) && isStatic && !sameCode(original, mutant))
        throw Unsupported{isField && original.symbol->constant ? Tr::tr("a changed constant that tests can read")
                                                               : Tr::tr("a changed static initialiser")};
    // The parts to compare. Bodies and initialisers are compared as routines, and imports have no effect of their own.
    const auto frameOf = [](const Node& node) {
        NodeList parts;
        std::ranges::copy_if(node.children, std::back_inserter(parts), [&](const Node* part) {
            return node.kind != Kind::Block && part->kind != Kind::Import && part->role != Role::Body &&
                   !(node.isField() && part->role == Role::Initializer);
        });
        return parts;
    };
    const NodeList left = frameOf(original);
    const NodeList right = frameOf(mutant);
    if (!sameHead(original, mutant) || left.size() != right.size())
        throw Unsupported{Tr::tr("a changed declaration")};
    for (std::size_t i = 0; i < left.size(); ++i) {
        if (left[i]->role == Role::Member)
            requireSameFrame(*left[i], *right[i], forbidsReflection);
        else if (!sameCode(*left[i], *right[i]))
            throw Unsupported{Tr::tr("a changed declaration")};
    }
}

QStringList classesThatAssert(const Outline& file) {
    QStringList names;
    for (const Node& node : file.tree().nodes())
        if (node.kind == Kind::Assert)
            names << node.enclosing(Kind::Class)->symbol->owner;
    return names;
}

/// Some code has an effect even if it never runs. A switch on an enum adds to a table that all such switches share, and
/// an `assert` adds a field, which changes the class's default serialVersionUID.
void requireSameHiddenMembers(const Outline& original, const Outline& mutant) {
    if (original.workingSwitchedEnums() != mutant.workingSwitchedEnums())
        throw Unsupported{Tr::tr("a changed static initialiser")};
    if (original.deserialises() && classesThatAssert(original) != classesThatAssert(mutant))
        throw Unsupported{Tr::tr("serialisation")};
}

bool holds(const Node& outer, const Node& inner) {
    return &outer <= &inner && &inner < &outer + outer.size;
}

/// Whether the statement or declaration always gives the variable a value that replaces its earlier one.
bool overwrites(const Node& code, const Symbol* variable) {
    const Node& inner = code.kind == Kind::ExpressionStatement ? *code.children.front() : code;
    return inner.kind == Kind::Assignment ? targetOf(inner)->symbol == variable
                                          : inner.kind == Kind::Variable && inner.symbol == variable;
}

/// Whether a read of a local may get the value that the local has after `last`. It looks backwards from the read.
bool maySeeValueAfter(const Node& read, const Node& last) {
    for (const Node* inner = &read; inner->parent; inner = inner->parent) {
        const Node& outer = *inner->parent;
        const bool repeatsIt = outer.isLoop() && holds(outer, last);
        for (auto earlier = std::make_reverse_iterator(std::ranges::find(outer.children, inner));
             earlier != outer.children.rend(); ++earlier) {
            if (holds(**earlier, last))
                return true;
            const Role role = (*earlier)->role;
            const bool alwaysRunsBefore = role == Role::Statement || role == Role::Parameter ||
                                          (role == Role::Initializer && outer.kind == Kind::ForLoop && !repeatsIt);
            if (alwaysRunsBefore && overwrites(**earlier, read.symbol))
                return false;
        }
        if (repeatsIt)
            return true;
    }
    return false;
}

/// Adds the locals that are read after the region. If the region has no position (it may be empty), every read counts.
void addLive(const NodeList& region, const Routine& routine, std::set<QString>& live) {
    const bool isPlaced = !region.empty() && region.back()->role != Role::Member;
    for (const Node* statement : routine.body)
        for (const Node& node : statement->subtree())
            if (isLocal(node) && isRealRead(node) && (!isPlaced || maySeeValueAfter(node, *region.back())))
                live.insert(node.label);
}

} // namespace

bool sameCode(const Node& left, const Node& right) {
    return left.size == right.size && sameShape(left, right) &&
           std::ranges::equal(left.children, right.children, samePointee);
}

bool Region::covers(const Node& node) const {
    return std::ranges::any_of(original, [&](const Node* part) { return holds(*part, node); });
}

std::vector<Change> changesOf(const Outline& original, const Outline& mutant) {
    requireSameFrame(original.tree().root(), mutant.tree().root(), original.forbidsReflection());
    requireSameHiddenMembers(original, mutant);
    std::vector<Change> changes;
    for (std::size_t i = 0; i < original.routines().size(); ++i) {
        const Routine& before = original.routines()[i];
        const Routine& after = mutant.routines().at(i);
        ChangeFinder descent;
        descent.intoCode(before.body, after.body, Region::End::Returns, {});
        const Region whole{before.body, after.body, Region::End::Returns};
        for (NestedRegions& ladder : descent.found) {
            if (ladder.empty())
                throw Unsupported{Tr::tr("code in a method that was empty")};
            if (ladder.back().original != whole.original)
                ladder.push_back(whole);
            changes.push_back({&before, &after, std::move(ladder), descent.found.size() == 1});
        }
    }
    return changes;
}

std::set<QString> liveAfter(const Region& region, const Change& change) {
    std::set<QString> live;
    addLive(region.original, *change.original, live);
    if (!region.mutant.empty() || !change.isOnly)
        addLive(region.mutant, *change.mutant, live);
    return live;
}

bool standsAlone(const Region& region, const Routine& routine) {
    const Node& first = *region.original.front();
    const bool isResource = first.role == Role::Initializer && first.parent->kind == Kind::Try;
    const bool assignsComponents = routine.isConstructor() && routine.owner->symbol->kind == SymbolKind::Record;
    return !isResource && !assignsComponents && first.enclosing(Kind::Class) == routine.owner;
}

bool comesAfter(const Node& statement, const Region& region) {
    const Node* last = region.original.back();
    const Node* method = last->enclosing(Kind::Method);
    for (const Node* above = last; method && above != method; above = above->parent)
        if (above->isLoop() || above->kind == Kind::Try)
            last = above;
    return method && holds(*method, statement) && &statement >= last + last->size;
}

std::pair<const Node*, const Node*> coreOf(const Node& original, const Node& mutant) {
    if (!sameShape(original, mutant))
        return {&original, &mutant};
    const auto [left, right] = std::ranges::mismatch(original.children, mutant.children, samePointee);
    if (left == original.children.end() || !std::equal(left + 1, original.children.end(), right + 1, samePointee))
        return {&original, &mutant};
    return coreOf(**left, **right);
}

} // namespace duel::proof
