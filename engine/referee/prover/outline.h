#pragma once

#include "engine/referee/prover/uses.h"

#include <map>
#include <set>

namespace duel::proof {

/// A method with a body, or a constructor, of a class that is declared outside any code.
struct Routine {
    const Node* node = nullptr; ///< For the constructor that a class has by default, the class.
    const Node* owner = nullptr;
    Code body{};

    bool isConstructor() const { return node == owner || node->symbol->kind == SymbolKind::Constructor; }
    bool is(const char* modifier) const { return node != owner && node->symbol->is(modifier); }
};

using Routines = std::set<const Routine*>;

/// The enum's name, if the node is a switch on one.
QString enumSwitchedOn(const Node& node);

/// What can be read off a file without running it: its routines, who calls them, and what its classes allow.
class Outline {
public:
    /// `closed` is the binary name of a class that nothing outside the file extends or mocks, if there is one.
    Outline(const SyntaxTree& tree, QString closed, bool keepsSecrets);
    Q_DISABLE_COPY_MOVE(Outline)

    const SyntaxTree& tree() const { return tree_; }
    const QString& closed() const { return closed_; }
    /// Whether no framework is about, which could read what is private, or mock an enum.
    bool keepsSecrets() const { return keepsSecrets_; }
    bool deserialises() const { return deserialises_; }
    /// In the order of the source.
    const std::vector<Routine>& routines() const { return routines_; }
    /// Null for what is declared elsewhere, or has no body.
    const Routine* routineOf(const Symbol* symbol) const;
    /// By its binary name; null for a class that is declared elsewhere, or in code.
    const Node* classNamed(const QString& name) const;
    /// Of a field.
    const Node* declarationOf(const Symbol* field) const;

    /// Whether a call to it can run no other code.
    bool isExact(const Routine& routine) const;
    /// Whether every object of the class was made by its constructors, and then changed only by Java's own rules.
    bool isWellMade(const Node& type) const;
    /// Whether it may be called from anywhere but a routine of its own class on the same object.
    bool isExposed(const Routine& routine) const;
    /// These routines, and those of their classes that call them, however indirectly.
    Routines withCallers(Routines routines) const;

    /// Whether the first use of a class may run code.
    bool hasStaticWork(const QString& name) const;
    /// The enums with static work that the file switches on, in order.
    QStringList workingSwitchedEnums() const;
    /// The constants of an enum of this file that has no static work. None for any other type.
    std::vector<const Symbol*> constantsOf(const QString& type) const;

private:
    /// Whether no test can extend or mock the class, not even by way of a subclass.
    bool isOutOfReach(const Symbol& type) const;
    void addClass(const Node& type);
    void noteUses(const Routine* user, const Node& node, bool deferred);

    const SyntaxTree& tree_;
    QString closed_;
    bool keepsSecrets_;
    std::vector<Routine> routines_;
    std::map<QString, const Node*> classes_;
    std::map<const Symbol*, const Node*> fields_;
    std::map<const Symbol*, const Routine*> bySymbol_;
    std::multimap<const Routine*, const Routine*> callers_;
    Routines exposed_;
    std::set<const Symbol*> overridden_;
    std::set<const Symbol*> extended_;
    bool deserialises_ = false;
};

} // namespace duel::proof
