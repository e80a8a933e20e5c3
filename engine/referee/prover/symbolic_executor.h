#pragma once

#include "engine/referee/prover/arithmetic.h"
#include "engine/referee/prover/invariants.h"
#include "engine/referee/prover/jdk.h"
#include "engine/referee/prover/regions.h"

#include <functional>

namespace duel::proof {

/// The input of a `SymbolicExecutor`.
struct Task {
    const Outline& original;
    const Outline& mutant;
    const Footprint& footprint;
    const Invariants& invariants; ///< Those of the class whose routines are executed.
    /// If null, the invariants are guesses, and are checked wherever outside code gets control.
    const Region* region = nullptr;
    const Node* tie = nullptr; ///< See `tieOf`.
    Precision precision = Precision::Rough;
    bool unrolls = false; ///< Unroll the region's loops instead of summarising them.
    /// A field in which the versions may differ; see shadow.h. The invariants of its shadow are guesses.
    const Symbol* shadowed = nullptr;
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

/// The output of a `SymbolicExecutor`.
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

/// Translates Java into Z3 terms by executing all paths at once. What it does not model exactly stays unconstrained, so
/// the terms cover every real run. Throws `Unsupported`.
///
/// The comments below name the file that defines each group of methods.
class SymbolicExecutor {
public:
    SymbolicExecutor(Terms& terms, const Task& task, int mostSteps);
    Q_DISABLE_COPY_MOVE(SymbolicExecutor)

    /// Executes a routine of the original, with arbitrary arguments and in any state that the invariants allow. At the
    /// region, it executes the mutant's version too.
    void enter(const Routine& routine);

    const Trace& trace() const { return trace_; }
    int expensiveOperations() const { return arithmetic_.expensiveOperations(); }
    int steps() const { return steps_; }

private:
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

    /// Any kind of loop, in a common form. `test` is empty if no condition comes before the body.
    struct Loop {
        const Node& node;
        std::function<Term()> test;
        std::function<void()> body;
        std::function<void()> update;
        QStringList ownLocals{}; ///< Hidden locals, such as a for-each loop's index.
    };

    /// The target of an assignment, evaluated as far as Java does before the right-hand side.
    struct Variable {
        QString type;
        std::function<Term()> read;
        std::function<void(const Term&)> write;
    };

    /// A `new` in the region whose constructor stores argument number `carried` straight into the shadowed field.
    struct ShadowedCreation {
        Term reach;
        const Routine* constructor;
        std::vector<Value> arguments;
        std::size_t carried;
    };

    // symbolic_executor.cpp
    void run(const Routine& routine, const std::vector<Value>& arguments, std::map<QString, Value> locals = {});
    void fork(const std::function<Term(const NodeList&)>& runVersion);
    void leave(Way way, const QString& label = {}, const std::optional<Term>& value = {});
    void leaveIf(const Term& condition, Way way, const std::optional<Term>& value = {});
    void raiseIf(const Term& condition, const QString& exception, const Exprs& details = {});
    void requireObject(const Term& reference);
    /// Merges the exits with this way and label, from `exits_[mark]` on, back into the state. Returns their value.
    std::optional<Term> resumeFromExits(std::size_t mark, Way way, const QString& label = {});
    void branch(const Term& condition, const std::function<void()>& then, const std::function<void()>& otherwise);
    /// A dry run: finds what the code may change, then restores the state.
    Effects dryRun(const std::function<void()>& code);
    void know(const Term& fact);
    Hypothesis& hypothesis(const QString& key, const QString& words);
    void check(Hypothesis& hypothesis, const Term& condition);
    bool isGuarded() const { return !frames_.front().routine->is("static"); }
    void checkInvariants();
    void assumeInvariants();
    /// A key that is equal for equal code, in either version.
    QString keyOf(const Node& code);
    void spendStep();
    const Outline& file() const { return *frames_.back().file; }

    // statements.cpp
    void executeAll(const NodeList& code);
    void execute(const Node& statement);
    void declare(const Node& variable);
    void setLocal(const QString& name, const Value& value);
    void initialise(const Node& member);
    void executeAssert(const Node& statement);
    void executeTry(const Node& statement);
    void executeHandlers(const Node& statement, std::size_t mark);
    /// A switch statement or expression.
    Term executeSwitch(const Node& node);
    Term matches(const Node& branch, const Value& selector);

    // loops.cpp
    void executeLoop(const Node& node);
    void executeForEach(const Node& node);
    void repeat(const Loop& loop);
    void goRound(const Loop& loop);
    void dryRunAnyIteration(const Loop& loop);
    void summarise(const Loop& loop);
    std::vector<std::pair<QString, std::function<Term()>>> guessesFor(const Loop& loop, const Effects& effects);

    // expressions.cpp
    Term test(const Node& condition);
    Value evaluate(const Node& expression);
    Term termOf(const Node& expression);
    Term evaluateAs(const Node& expression, const QString& type) { return convert(evaluate(expression), type); }
    Term convert(const Value& value, const QString& type);
    Value unboxed(const Value& value);
    Term constant(const QString& text, const QString& type);
    Term evaluateUnary(const Node& node);
    Term evaluateBinary(const Node& node);
    Term evaluateConditional(const Node& node);
    Term evaluateCast(const Node& node);
    /// Models a cast: raises ClassCastException unless the reference is null or has the type.
    void requireInstance(const Term& reference, const QString& type);
    Term evaluateInstanceOf(const Node& node);
    Value operate(const QString& op, const Value& left, const Value& right);
    Term concatenate(const Value& left, const Node& right, bool isConstant);
    Value printable(const Value& value);
    Term isInstance(const Term& reference, const QString& type);
    Term sameText(const Term& left, const Term& right);

    // variables.cpp
    Variable variableOf(const Node& expression);
    Variable staticField(const Node& use);
    Variable field(const Term& object, const Symbol& symbol);
    Variable element(const Value& array, const Term& index);
    Term assign(const Node& assignment);
    /// The new value after a compound assignment or an increment.
    Term updated(const Node& assignment, const Value& left, const Value& right);
    Value rightHandSideOf(const Node& assignment);
    Term readName(const Node& use);
    Term enumConstant(const Symbol& symbol);
    /// The object that a field or method name refers to.
    Term objectOf(const Node& use);
    Term publishThis();
    void store(const Place& place, const Term& value);
    Term createArray(const Node& creation);
    /// The values of the outer locals that the code uses. Appends their names to `key`.
    Exprs localsIn(const Node& code, QString& key, QStringList names = {});

    // calls.cpp
    Term call(const Node& node);
    Term create(const Node& node);
    Term createFunction(const Node& node);
    std::vector<Value> argumentsOf(const Node& call);
    bool canFollow(const Routine& routine, const Node& call) const;
    Term follow(const Routine& routine, const Term& receiver, const std::vector<Value>& arguments);
    Term callOut(const QString& name, Exprs arguments, Sort result, SideEffect sideEffect);
    /// A new object that depends only on the parts. No test can observe its creation.
    Term allocate(const QString& name, Exprs parts);
    void initialiseClass(const QString& name);
    /// The heap that outside code can read; with `hiddenToo`, also the fields of `self_`.
    Exprs heapTerms(bool hiddenToo);
    void forgetHeap(const Term& epoch);

    // pure_calls.cpp
    std::optional<Term> callPure(const Node& call, const Term& receiver, const std::vector<Value>& arguments);
    std::optional<Term> callMath(const QString& name, const std::vector<Value>& arguments, Sort sort);
    std::optional<Term> callString(const Node& call, const Term& receiver, const Exprs& given);
    /// Adds what is known of the result of a call that was not followed.
    void knowResult(const Node& call, const Term& receiver, const Term& result);

    // own_lists.cpp
    // The list field that a call is made on, if its contents are tracked; otherwise null.
    const Symbol* listCalledBy(const Node& call) const;
    void emptyList(const Symbol& list);
    std::optional<Term> searchList(const Node& call, const Term& receiver, const std::vector<Value>& arguments);
    /// Updates the tracked contents after a call has returned. `contents` is `State::contents` from before the call.
    void changeList(const Node& call, const Term& receiver, const std::vector<Value>& arguments, const Term& contents);
    Term keyInList(const Term& string);

    // shadow.cpp
    bool isShadowed(const Symbol* field) const;
    /// Adds the proof obligation that the field equals its shadow here.
    void useShadowed();
    /// Handles an assignment that updates the field and its shadow separately; returns nothing for any other.
    std::optional<Term> assignShadowed(const Node& assignment);
    /// Records a `ShadowedCreation`, and removes its carried argument from the inputs of the `new`.
    void noteShadowedCreation(const Node& creation, const std::vector<Value>& arguments, Exprs& inputs);
    /// Copies the shadow's value from the mutant's exits into the original's, from `exits_[mark]` on.
    void adoptShadow(std::size_t mark, Way end, const std::vector<Exit>& mutant);
    void runShadowedCreations(const std::vector<ShadowedCreation>& original,
                              const std::vector<ShadowedCreation>& mutant);

    Terms& terms_;
    Task task_;
    int mostSteps_;
    Trace trace_;
    Arithmetic arithmetic_;
    State state_;
    std::vector<Exit> exits_;
    std::vector<Frame> frames_;
    Term self_;
    bool hidden_ = false;                  ///< `self_` is being constructed, and no other code can see it.
    std::optional<std::size_t> forkDepth_; ///< Inside the region, the number of frames at its start.
    bool inDryRun_ = false;
    Effects effects_;
    std::vector<ShadowedCreation> births_;
    std::vector<const Node*> keyed_;
    int steps_ = 0;
};

} // namespace duel::proof
