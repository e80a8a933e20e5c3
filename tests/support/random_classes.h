#pragma once

#include "engine/jvm/worker.h"

namespace duel::test {

struct Soundness {
    int pairs = 0;
    int proved = 0;
    QStringList falseProofs{}; ///< Each with its class and its change.
};

/// Generates a small class from a seed, runs the prover on up to `most` of its mutants, and tries to refute each proof
/// with the search and with every combination of some small and extreme inputs.
void tryProofsOnRandomClass(quint32 seed, int most, Worker& worker, Soundness& found);

} // namespace duel::test
