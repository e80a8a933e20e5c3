#include "engine/java/syntax_tree.h"

#include "engine/base/json.h"

#include <algorithm>
#include <map>

namespace duel {
namespace {

struct FlatSymbol {
    SymbolKind kind = SymbolKind::Other;
    QString name{};
    QString owner{};
    QString type{};
    QString erasure{};
    QString modifiers{};
    std::optional<QString> constant{};
    int overrides = -1; ///< The index of a symbol.
    DUEL_JSON(kind, name, owner, type, erasure, modifiers, constant, overrides)
};

/// Nodes are rows of numbers, because a class of 3,000 lines has tens of thousands. See `Output` in TreeWriter.java.
struct FlatTree {
    std::vector<int> nodes{};
    QStringList texts{};
    std::vector<FlatSymbol> symbols{};
    DUEL_JSON(nodes, texts, symbols)
};

std::vector<Symbol> linkedSymbols(const std::vector<FlatSymbol>& flat) {
    std::vector<Symbol> symbols(flat.size());
    for (std::size_t index = 0; const FlatSymbol& each : flat)
        symbols[index++] = {each.kind,     each.name,
                            each.owner,    each.type,
                            each.erasure,  each.modifiers.split(' ', Qt::SkipEmptyParts),
                            each.constant, each.overrides < 0 ? nullptr : &symbols.at(each.overrides)};
    return symbols;
}

/// The children's hashes must be known.
std::size_t hashOf(const Node& node) {
    const bool needlessBraces =
        node.kind == Kind::Block && node.children.size() == 1 && (node.role == Role::Body || node.role == Role::Else);
    if (node.kind == Kind::Parenthesized || needlessBraces)
        return node.children.front()->hash;
    std::size_t hash = qHashMulti(0, static_cast<int>(node.kind), node.label, node.modifiers);
    if (node.kind == Kind::Literal)
        hash = qHashMulti(hash, node.type);
    for (const Node* child : node.children)
        hash = qHashMulti(hash, static_cast<int>(child->role), child->hash);
    return hash;
}

} // namespace

const Node* Node::child(Role wanted) const {
    const auto found = std::ranges::find(children, wanted, &Node::role);
    return found == children.end() ? nullptr : *found;
}

std::vector<const Node*> Node::childrenWith(Role wanted) const {
    std::vector<const Node*> found;
    std::ranges::copy_if(children, std::back_inserter(found), [&](const Node* each) { return each->role == wanted; });
    return found;
}

const Node* Node::enclosing(Kind wanted) const {
    const Node* above = parent;
    while (above && above->kind != wanted)
        above = above->parent;
    return above;
}

bool Node::isStatement() const {
    return role == Role::Statement ||
           ((role == Role::Body || role == Role::Else) && kind > Kind::Block && kind <= Kind::Assert);
}

std::vector<const Node*> Node::statements() const {
    return kind == Kind::Block || kind == Kind::Case ? childrenWith(Role::Statement) : std::vector{this};
}

SyntaxTree::SyntaxTree(QString source, const QJsonObject& json) : source_(std::move(source)), lines_(source_) {
    constexpr int numbersANode = 10;
    const auto flat = fromJson<FlatTree>(json);
    const QStringList& texts = flat.texts;
    symbols_ = linkedSymbols(flat.symbols);
    nodes_.resize(flat.nodes.size() / numbersANode);
    auto next = [at = flat.nodes.begin()]() mutable { return *at++; };
    for (Node& node : nodes_) {
        // Each JDK may add kinds.
        node.kind = fromName<Kind>(texts.at(next())).value_or(Kind::Other);
        node.role = fromName<Role>(texts.at(next())).value();
        node.label = texts.at(next());
        node.modifiers = texts.at(next());
        node.type = texts.at(next());
        node.erasure = texts.at(next());
        node.range = {next(), next()};
        if (const int parent = next(); parent >= 0)
            node.parent = &nodes_.at(parent);
        if (const int symbol = next(); symbol >= 0)
            node.symbol = &symbols_.at(symbol);
    }
    linkNodes();
}

SyntaxTree::SyntaxTree(const SyntaxTree& wrapped, const std::vector<Unwrapping>& unwrappings)
    : lines_(source_), symbols_(wrapped.symbols_) {
    const auto own = [&](const Symbol* symbol) {
        return symbol ? &symbols_[symbol - wrapped.symbols_.data()] : nullptr;
    };
    for (Symbol& symbol : symbols_)
        symbol.overrides = own(symbol.overrides);
    std::map<Range, Range> inners;
    std::vector<bool> isCut(wrapped.source_.size());
    for (const auto& [outer, inner] : unwrappings) {
        inners[outer] = inner;
        std::fill(isCut.begin() + outer.start, isCut.begin() + inner.start, true);
        std::fill(isCut.begin() + inner.end, isCut.begin() + outer.end, true);
    }
    std::vector<int> offsets{0};
    for (qsizetype at = 0; at < wrapped.source_.size(); ++at) {
        if (!isCut[at])
            source_ += wrapped.source_[at];
        offsets.push_back(static_cast<int>(source_.size()));
    }
    lines_ = LineMap(source_);

    nodes_.reserve(wrapped.nodes_.size());
    const auto add = [&](const auto& self, const Node& node, const Node* parent, Role role, Range wanted) -> void {
        const auto inner = inners.find(node.range);
        if (!wanted.contains(node.range) || inner != inners.end()) {
            for (const Node* child : node.children)
                self(self, *child, parent, role, wanted.contains(node.range) ? inner->second : wanted);
            return;
        }
        Node& kept = nodes_.emplace_back(Node{node.kind,
                                              role,
                                              {offsets.at(node.range.start), offsets.at(node.range.end)},
                                              node.label,
                                              node.modifiers,
                                              node.type,
                                              node.erasure,
                                              own(node.symbol),
                                              parent});
        for (const Node* child : node.children)
            self(self, *child, &kept, child->role, wanted);
        // javac gives brackets the symbol of what they hold.
        if (kept.kind == Kind::Parenthesized)
            kept.symbol = (&kept + 1)->symbol;
    };
    add(add, wrapped.root(), nullptr, wrapped.root().role, wrapped.root().range);
    linkNodes();
}

void SyntaxTree::linkNodes() {
    for (const Node& node : nodes_)
        if (node.parent)
            nodes_[node.parent - nodes_.data()].children.push_back(&node);
    nodes_.front().range = {0, static_cast<int>(source_.size())};
    for (auto node = nodes_.rbegin(); node != nodes_.rend(); ++node) { // NOLINT(modernize-loop-convert): no std::views
        for (const Node* child : node->children)
            node->size += child->size;
        node->hash = hashOf(*node);
    }
}

QString SyntaxTree::package() const {
    const Node* first = root().child(Role::Header);
    return first && first->kind == Kind::Package ? first->symbol->name : QString();
}

} // namespace duel
