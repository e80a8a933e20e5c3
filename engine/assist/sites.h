#pragma once

#include "engine/base/range.h"

#include <QString>

#include <optional>

namespace duel {

// Finds the caret's context from the tokens alone, which is fast enough for every key press.

/// What a word can be, given the tokens before it. `OwnName` is a name being declared. `Reference` is a member that is
/// named but not called: after `::`, or in an import.
enum class Wanted { Anything, Member, Reference, Constructed, Annotation, CaseLabel, OwnName };

struct WordSite {
    Range word{}; ///< Empty if no word has been started. It may extend past the caret.
    Wanted wanted = Wanted::Anything;

    /// Whether what comes before the word calls for a list, even before a letter is typed.
    bool isPrompted() const {
        return wanted == Wanted::Member || wanted == Wanted::Reference || wanted == Wanted::Annotation ||
               wanted == Wanted::Constructed;
    }
    /// Whether a list opens by itself as the player types.
    bool opensList(int caret) const { return wanted != Wanted::OwnName && (isPrompted() || word.start != caret); }
};

/// The word at the caret; nothing inside a comment or a literal.
std::optional<WordSite> wordSiteAt(QStringView text, int caret);

struct CallSite {
    int name = 0;          ///< The offset of the called name.
    int argument = 0;      ///< The index of the argument at the caret, from 0.
    int argumentStart = 0; ///< The offset just after the bracket or the comma.

    bool operator==(const CallSite&) const = default;
};

/// The innermost call whose brackets hold the caret, within the caret's block.
std::optional<CallSite> callSiteAt(QStringView text, int caret);

/// Repairs a half-typed text so that javac can resolve names in it: puts a placeholder name at the site, closes the
/// open brackets, and drops the rest of the block.
QString textToAskAbout(QStringView text, const WordSite& site);
QString textToAskAbout(QStringView text, const CallSite& site);

} // namespace duel
