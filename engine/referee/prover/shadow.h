#pragma once

#include "engine/referee/prover/invariants.h"
#include "engine/referee/prover/regions.h"

/// The proof rule for a mutant that changes one private field, but only at times when the value is not used. The whole
/// class is executed with a shadow beside the field, which holds the mutant's value. The region must leave all other
/// state equal, and the field must equal its shadow wherever it is read, except to compute its own next value.
namespace duel::proof {

/// The key of the hypothesis that the field equals its shadow at every such read.
inline const QString shadowAgrees = QStringLiteral("agrees");

Place shadowOf(const Symbol& field);
bool isShadow(const Place& place);
Place fieldOfShadow(const Place& shadow);

/// The fields of the original that a region sets, by itself or through a constructor, and that the rule can follow.
std::vector<const Symbol*> fieldsToShadow(const Outline& original, const Outline& mutant, const Change& change,
                                          const Region& region);

/// Adds guesses: that the shadow has the field's bounds, and that it differs only while some other field is zero.
Invariants withShadowGuesses(Invariants proved, const Symbol& field, const Outline& file, const Node& type);

} // namespace duel::proof
