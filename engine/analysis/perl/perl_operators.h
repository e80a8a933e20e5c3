#pragma once

#include "engine/java/source_text.h"
#include "engine/process/child.h"

namespace duel {

/// An operator of a Perl source with another in its place.
struct PerlSwap {
    Edit edit{};
    // The lines of the statement that it is in.
    int firstLine = 0;
    int lastLine = 0;
};

/// Finds the operators that Devel::Mutator swaps. It keeps one Perl with PPI running, which runs none of the code.
class PerlTokens {
public:
    /// Throws `EngineError` if there is no Perl.
    PerlTokens();

    /// In the order of the text, which may have any line ends and a BOM. `file` is for messages. Throws `InputError` if
    /// PPI cannot read it, `EngineError` if there is no PPI, and `Cancelled`.
    std::vector<PerlSwap> swapsIn(const QString& source, const QString& file, const std::stop_token& stop);

private:
    Child perl_;
};

} // namespace duel
