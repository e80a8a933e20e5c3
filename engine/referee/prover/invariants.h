#pragma once

#include "engine/referee/prover/state.h"

namespace duel::proof {

/// A condition on an object's private fields that may hold whenever outside code can access the object.
struct Invariant {
    enum class Form { AtLeast, AtMost, Finite, NotNull, NotAbove, WithinLength, WithinText, ZeroWith };

    Form form = Form::AtLeast;
    Place field{};
    Place other{}; ///< For the forms that relate two fields; otherwise the field again.
    QString bound{};

    Term holdsIn(const State& state, Terms& terms) const;
    /// The invariant in words, such as "size is never negative".
    QString words() const;
};

using Invariants = std::vector<Invariant>;

/// The fields of a class that only its routines write, and only on their own object.
std::vector<const Symbol*> guardedFields(const Outline& file, const Node& type);

/// Candidate invariants of the guarded fields: bounds from the class's own numbers, and simple relations.
Invariants guessInvariants(const Outline& file, const Node& type);
/// Candidate invariants of floating-point fields, which cost much more to prove.
Invariants guessRealInvariants(const Outline& file, const Node& type);

} // namespace duel::proof
