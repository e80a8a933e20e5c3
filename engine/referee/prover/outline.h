#pragma once

#include "engine/referee/prover/uses.h"

#include <QHash>
#include <QMap>
#include <map>
#include <set>

namespace duel::proof {

/// A constructor or a method with a body. Those of local and anonymous classes do not count.
struct Routine {
    const Node* node = nullptr; ///< The class itself, for a default constructor.
    const Node* owner = nullptr;
    NodeList body{};

    bool isConstructor() const { return node == owner || node->symbol->kind == SymbolKind::Constructor; }
    bool is(const char* modifier) const { return node != owner && node->symbol->is(modifier); }
};

using Routines = std::set<const Routine*>;

/// The enum's name if the node is a switch on an enum; otherwise empty.
QString enumSwitchedOn(const Node& node);

/// Static facts about a file: its routines, their callers, and which classes tests can extend or mock.
class Outline {
public:
    /// `closed` is the binary name of a class that nothing outside the file extends or mocks, if there is one.
    Outline(const SyntaxTree& tree, QString closed, bool forbidsReflection);
    Q_DISABLE_COPY_MOVE(Outline)

    const SyntaxTree& tree() const { return tree_; }
    const QString& closed() const { return closed_; }
    /// True if no framework can read private members or mock an enum, as in a game.
    bool forbidsReflection() const { return forbidsReflection_; }
    bool deserialises() const { return deserialises_; }
    /// In source order.
    const std::vector<Routine>& routines() const { return routines_; }
    /// Null for a method that is declared in another file, or has no body.
    const Routine* routineOf(const Symbol* symbol) const { return bySymbol_.value(symbol); }
    /// Takes a binary name. Null for a local or anonymous class, or one from another file.
    const Node* classNamed(const QString& name) const { return classes_.value(name); }
    const Node* declarationOf(const Symbol* field) const { return fields_.value(field); }

    /// Whether a call always runs this body, and never an override or a mock.
    bool isExact(const Routine& routine) const;
    /// Whether every object of the class comes from its constructors, and never from mocking or deserialisation.
    bool isAlwaysConstructed(const Node& type) const;
    /// Whether the routine is an entry point: its callers are not only its own class's routines, on the same object.
    bool isExposed(const Routine& routine) const;
    /// Adds the direct and indirect callers from the routines' own classes.
    Routines withCallers(Routines routines) const;

    /// Whether initialising the class may run code.
    bool hasStaticWork(const QString& name) const;
    /// The enums that the file switches on and for which `hasStaticWork` holds, in source order.
    QStringList workingSwitchedEnums() const;
    /// The constants of an enum of this file, unless `hasStaticWork` holds for it. Empty for any other type.
    std::vector<const Symbol*> constantsOf(const QString& type) const;

private:
    /// Whether no test can extend or mock the class, not even by way of a subclass.
    bool isOutOfReach(const Symbol& type) const;
    void addClass(const Node& type);
    void noteUses(const Routine* user, const Node& node, bool deferred);

    const SyntaxTree& tree_;
    QString closed_;
    bool forbidsReflection_;
    std::vector<Routine> routines_;
    QMap<QString, const Node*> classes_;
    QHash<const Symbol*, const Node*> fields_;
    QHash<const Symbol*, const Routine*> bySymbol_;
    std::multimap<const Routine*, const Routine*> callers_;
    Routines exposed_;
    std::set<const Symbol*> overridden_;
    std::set<const Symbol*> extended_;
    bool deserialises_ = false;
};

} // namespace duel::proof
