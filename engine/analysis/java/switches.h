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
    QString mutated{}; ///< On one line.
    Range lines{};     ///< The first and last line of the method or field around it.
    int number = -1;   ///< Of its switch.
};

/// Nothing if a switch would change what the code means, as in a constant, or has no place.
std::optional<SwitchSite> switchSiteOf(const FileIndex& file, const Mutation& mutation);

/// The name of the constant whose value the mutation changes, which other classes may have inlined; or empty.
QString constantChangedBy(const Mutation& mutation);

struct SwitchedSource {
    QString text{};                  ///< With the original's line numbers.
    std::map<int, Range> switches{}; ///< Where each is in the text, with its mutated copy, by number.
};

SwitchedSource withSwitches(const QString& source, const std::vector<SwitchSite>& sites);

/// The class that the switches call, to compile them against.
QString switchStub();

} // namespace duel
