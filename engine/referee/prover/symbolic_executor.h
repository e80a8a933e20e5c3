#pragma once

#include "engine/referee/prover/arithmetic.h"
#include "engine/referee/prover/invariants.h"
#include "engine/referee/prover/jdk.h"
#include "engine/referee/prover/regions.h"

#include <functional>

namespace duel::proof {

/// What to run.
struct Task {
    const Outline& original;
    const Outline& mutant;
    const Footprint& footprint;
    const Invariants& invariants; ///< Of the class whose routines are entered.
    /// With none, the invariants are guesses, and are checked wherever other code gets control.
    const Region* region = nullptr;
    const Node* tie = nullptr; ///< A comparison in the region whose equal operands are of interest.
    Precision precision = Precision::Rough;
    bool unrolls = false; ///< The loops of the region itself.
    /// A field in which the versions may differ; see shadow.h. The invariants of its shadow are guesses.
    const Symbol* shadowed = nullptr;
};

/// Something that a run takes for granted if `holds` is true. It may, if none of the breaches can come about.
struct Hypothesis {
    Term holds;
    QString words;
    Exprs breaches{};
};

/// One arrival at the region, and how each version goes through it from there.
struct Fork {
    Term reach;
    std::vector<Exit> original;
    std::vector<Exit> mutant;
    bool unborn; ///< An exception from here ends a constructor before any other code has seen the object.
};

/// What running has yielded.
struct Trace {
    Exprs facts{};
    std::map<QString, Hypothesis> hypotheses{}; ///< An invariant's key is its number.
    std::vector<Fork> forks{};
    Exprs ties{};                ///< When the task's comparison meets equal operands.
    std::vector<Value> inputs{}; ///< The arguments of the routines that were entered.
    Routines calledOut{};        ///< Routines of the file that were called, but not followed.
    Exprs unexhausted{};         ///< When an unrolled loop goes on. Unless that is ruled out, the trace is void.
    bool regionLoops = false;    ///< Unrolling would make a difference.
};

/// Translates Java into terms by running it symbolically, all paths at once. Whatever it does not model exactly it
/// leaves open, so that every real run is among those that the terms describe. It throws `Unsupported`.
///
/// Its parts are in the files named for them: statements, loops, expressions, variables, calls, pure_calls,
/// own_lists and shadow.
class SymbolicExecutor {
public:
    SymbolicExecutor(Terms& terms, const Task& task, int mostSteps);
    Q_DISABLE_COPY_MOVE(SymbolicExecutor)

    /// Runs a routine of the original on any arguments and in any state that the invariants allow. Where it meets the
    /// region, it runs the mutant's too.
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
        bool publishes = false; ///< It lets other code have `this`.
    };

    /// A loop in one shape. `test` is empty if there is none before the body.
    struct Loop {
        const Node& node;
        std::function<Term()> test;
        std::function<void()> body;
        std::function<void()> update;
        QStringList ownLocals{}; ///< Those that the source does not name.
    };

    /// Something to assign to. It has been evaluated as far as Java does before the right-hand side.
    struct Variable {
        QString type;
        std::function<Term()> read;
        std::function<void(const Term&)> write;
    };

    /// A `new` in the region that hands a value straight to the shadowed field.
    struct Birth {
        Term reach;
        const Routine* constructor;
        std::vector<Value> arguments;
        std::size_t carried;
    };

    // executor.cpp
    void run(const Routine& routine, const std::vector<Value>& arguments, std::map<QString, Value> locals = {});
    void fork(const std::function<Term(const Code&)>& runVersion);
    void leave(Way way, const QString& label = {}, const std::optional<Term>& value = {});
    void leaveIf(const Term& condition, Way way, const std::optional<Term>& value = {});
    void raiseIf(const Term& condition, const QString& exception, const Exprs& details = {});
    void requireObject(const Term& reference);
    /// Takes the exits of a way and label since a mark, and goes on from them too. Returns their value.
    std::optional<Term> land(std::size_t mark, Way way, const QString& label = {});
    void branch(const Term& condition, const std::function<void()>& then, const std::function<void()>& otherwise);
    /// Runs code only to learn what it may change, and leaves no mark.
    Effects rehearse(const std::function<void()>& code);
    void know(const Term& fact);
    Hypothesis& hypothesis(const QString& key, const QString& words);
    void check(Hypothesis& hypothesis, const Term& condition);
    bool isGuarded() const { return !frames_.front().routine->is("static"); }
    void checkInvariants();
    void assumeInvariants();
    /// The same for equal code in either version.
    QString keyOf(const Node& code);
    void spendStep();
    const Outline& file() const { return *frames_.back().file; }

    // statements.cpp
    void executeAll(const Code& code);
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
    void rehearseAnyRound(const Loop& loop);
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
    /// Null passes.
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
    /// What a compound assignment or an increment makes of a number, given its right-hand side.
    Term updated(const Node& assignment, const Value& left, const Value& right);
    Value rightHandSideOf(const Node& assignment);
    Term readName(const Node& use);
    Term enumConstant(const Symbol& symbol);
    /// The object whose member a name is.
    Term objectOf(const Node& use);
    Term publishThis();
    void store(const Place& place, const Term& value);
    Term createArray(const Node& creation);
    /// The values of the locals that a piece of code names, whose names are added to a key.
    Exprs localsIn(const Node& code, QString& key, QStringList names = {});

    // calls.cpp
    Term call(const Node& node);
    Term create(const Node& node);
    Term createFunction(const Node& node);
    std::vector<Value> argumentsOf(const Node& call);
    bool canFollow(const Routine& routine, const Node& call) const;
    Term follow(const Routine& routine, const Term& receiver, const std::vector<Value>& arguments);
    Term callOut(const QString& name, Exprs arguments, Sort result, SideEffect sideEffect);
    /// A new object that depends only on the parts, and whose making no test can notice.
    Term allocate(const QString& name, Exprs parts);
    void initialiseClass(const QString& name);
    /// What other code can read of the heap; with `hiddenToo`, what the class's own code can.
    Exprs heapTerms(bool hiddenToo);
    void forgetHeap(const Term& epoch);

    // pure_calls.cpp
    std::optional<Term> callPure(const Node& call, const Term& receiver, const std::vector<Value>& arguments);
    std::optional<Term> callMath(const QString& name, const std::vector<Value>& arguments, Sort sort);
    std::optional<Term> callString(const Node& call, const Term& receiver, const Exprs& given);
    /// Adds what is known of the result of a call that was not followed.
    void knowResult(const Node& call, const Term& receiver, const Term& result);

    // own_lists.cpp
    /// The field, if a call goes to a list whose contents are followed.
    const Symbol* listCalledBy(const Node& call) const;
    void emptyList(const Symbol& list);
    std::optional<Term> searchList(const Node& call, const Term& receiver, const std::vector<Value>& arguments);
    /// After a call that has come back. `contents` is the state's from before it.
    void changeList(const Node& call, const Term& receiver, const std::vector<Value>& arguments, const Term& contents);
    Term keyInList(const Term& string);

    // shadow.cpp
    bool isShadowed(const Symbol* field) const;
    /// Demands that the field equals its shadow.
    void useShadowed();
    /// Carries out an assignment to the shadowed field that does not use its value. Otherwise it does nothing.
    std::optional<Term> assignShadowed(const Node& assignment);
    /// Takes the argument that only goes to the shadowed field out of the inputs of a `new`.
    void noteBirth(const Node& creation, const std::vector<Value>& arguments, Exprs& inputs);
    /// Gives the shadow, in the exits since a mark, the value that it has in the mutant's.
    void adoptShadow(std::size_t mark, Way end, const std::vector<Exit>& mutant);
    void runBirths(const std::vector<Birth>& original, const std::vector<Birth>& mutant);

    Terms& terms_;
    Task task_;
    int mostSteps_;
    Trace trace_;
    Arithmetic arithmetic_;
    State state_;
    std::vector<Exit> exits_;
    std::vector<Frame> frames_;
    Term self_;
    bool hidden_ = false;                  ///< `self_` is being constructed, and no other code has it.
    std::optional<std::size_t> forkDepth_; ///< While in the region, the number of frames there.
    bool rehearsing_ = false;
    Effects effects_;
    std::vector<Birth> births_;
    std::vector<const Node*> keyed_;
    int steps_ = 0;
};

} // namespace duel::proof
