#include "engine/rules/signatures.h"

#include "engine/base/tr.h"

#include <map>

namespace duel {
namespace {

/// For a local or anonymous type and its members, the outermost method, field or initialiser around it; otherwise null.
const Node* hostOf(const Node& declaration) {
    const Node* host = nullptr;
    for (const Node* above = declaration.parent; above; above = above->parent)
        if (above->role == Role::Member && above->kind != Kind::Class)
            host = above;
    return host;
}

QString signatureOf(const Node& declaration) {
    // The binary names of local types hold numbers that shift when another is removed.
    const Node* host = hostOf(declaration);
    QStringList parts{host ? host->label : declaration.symbol->owner, declaration.label,
                      nameOf(declaration.symbol->kind)};
    if (declaration.kind != Kind::Class)
        parts << declaration.symbol->type;
    for (const Node* child : declaration.children) {
        const bool isComponent =
            declaration.symbol->kind == SymbolKind::Record && child->isField() && !child->symbol->is("static");
        if (child->role == Role::Throws || (child->role == Role::Type && declaration.kind == Kind::Class) ||
            isComponent)
            parts << child->type + (isComponent ? child->label : QString());
        else if (child->role == Role::TypeParameter)
            parts << QString::number(child->hash);
    }
    return parts.join(' ');
}

std::multimap<QString, const Node*> signaturesIn(const SyntaxTree& tree) {
    std::multimap<QString, const Node*> signatures;
    for (const Node& node : tree.nodes())
        if (node.kind == Kind::Class || node.kind == Kind::Method || node.isField())
            signatures.emplace(signatureOf(node), &node);
    return signatures;
}

QString shownName(const Node& declaration) {
    if (declaration.label.isEmpty())
        return Tr::tr("an anonymous class");
    return declaration.symbol->kind == SymbolKind::Constructor ? declaration.parent->label + "(…)" : declaration.label;
}

} // namespace

void checkSignatures(const SyntaxTree& mutant, const SyntaxTree& subject, Breaches& breaches) {
    std::multimap<QString, const Node*> unmatched = signaturesIn(subject);
    bool added = false;
    for (const auto& [signature, node] : signaturesIn(mutant)) {
        if (const auto found = unmatched.find(signature); found != unmatched.end()) {
            unmatched.erase(found);
            continue;
        }
        added = true;
        breaches.add(Purpose::SameInterface, node->range,
                     Tr::tr("A mutant may not add a type, method or field, or change a signature (%1). "
                            "Change the code inside a method, or a field's value, instead.")
                         .arg(shownName(*node)));
    }
    // A changed signature was already reported as an added one. A local type may be removed with its statement.
    for (const auto& [signature, node] : unmatched)
        if (!added && !hostOf(*node))
            breaches.addAtLine(Purpose::SameInterface, subject.lines().lineAt(node->range.start),
                               Tr::tr("A mutant may not remove a type, method or field (%1). Put it back, and change "
                                      "the code inside it instead.")
                                   .arg(shownName(*node)));
}

} // namespace duel
