#pragma once

#include "engine/base/range.h"

#include <QString>

#include <optional>

namespace duel {

// Where the caret is, judged by the tokens alone, so that the window can ask at each key.

/// What the tokens before a word allow it to be. `OwnName` is one that is being declared, and a
/// `Reference` a member that is only named: behind `::`, or in an import.
enum class Wanted { Anything, Member, Reference, Constructed, Annotation, CaseLabel, OwnName };

struct WordSite {
    Range word{}; ///< It is empty where none has been begun, and may go on after the caret.
    Wanted wanted = Wanted::Anything;
};

/// Nothing inside a comment or a literal.
std::optional<WordSite> wordSiteAt(QStringView text, int caret);

struct CallSite {
    int name = 0;          ///< Where the name of what is called starts.
    int argument = 0;      ///< Counted from 0.
    int argumentStart = 0; ///< Behind the bracket or the comma.

    bool operator==(const CallSite&) const = default;
};

/// The innermost call whose brackets hold the caret, within the caret's block.
std::optional<CallSite> callSiteAt(QStringView text, int caret);

/// A text that javac can make sense of, with a placeholder name at the start of the site. The statement ends there,
/// with its brackets closed, and so does its block.
QString textToAskAbout(QStringView text, const WordSite& site);
QString textToAskAbout(QStringView text, const CallSite& site);

} // namespace duel
