#pragma once

#include "engine/java/syntax_tree.h"

#include <span>
#include <vector>

namespace duel {

class FileIndex;

/// Groups operators by how easily tests miss their mutants. Each strength of the computer prefers certain families.
enum class Family { Plain, Boundary, State, Mistake };

/// A mutation operator: one kind of change.
struct Operator {
    const char* id = nullptr;
    Family family = Family::Plain;
    /// The operator's few edits at a node. Each edit makes one mutant.
    std::vector<Edit> (*edits)(const FileIndex&, const Node&) = nullptr;
    const char* untranslatedName = nullptr;
    const char* untranslatedSentence = nullptr;

    QString name() const;
    /// Tells a student the kind of change, but not its place.
    QString sentence() const;
};

/// One change to a class. It keeps the comments and the number of lines, and nearly always compiles.
struct Mutation {
    const Operator* op = nullptr;
    const Node* node = nullptr; ///< The expression or statement that changes.
    Edit edit{};
    int line = 0; ///< Where the edit starts.
};

std::span<const Operator> operators();

/// In source order, deterministic, no two with the same resulting text. Without ids, all operators are used.
std::vector<Mutation> mutationsOf(const SyntaxTree& tree, const QStringList& operatorIds = {});
std::vector<Mutation> mutationsOf(const FileIndex& file, const QStringList& operatorIds);

/// The same, but unless `loggingAndAsserts` is set, without the mutations of `assert` statements and of code that only
/// logs: a logger's calls, and an `if` or a for-each loop that does nothing else. An argument that may have a side
/// effect keeps its mutations, and so does the call that evaluates it.
std::vector<Mutation> mutationsOf(const FileIndex& file, const QStringList& operatorIds, bool loggingAndAsserts);

QString mutated(const SyntaxTree& tree, const Mutation& mutation);

/// The operator that turns the class into this mutant (which a person may have written, in any layout), or else one
/// that makes the same kind of change with another number, name or arithmetic operator, or null. Comments, brackets and
/// braces are not compared.
const Operator* operatorBehind(const SyntaxTree& tree, const QString& mutantSource);

} // namespace duel
