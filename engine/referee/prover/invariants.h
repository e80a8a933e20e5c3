#pragma once

#include "engine/referee/prover/state.h"

namespace duel::proof {

/// Something that may hold of an object's private fields whenever other code can get at it.
struct Invariant {
    /// `AgreesUnless` is of a shadow: it equals its field unless the other field is zero.
    enum class Form {
        AtLeast,
        AtMost,
        Finite,
        NotNull,
        NotAbove,
        WithinLength,
        WithinText,
        ZeroWith,
        Distinct,
        AgreesUnless
    };

    Form form = Form::AtLeast;
    Place field{};
    Place other{}; ///< For the forms that relate two fields; otherwise the field again.
    QString bound{};

    Term holdsIn(const State& state, Terms& terms) const;
    /// As "`size` is never below 0".
    QString words() const;
};

using Invariants = std::vector<Invariant>;

/// The fields of a class that only its routines write, and only on their own object.
std::vector<const Symbol*> guardedFields(const Outline& file, const Node& type);

/// What is worth trying to prove of them: bounds from the class's numbers, and simple relations.
Invariants guessInvariants(const Outline& file, const Node& type);
/// The same for floating-point fields, where proofs are much costlier.
Invariants guessRealInvariants(const Outline& file, const Node& type);

} // namespace duel::proof
