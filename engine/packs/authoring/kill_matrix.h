#pragma once

#include "engine/game/move.h"
#include "engine/jvm/worker.h"
#include "engine/packs/format/pack.h"
#include "engine/packs/format/pack_problem.h"

namespace duel {

/// What a mutant is worth to an exercise. The first that applies is given.
enum class MutantWorth {
    Broken,     ///< It does not compile, or changes nothing.
    Equivalent, ///< It is marked or proved so, and no test kills it.
    Undecided,  ///< No test kills it, and the referee can neither kill it nor prove it equivalent.
    Trivial,    ///< A given test kills it, or every test that reaches it does, even one that asserts nothing.
    Redundant,  ///< Every test that kills a certain other mutant kills this one too.
    Useful,
};

enum class MatrixCell { NotReached, Survived, Killed };

struct MatrixTest {
    enum class From { Given, Solution, Referee };

    JavaFile file{}; ///< A referee's test has a free name, and can be added to the solutions as it is.
    From from = From::Given;
    QString problem{}; ///< Why it could not be run, if so. Its cells are then `NotReached`.
};

struct MatrixMutant {
    QString name{};
    bool hidden = false;
    Lines lines{};
    std::vector<MatrixCell> cells{}; ///< One for each test.
    MutantWorth worth = MutantWorth::Useful;
    QString reason{}; ///< For its worth, in a plain sentence.
};

struct KillMatrix {
    std::vector<MatrixTest> tests{};
    std::vector<MatrixMutant> mutants{}; ///< The given ones, and then the hidden ones.
};

/// Runs every test of an exercise on every mutant. For a mutant that none kills, the referee looks for a test, which
/// joins the others. The exercise need not be saved. Throws `InputError` if the class does not compile.
KillMatrix killMatrixOf(const Exercise& exercise, Worker& worker, const OnPackProgress& onProgress = {},
                        const std::stop_token& stop = {});

/// As "Trivial".
QString worthName(MutantWorth worth);

} // namespace duel
