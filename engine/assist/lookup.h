#pragma once

#include "engine/java/syntax_tree.h"
#include "engine/jvm/worker.h"

namespace duel {

/// A variable, method, constructor or type as javac knows it. Types are spelled with their packages.
struct JavaName {
    SymbolKind kind = SymbolKind::Other;
    QString name{};  ///< A constructor has its type's.
    QString owner{}; ///< As in `Symbol`. It is empty for a local variable.
    QString type{};  ///< A variable's, or what a method returns.
    QStringList parameterTypes{};
    QStringList parameterNames{}; ///< `arg0` and so on where a class file does not have them.
    bool isStatic = false;
    bool deprecated = false;
    bool generic = false; ///< Of a type.
    bool varargs = false;
    int fit = 0;       ///< Of an overload: how many earlier arguments have just its types, or -1 if one does not fit.
    QString comment{}; ///< Its Javadoc, if its source is among the question's.
    DUEL_JSON(kind, name, owner, type, parameterTypes, parameterNames, isStatic, deprecated, generic, varargs, fit,
              comment)

    bool isType() const { return kind >= SymbolKind::Class && kind <= SymbolKind::AnnotationType; }
    /// As `List<String> names`.
    QStringList parameters() const;
    Symbol symbol() const;
};

/// Whether a binary name is of the JDK or of a test library.
bool isLibraryType(const QString& name);

/// A type as javac spells it, without the packages.
QString shortType(const QString& type);

/// Sources that need not compile, and the place of a name in the first.
struct NameQuestion {
    QStringList sources{};
    bool isTest = false; ///< Only tests see the test libraries.
    int offset = 0;
    int level = 0; ///< As `Compiler::level`.
};

struct Declared {
    int source = 0;
    Range range{}; ///< Of the whole declaration.
};

// None of these runs any of the code. Where javac cannot make sense of the text, the answer is empty.

/// All that is accessible and could stand in the name's place, but for imported types.
std::vector<JavaName> namesAt(Worker& worker, const NameQuestion& question, const std::stop_token& stop);
/// The accessible overloads for the call whose last argument is the name.
std::vector<JavaName> overloadsAt(Worker& worker, const NameQuestion& question, const std::stop_token& stop);
/// Nothing if it is in none of the sources.
std::optional<Declared> declarationAt(Worker& worker, const NameQuestion& question, const std::stop_token& stop);
/// The public types of a package, or the public static methods of a type.
std::vector<JavaName> contentsOf(Worker& worker, const QString& home, int level, const std::stop_token& stop);

} // namespace duel
