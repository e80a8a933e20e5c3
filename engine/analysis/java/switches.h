#pragma once

#include "engine/mutation/file_index.h"
#include "engine/mutation/mutation.h"

// Puts many mutants of a file into one source, each behind a switch, so that one compilation serves them all.

namespace duel {

/// Where a mutant is switched in: an expression or a statement that holds the change (the host), and a
/// mutated copy of it.
struct SwitchSite {
    Range host{};
    bool isStatement = false;
    QString mutated{};          ///< On one line.
    Range lines{};              ///< The first and last line of the method or field around it.
    bool declaresClass = false; ///< Its copy shifts the numbers that javac gives to unnamed classes.
    int number = -1;            ///< Of its switch.
};

/// Nothing if a switch would change what the code means, as in a constant, or has no place.
std::optional<SwitchSite> switchSiteOf(const FileIndex& file, const Mutation& mutation);

/// The name of the constant whose value the mutation changes, which other classes may have inlined; or empty.
QString constantChangedBy(const Mutation& mutation);

/// Where a switch is in the text.
struct SwitchPlace {
    Range test{}; ///< With the mutated copy.
    Range mutated{};
    Unwrapping host{}; ///< With and without all its switches.
};

struct SwitchedSource {
    QString text{};                        ///< With the original's line numbers.
    std::map<int, SwitchPlace> switches{}; ///< By number.

    /// What makes the tree of this source that of one mutant or, with -1, of the original.
    std::vector<Unwrapping> unwrappingsFor(int number) const;
};

SwitchedSource withSwitches(const QString& source, const std::vector<SwitchSite>& sites);

/// The class that the switches call, to compile them against.
QString switchStub();

} // namespace duel
