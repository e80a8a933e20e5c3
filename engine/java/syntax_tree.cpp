#include "engine/java/syntax_tree.h"

#include <QJsonArray>

#include <algorithm>

namespace duel {
namespace {

std::vector<Symbol> readSymbols(const QJsonArray& flat) {
    std::vector<Symbol> symbols(flat.size());
    for (qsizetype i = 0; i < flat.size(); ++i) {
        const QJsonObject each = flat[i].toObject();
        const int overrides = each["overrides"].toInt(-1);
        symbols[i] = {fromName<SymbolKind>(each["kind"].toString().replace('_', '-')).value_or(SymbolKind::Other),
                      each["name"].toString(),
                      each["owner"].toString(),
                      each["type"].toString(),
                      each["erasure"].toString(),
                      each["modifiers"].toString().split(' ', Qt::SkipEmptyParts),
                      each.contains("constant") ? std::optional(each["constant"].toString()) : std::nullopt,
                      overrides < 0 ? nullptr : &symbols.at(overrides)};
    }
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

SyntaxTree::SyntaxTree(QString source, const QJsonObject& flat)
    : source_(std::move(source)), lines_(source_), symbols_(readSymbols(flat["symbols"].toArray())) {
    constexpr int numbersANode = 10;
    const QStringList texts = flat["texts"].toVariant().toStringList();
    const QJsonArray numbers = flat["nodes"].toArray();
    nodes_.resize(numbers.size() / numbersANode);
    auto next = [at = numbers.begin()]() mutable { return (*at++).toInt(); };
    for (Node& node : nodes_) {
        node.kind = fromIdentifier<Kind>(texts.at(next()).chopped(qstrlen("Tree"))).value_or(Kind::Other);
        node.role = fromName<Role>(texts.at(next())).value();
        node.label = texts.at(next());
        node.modifiers = texts.at(next());
        node.type = texts.at(next());
        node.erasure = texts.at(next());
        node.range = {next(), next()};
        if (const int parent = next(); parent >= 0) {
            node.parent = &nodes_.at(parent);
            nodes_[parent].children.push_back(&node);
        }
        if (const int symbol = next(); symbol >= 0)
            node.symbol = &symbols_.at(symbol);
    }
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
