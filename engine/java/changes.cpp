#include "engine/java/changes.h"

#include "engine/base/collections.h"
#include "engine/git/alignment.h"
#include "engine/java/tokens.h"

#include <algorithm>
#include <set>

namespace duel {
namespace {

using Nodes = std::vector<const Node*>;

/// A key that is equal for two versions of the same member, and for statements of the same kind.
std::size_t identityKey(const Node& node) {
    const bool named = node.role == Role::Member;
    return qHashMulti(0, static_cast<int>(node.kind), named ? node.label : QString(),
                      node.kind == Kind::Method ? node.symbol->type : QString());
}

/// Diffs two lists of nodes by key. Calls `same` for each matched pair, and `differ` for each gap between matches.
template <typename Key, typename Same, typename Differ>
void align(const Nodes& before, const Nodes& after, Gap within, Key key, Same same, Differ differ) {
    const auto keysOf = [&](const Nodes& nodes, Range range) {
        return transformed(std::span(nodes).subspan(range.start, range.length()),
                           [&](const Node* each) { return std::invoke(key, *each); });
    };
    int b = within.before.start;
    int a = within.after.start;
    for (const Gap& gap : gapsBetween(keysOf(before, within.before), keysOf(after, within.after))) {
        while (b < within.before.start + gap.before.start)
            same(*before[b++], *after[a++]);
        differ(Gap{{b, b + gap.before.length()}, {a, a + gap.after.length()}});
        b += gap.before.length();
        a += gap.after.length();
    }
    while (b < within.before.end)
        same(*before[b++], *after[a++]);
}

/// Sorts methods and nested types, whose order does not matter. Fields and initialisers keep their order.
Nodes inCanonicalOrder(Nodes members) {
    std::ranges::stable_sort(members, {}, [](const Node* each) {
        return each->kind == Kind::Method || each->kind == Kind::Class ? identityKey(*each) : 0;
    });
    return members;
}

bool isSimpleStatement(const Node& node) {
    return node.isStatement() && std::ranges::none_of(node.subtree().subspan(1), &Node::isStatement);
}

bool isBodyOfStatements(const Node& node) {
    return (node.role == Role::Body || node.role == Role::Else) && (node.kind == Kind::Block || node.isStatement());
}

std::vector<Range> codeTokens(const SyntaxTree& tree, Range range) {
    std::vector<Range> tokens;
    for (const Token& token : tokenize(textAt(tree.source(), range)))
        if (token.kind != TokenKind::Comment)
            tokens.push_back({range.start + token.range.start, range.start + token.range.end});
    return tokens;
}

class Comparison {
public:
    Comparison(const SyntaxTree& original, const SyntaxTree& mutant) : original_(original), mutant_(mutant) {}

    Changes result() {
        compare(original_.root(), mutant_.root());
        changes_.spots.assign(spots_.begin(), spots_.end());
        changes_.lines.assign(lines_.begin(), lines_.end());
        std::ranges::sort(changes_.statements);
        return changes_;
    }

private:
    void compare(const Node& inClass, const Node& inMutant) {
        const Node& before = inClass.unbracketed();
        const Node& after = inMutant.unbracketed();
        if (before.hash == after.hash)
            return;
        if (isBodyOfStatements(before) && isBodyOfStatements(after))
            compareLists(before, before.statements(), after, after.statements());
        else
            compareNodes(before, after);
    }

    void compareNodes(const Node& before, const Node& after) {
        if (before.kind != after.kind || before.label != after.label || before.kind == Kind::Literal) {
            replace(before, after);
            return;
        }
        if (before.modifiers != after.modifiers)
            changeModifier(before, after);
        std::set<Role> roles;
        for (const Node* owner : {&before, &after})
            for (const Node* child : owner->children)
                roles.insert(child->role);
        for (const Role role : roles)
            compareChildren(before, after, role);
    }

    void compareChildren(const Node& before, const Node& after, Role role) {
        const Nodes old = before.childrenWith(role);
        const Nodes now = after.childrenWith(role);
        if (std::ranges::equal(old, now, {}, &Node::hash, &Node::hash))
            return;
        if (role == Role::Statement) {
            compareLists(before, old, after, now);
        } else if (role == Role::Member) {
            compareLists(before, inCanonicalOrder(old), after, inCanonicalOrder(now));
        } else if (role == Role::Annotation) {
            changeModifier(before, after);
        } else if (role == Role::Header) {
            const auto [inClass, inMutant] = std::ranges::mismatch(old, now, {}, &Node::hash, &Node::hash);
            changes_.import = inMutant == now.end() ? Range{} : (*inMutant)->range;
            lines_.insert(inClass == old.end() ? 1 : original_.lines().lineAt((*inClass)->range.start));
        } else if (old.size() == now.size()) {
            for (std::size_t i = 0; i < old.size(); ++i)
                compare(*old[i], *now[i]);
        } else {
            replace(before, after);
        }
    }

    /// Compares lists of statements or members. Matches equal nodes first, then the rest by `identityKey`.
    void compareLists(const Node& oldOwner, const Nodes& old, const Node& newOwner, const Nodes& now) {
        const auto unrelated = [&](Gap gap) {
            for (int b = gap.before.start, a = gap.after.start; b < gap.before.end || a < gap.after.end; ++b, ++a) {
                if (b < gap.before.end && a < gap.after.end)
                    replace(*old[b], *now[a]);
                else if (b < gap.before.end)
                    remove(*old[b], a < std::ssize(now) ? now[a]->range : newOwner.range);
                else
                    insert(oldOwner, gap.before.end, *now[a]);
            }
        };
        const auto related = [&](const Node& before, const Node& after) {
            if (before.hash != after.hash)
                compareNodes(before, after);
        };
        const Gap all{{0, static_cast<int>(old.size())}, {0, static_cast<int>(now.size())}};
        align(old, now, all, &Node::hash, related,
              [&](Gap gap) { align(old, now, gap, identityKey, related, unrelated); });
    }

    void replace(const Node& before, const Node& after) {
        noteDeclaration(before);
        noteDeclaration(after);
        changes_.newCode.emplace_back(&after, &before);
        const Range changed = markTokens(before, after);
        const Spot spot = spotAround(before);
        spots_.insert(spot);
        if (counted_.insert(spot).second)
            changes_.statements.push_back(changed);
        countNewStatements(after, before.subtree());
    }

    void remove(const Node& before, Range near) {
        noteDeclaration(before);
        for (const Range token : codeTokens(original_, before.range))
            lines_.insert(original_.lines().lineAt(token.start));
        spots_.insert(spotAround(before));
        changes_.statements.push_back({near.start, near.start + 1});
    }

    void insert(const Node& owner, int index, const Node& added) {
        noteDeclaration(added);
        changes_.newCode.emplace_back(&added, nullptr);
        Spot spot{&owner, Spot::When::InstanceInit};
        if (added.role != Role::Member)
            spot = spotIn(owner, index);
        else if (added.label == "static" || added.modifiers.contains("static"))
            spot.when = Spot::When::TypeInit;
        spots_.insert(spot);
        const bool atEnd = spot.when == Spot::When::End;
        const Node& near = atEnd && !owner.statements().empty() ? *owner.statements().back() : *spot.node;
        lines_.insert(original_.lines().lineAt(atEnd ? near.range.end - 1 : near.range.start));
        changes_.statements.push_back(added.range);
    }

    void noteDeclaration(const Node& changed) {
        changes_.declaration |= changed.role == Role::Member;
        for (const Node* each = &changed; each && each->parent; each = each->parent)
            changes_.declaration |= each->kind == Kind::Variable && each->parent->kind == Kind::Case;
    }

    void changeModifier(const Node& before, const Node& after) {
        changes_.modifier = changes_.modifier.value_or(after.range);
        spots_.insert(spotAround(before));
        lines_.insert(original_.lines().lineAt(before.range.start));
    }

    /// A statement that was replaced as a whole counts once, and once more for each new statement inside it.
    void countNewStatements(const Node& after, std::span<const Node> known) {
        std::set<std::size_t> hashes;
        for (const Node& each : known)
            hashes.insert(each.hash);
        for (const Node& each : after.subtree().subspan(1))
            if (isSimpleStatement(each) && !hashes.contains(each.hash) && counted_.insert({&each}).second)
                changes_.statements.push_back(each.range);
    }

    /// Records the class's lines on which the nodes' tokens differ. Returns the mutant's first differing range.
    Range markTokens(const Node& before, const Node& after) {
        const std::vector<Range> old = codeTokens(original_, before.range);
        const std::vector<Range> now = codeTokens(mutant_, after.range);
        const auto hashes = [](const SyntaxTree& tree, const std::vector<Range>& tokens) {
            return transformed(tokens, [&](Range each) { return qHash(textAt(tree.source(), each)); });
        };
        const std::vector<Gap> gaps = gapsBetween(hashes(original_, old), hashes(mutant_, now));
        if (old.empty() || gaps.empty())
            lines_.insert(original_.lines().lineAt(before.range.start));
        for (const Gap& gap : old.empty() ? std::vector<Gap>() : gaps) {
            // Inserted tokens belong to the line of the token before them.
            const int first = gap.before.length() > 0 ? gap.before.start : std::max(0, gap.before.start - 1);
            for (int i = first; i < std::max(gap.before.end, first + 1); ++i)
                lines_.insert(original_.lines().lineAt(old[i].start));
        }
        if (gaps.empty() || gaps.front().after.length() == 0)
            return after.range;
        return {now[gaps.front().after.start].start, now[gaps.front().after.end - 1].end};
    }

    const SyntaxTree& original_;
    const SyntaxTree& mutant_;
    Changes changes_;
    std::set<Spot> spots_;
    std::set<Spot> counted_;
    std::set<int> lines_;
};

} // namespace

Changes changesBetween(const SyntaxTree& original, const SyntaxTree& mutant) {
    return Comparison(original, mutant).result();
}

} // namespace duel
