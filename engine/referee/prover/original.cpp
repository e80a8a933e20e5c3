#include "engine/referee/prover/original.h"

#include "engine/referee/prover/induction.h"

#include <algorithm>

namespace duel::proof {

const Invariants& Original::invariantsOf(const Node& type, Precision precision, unsigned effort,
                                         const std::stop_token& stop) {
    const bool withReals = precision == Precision::Bounded;
    const std::tuple key(&type, effort, withReals);
    if (!invariants.contains(key)) {
        Invariants all = withReals ? invariantsOf(type, Precision::Rough, effort, stop) : Invariants();
        const Invariants guesses = (withReals ? guessRealInvariants : guessInvariants)(file, type);
        std::ranges::copy(proveInvariants(guesses, file, type, {effortsForInvariants * effort}, stop),
                          std::back_inserter(all));
        invariants[key] = all;
    }
    return invariants.at(key);
}

} // namespace duel::proof
