#pragma once

#include "engine/referee/prover/invariants.h"
#include "engine/referee/prover/regions.h"

/// The rule for a mutant that gives one private field another value, but only at times when that cannot show. The whole
/// class is run with a shadow beside the field, which holds the mutant's value. All else must come out of the region
/// alike, and the field must equal its shadow wherever it is used for anything but its own next value.
namespace duel::proof {

/// The key of the hypothesis that it does.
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
