#include "engine/java/probes.h"

#include "engine/java/flow.h"

#include <set>

namespace duel {
namespace {

/// Instrumenter.java points these calls at the worker's own class.
const char* const probeStub = "package $duel; public class Probe { public static native int reach(int probe); "
                              "public static native int reachFirst(int probe); }";

/// Whether the node is the expression after `->` in a switch expression. It is no statement, but gets its own probe.
bool isArm(const Node& node) {
    return node.role == Role::Body && node.parent->kind == Kind::Case && node.kind != Kind::Block &&
           !node.isStatement();
}

/// Nothing may come between a label and its loop, so the label's probe serves both.
bool isLabeled(const Node& node) {
    return node.parent && node.parent->kind == Kind::LabeledStatement;
}

/// The lines of a statement without those of the statements in it, and without lines that hold only braces or labels.
void collectOwnLines(const Node& node, const LineMap& map, std::set<int>& lines) {
    if (node.kind != Kind::Block && node.kind != Kind::Case && node.kind != Kind::Catch)
        lines.insert(map.lineAt(node.range.start));
    if (node.kind == Kind::MemberSelect)
        lines.insert(map.lineAt(node.range.end - 1));
    for (const Node* child : node.children) {
        const bool apart = (child->isStatement() && !isLabeled(*child)) || child->role == Role::Member ||
                           child->role == Role::Case || child->role == Role::Catch;
        if (!apart)
            collectOwnLines(*child, map, lines);
    }
}

} // namespace

Spot spotAround(const Node& node) {
    for (const Node* each = &node; each; each = each->parent) {
        if (each->isField() && each->symbol->kind == SymbolKind::EnumConstant)
            return {each->parent, Spot::When::TypeInit};
        if (each->isField() || (each->isStatement() && !isLabeled(*each)))
            return {each};
        if (each->kind == Kind::Block && each->role == Role::Member)
            return spotIn(*each, 0);
        if (each->kind == Kind::Method)
            return each->child(Role::Body) ? spotIn(*each->child(Role::Body), 0) : Spot{};
    }
    return {};
}

Spot spotIn(const Node& sequence, std::size_t index) {
    const std::vector<const Node*> statements = sequence.statements();
    return index < statements.size() ? spotAround(*statements[index]) : Spot{&sequence, Spot::When::End};
}

Probes::Probes(const SyntaxTree& tree) : tree_(tree) {
    visit(tree.root());
    sources_ = {{edited(tree.source(), std::move(edits_)), SourceRole::Probed}, {probeStub}};
}

std::optional<int> Probes::at(Spot spot) const {
    const auto found = numbers_.find(spot);
    return found == numbers_.end() ? std::nullopt : std::optional(found->second);
}

Lines Probes::linesOf(const std::vector<int>& reached) const {
    std::set<int> lines;
    for (const int probe : reached)
        lines.insert(lines_.at(probe).begin(), lines_.at(probe).end());
    return {lines.begin(), lines.end()};
}

QString Probes::call(Spot spot, const char* method) {
    std::set<int> lines;
    if (spot.when == Spot::When::Start && (!spot.node->isField() || spot.node->child(Role::Initializer)))
        collectOwnLines(*spot.node, tree_.lines(), lines);
    numbers_[spot] = count();
    lines_.emplace_back(lines.begin(), lines.end());
    return QString(" $duel.Probe.%1(%2);").arg(method).arg(count() - 1);
}

void Probes::visit(const Node& node) {
    if (node.isField())
        probeField(node);
    if (isArm(node))
        insert(node.range.start, '{' + call({&node}) + "yield (");

    for (const Node* child : node.children) {
        if (child->isStatement() && !isLabeled(*child))
            visitStatement(*child);
        else
            visit(*child);
    }

    if (isArm(node)) {
        insert(node.range.end, ")");
        insert(node.parent->range.end, "}");
    } else if (node.kind == Kind::Class) {
        probeType(node);
    } else if (node.kind == Kind::Block && canCompleteNormally(node)) {
        insert(node.range.end - 1, call({&node, Spot::When::End}));
    } else if (node.kind == Kind::Case && !node.child(Role::Body) && canCompleteNormally(node)) {
        insert(node.range.end, call({&node, Spot::When::End}));
    }
}

void Probes::visitStatement(const Node& statement) {
    const bool needsBraces = statement.role != Role::Statement;
    if (callsOtherConstructor(statement))
        insert(statement.range.end, call({&statement}, "reachFirst"));
    else
        insert(statement.range.start, (needsBraces ? "{" : "") + call({&statement}));
    visit(statement);
    if (needsBraces)
        insert(statement.range.end, (canCompleteNormally(statement) ? call({&statement, Spot::When::End}) : "") + '}');
}

void Probes::probeField(const Node& field) {
    const Symbol& symbol = *field.symbol;
    const SymbolKind owner = field.parent->symbol->kind;
    const bool isStatic = symbol.is("static");
    if (symbol.kind == SymbolKind::EnumConstant ||
        (isStatic ? symbol.constant.has_value() : owner == SymbolKind::Record))
        return;
    const QString name = QString("$probe%1").arg(count());
    if (owner == SymbolKind::Interface || owner == SymbolKind::AnnotationType)
        insert(field.range.start, " int " + name + " =" + call({&field}));
    else
        insert(field.range.start, (isStatic ? " static {" : "{") + call({&field}) + '}');
}

void Probes::probeType(const Node& type) {
    const SymbolKind kind = type.symbol->kind;
    if (kind == SymbolKind::Interface || kind == SymbolKind::AnnotationType)
        return;
    // The semicolon ends the constants of an enum that has nothing else.
    insert(type.range.end - 1, "; static {" + call({&type, Spot::When::TypeInit}) + '}');
    if (kind != SymbolKind::Record)
        insert(type.range.end - 1, '{' + call({&type, Spot::When::InstanceInit}) + '}');
}

} // namespace duel
