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
    QString parameters{}; ///< Of a method, with their brackets.
    QString detail{};     ///< A variable's type, what a method returns, or where the name comes from.
    QString qualified{};  ///< Set only where the name is not in scope yet.
    int overloads = 0;    ///< How many more the row stands for.
    bool takesArguments = false;
    bool generic = false;
    int rank = 0; ///< Among equally good matches the lowest comes first.
};

using Suggestions = std::vector<Suggestion>;

/// Well-known types and the libraries' static methods, by the package or type from which each can be imported.
using KnownNames = std::vector<std::pair<QString, std::vector<JavaName>>>;

/// The first call in a process asks the worker, in many short requests.
const KnownNames& knownNames(Worker& worker, int level, const std::stop_token& stop);

/// What may be written at a site, from what javac found there and from the known names. It leaves out what the rules
/// forbid: other libraries, what fair play bans, and a test's loops and branches.
Suggestions suggestionsFor(const EditorContext& editing, const QString& text, Wanted wanted,
                           const std::vector<JavaName>& found, const KnownNames& known);

/// The likeliest first. Those that the earlier arguments fit come before others, and plain ones before rare ones.
void sortOverloads(std::vector<JavaName>& overloads);

/// Lower is better: the name itself, its start, its start in any case, its humps (`aE`), a later hump (`equals`).
std::optional<int> matchQuality(QStringView name, QStringView typed);
/// Those that match, the best first.
Suggestions matching(const Suggestions& all, QStringView typed);

/// Puts a suggestion in the place of a word, with its import or qualifier, and with the brackets of a call.
Splice accepting(const EditorContext& editing, const QString& text, const WordSite& site, const Suggestion& suggestion);
/// Brings a word that is already written into scope, by an import or else by its qualifier.
Edit importing(const EditorContext& editing, const QString& text, Range word, const Suggestion& suggestion);

} // namespace duel
