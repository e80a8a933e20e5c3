#pragma once

#include "engine/assist/editor_context.h"
#include "engine/assist/lookup.h"
#include "engine/assist/pairs.h"
#include "engine/assist/sites.h"

namespace duel {

/// One row of a completion list.
struct Suggestion {
    enum class Sort { Variable, Field, Method, Type, Keyword };

    Sort sort = Sort::Keyword;
    QString name{};
    QString parameters{}; ///< A method's parameters, with their brackets.
    QString detail{};     ///< A variable's type, what a method returns, or where the name comes from.
    QString qualified{};  ///< The name to import; empty if it is already in scope.
    int overloads = 0;    ///< How many more overloads share this row.
    bool takesArguments = false;
    bool generic = false;
    int rank = 0;          ///< Among equally good matches the lowest comes first.
    QString description{}; ///< The first sentence of its Javadoc.
};

using Suggestions = std::vector<Suggestion>;

/// Well-known types and the libraries' static methods, by the package or type from which each can be imported.
using KnownNames = std::vector<std::pair<QString, std::vector<JavaName>>>;

/// Asks the worker on the first call for each Java level, in many short requests, and caches the result.
const KnownNames& knownNames(Worker& worker, int level, const std::stop_token& stop);

/// The completions for a site, from the names that javac `found` in scope and the importable `known` ones. It leaves
/// out what the rules forbid: other libraries, banned APIs, and loops and branches in a test.
Suggestions suggestionsFor(const EditorContext& editing, const QString& text, Wanted wanted,
                           const std::vector<JavaName>& found, const KnownNames& known);

/// Sorts the likeliest first: overloads that fit the arguments so far, and those with common parameter types.
void sortOverloads(std::vector<JavaName>& overloads);

/// How well `typed` matches, lower being better: exactly, as a prefix, as a prefix in any case, as camel-case initials
/// (`aE`), as a later word (`equals`). Nothing if it does not match.
std::optional<int> matchQuality(QStringView name, QStringView typed);
/// The suggestions that match `typed`, the best first.
Suggestions matching(const Suggestions& all, QStringView typed);

/// Puts a suggestion in the place of a word, with its import or qualifier, and with the brackets of a call.
CaretEdit accepting(const EditorContext& editing, const QString& text, const WordSite& site,
                    const Suggestion& suggestion);
/// Brings a word that is already written into scope, by an import or else by its qualifier.
Edit importing(const EditorContext& editing, const QString& text, Range word, const Suggestion& suggestion);

} // namespace duel
