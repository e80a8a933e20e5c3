#pragma once

#include "engine/referee/prover/arithmetic.h"
#include "engine/referee/prover/invariants.h"
#include "engine/referee/prover/jdk.h"
#include "engine/referee/prover/regions.h"

#include <functional>

namespace duel::proof {

/// The input of an `Execution`.
struct Task {
    const Outline& original;
    const Outline& mutant;
    const Footprint& footprint;
    const Invariants& invariants; ///< Those of the class whose routines are executed.
    /// If null, the invariants are guesses, and are checked wherever outside code gets control.
    const Region* region = nullptr;
    const Node* tie = nullptr; ///< See `tieOf`.
    Precision precision = Precision::Rough;
    bool unrolls = false;         ///< Unroll the region's loops instead of summarising them.
    bool endsAfterRegion = false; ///< Leave out what cannot lead to the region again in the same call.
};

/// An assumption, which the executor uses while `holds` is true. It is proved if none of the `breaches` is satisfiable.
struct Hypothesis {
    Term holds;
    QString words;
    Exprs breaches{};
};

/// One arrival at the region, and each version's exits from it.
struct Fork {
    Term reach;
    std::vector<Exit> original;
    std::vector<Exit> mutant;
    bool objectUnpublished; ///< An exception here ends a constructor before other code has seen the object.
};

/// The output of an `Execution`.
struct Trace {
    Exprs facts{};
    std::map<QString, Hypothesis> hypotheses{}; ///< An invariant's key is its index.
    std::vector<Fork> forks{};
    Exprs ties{};                ///< Conditions under which `Task::tie` has equal operands.
    std::vector<Value> inputs{}; ///< The arguments of the routines that were entered.
    Routines calledOut{};        ///< Routines of the file that were called, but not followed.
    Exprs unexhausted{};         ///< Conditions under which an unrolled loop continues. All must be refuted.
    bool regionLoops = false;    ///< The region has a loop, so unrolling may help.
};

using Way = Exit::Way;

struct Frame {
    const Outline* file;
    const Routine* routine;
    Term receiver;
};

/// What a piece of code may change.
struct Effects {
    std::set<QString> locals{};
    std::set<Place> places{};
    SideEffect sideEffect = SideEffect::Reads;
    bool publishes = false; ///< The code passes `this` to other code.
};

/// One symbolic execution, which translates Java into Z3 terms by following all paths at once. What it does not model
/// exactly stays unconstrained, so the terms cover every real run. This class holds the state and splits and joins the
/// paths. The other files of this folder execute code on it, and throw `Unsupported`; routines.h is where to begin.
class Execution {
public:
    Execution(Terms& allTerms, const Task& given, int mostSteps);
    Q_DISABLE_COPY_MOVE(Execution)

    /// Ends the current path with an exit.
    void leave(Way way, const QString& label = {}, const std::optional<Term>& value = {});
    void leaveIf(const Term& condition, Way way, const std::optional<Term>& value = {});
    /// Merges the exits with this way and label, from `exits[mark]` on, back into the state. Returns their value.
    std::optional<Term> resumeFromExits(std::size_t mark, Way way, const QString& label = {});
    void branch(const Term& condition, const std::function<void()>& then, const std::function<void()>& otherwise);
    /// Finds what the code may change, and then restores the state.
    Effects dryRun(const std::function<void()>& code);

    void know(const Term& fact);
    Hypothesis& hypothesis(const QString& key, const QString& words);
    void check(Hypothesis& hypothesis, const Term& condition) const;

    /// A key that is equal for equal code, in either version.
    QString keyOf(const Node& code);
    void spendStep();
    int steps() const { return steps_; }
    const Outline& file() const { return *frames.back().file; }

    Terms& terms;
    const Task task;
    Trace trace;
    Arithmetic arithmetic;
    State state;
    std::vector<Exit> exits;
    std::vector<Frame> frames;
    Term self;
    bool hidden = false;                  ///< `self` is being constructed, and no other code can see it.
    std::optional<std::size_t> forkDepth; ///< Inside the region, the number of frames at its start.
    bool inDryRun = false;
    Effects effects;

private:
    int mostSteps_;
    int steps_ = 0;
    std::vector<const Node*> keyed_;
};

} // namespace duel::proof
