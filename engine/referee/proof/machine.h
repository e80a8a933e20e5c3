#pragma once

#include "engine/referee/proof/arithmetic.h"
#include "engine/referee/proof/invariants.h"
#include "engine/referee/proof/jdk.h"
#include "engine/referee/proof/regions.h"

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
};

/// Something that a run takes for granted if `holds` is true. It may, if none of the breaches can come about.
struct Hypothesis {
    z3::expr holds;
    QString words;
    Exprs breaches{};
};

/// One arrival at the region, and how each version goes through it from there.
struct Fork {
    z3::expr reach;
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
/// Its parts are in the files named for them: statements, loops, expressions, variables and calls.
class Machine {
public:
    Machine(Terms& terms, const Task& task);
    Q_DISABLE_COPY_MOVE(Machine)

    /// Runs a routine of the original on any arguments and in any state that the invariants allow. Where it meets the
    /// region, it runs the mutant's too.
    void enter(const Routine& routine);

    const Trace& trace() const { return trace_; }
    int dearOperations() const { return arithmetic_.dearOperations(); }
    int steps() const { return steps_; }

private:
    using Way = Exit::Way;

    struct Frame {
        const Outline* file;
        const Routine* routine;
        z3::expr receiver;
    };

    /// What a piece of code may change.
    struct Effects {
        std::set<QString> locals{};
        std::set<Place> places{};
        Sway sway = Sway::Reads;
        bool publishes = false; ///< It lets other code have `this`.
    };

    /// A loop in one shape. `test` is empty if there is none before the body.
    struct Loop {
        const Node& node;
        std::function<z3::expr()> test;
        std::function<void()> body;
        std::function<void()> update;
        QStringList ownLocals{}; ///< Those that the source does not name.
    };

    /// Something to assign to. It has been evaluated as far as Java does before the right-hand side.
    struct Variable {
        QString type;
        std::function<z3::expr()> read;
        std::function<void(const z3::expr&)> write;
    };

    // machine.cpp
    void run(const Routine& routine, const std::vector<Value>& arguments);
    void fork(const std::function<z3::expr(const Code&)>& runVersion);
    void leave(Way way, const QString& label = {}, const std::optional<z3::expr>& value = {});
    void leaveIf(const z3::expr& condition, Way way, const std::optional<z3::expr>& value = {});
    void raiseIf(const z3::expr& condition, const QString& exception, const Exprs& details = {});
    void requireObject(const z3::expr& reference);
    /// Takes the exits of a way and label since a mark, and goes on from them too. Returns their value.
    std::optional<z3::expr> land(std::size_t mark, Way way, const QString& label = {});
    void branch(const z3::expr& condition, const std::function<void()>& then, const std::function<void()>& otherwise);
    /// Runs code only to learn what it may change, and leaves no mark.
    Effects rehearse(const std::function<void()>& code);
    void know(const z3::expr& fact);
    Hypothesis& hypothesis(const QString& key, const QString& words);
    void check(Hypothesis& hypothesis, const z3::expr& condition);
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
    z3::expr executeSwitch(const Node& node);
    z3::expr matches(const Node& branch, const Value& selector);

    // loops.cpp
    void executeLoop(const Node& node);
    void executeForEach(const Node& node);
    void repeat(const Loop& loop);
    void goRound(const Loop& loop);
    void summarise(const Loop& loop);
    std::vector<std::pair<QString, std::function<z3::expr()>>> guessesFor(const Loop& loop, const Effects& effects);

    // expressions.cpp
    z3::expr test(const Node& condition);
    Value evaluate(const Node& expression);
    z3::expr termOf(const Node& expression);
    z3::expr evaluateAs(const Node& expression, const QString& type) { return convert(evaluate(expression), type); }
    z3::expr convert(const Value& value, const QString& type);
    Value unboxed(const Value& value);
    z3::expr constant(const QString& text, const QString& type);
    z3::expr evaluateUnary(const Node& node);
    z3::expr evaluateBinary(const Node& node);
    z3::expr evaluateConditional(const Node& node);
    z3::expr evaluateCast(const Node& node);
    z3::expr evaluateInstanceOf(const Node& node);
    Value operate(const QString& op, const Value& left, const Value& right);
    z3::expr concatenate(const Value& left, const Node& right, bool isConstant);
    Value printable(const Value& value);
    z3::expr isInstance(const z3::expr& reference, const QString& type);
    z3::expr sameText(const z3::expr& left, const z3::expr& right);

    // variables.cpp
    Variable variableOf(const Node& expression);
    Variable staticField(const Node& use);
    Variable field(const z3::expr& object, const Symbol& symbol);
    Variable element(const Value& array, const z3::expr& index);
    z3::expr assign(const Node& assignment);
    z3::expr readName(const Node& use);
    z3::expr enumConstant(const Symbol& symbol);
    /// The object whose member a name is.
    z3::expr objectOf(const Node& use);
    z3::expr publishThis();
    void store(const Place& place, const z3::expr& value);
    z3::expr createArray(const Node& creation);
    /// The values of the locals that a piece of code names, whose names are added to a key.
    Exprs localsIn(const Node& code, QString& key, QStringList names = {});

    // calls.cpp
    z3::expr call(const Node& node);
    z3::expr create(const Node& node);
    z3::expr createFunction(const Node& node);
    std::vector<Value> argumentsOf(const Node& call);
    bool canFollow(const Routine& routine, const Node& call) const;
    z3::expr follow(const Routine& routine, const z3::expr& receiver, const std::vector<Value>& arguments);
    std::optional<z3::expr> callPure(const Node& call, const z3::expr& receiver, const std::vector<Value>& arguments);
    z3::expr callOut(const QString& name, Exprs arguments, Sort result, Sway sway);
    /// A new object that depends only on the parts, and whose making no test can notice.
    z3::expr allocate(const QString& name, Exprs parts);
    void initialiseClass(const QString& name);
    /// What other code can read of the heap; with `hiddenToo`, what the class's own code can.
    Exprs heapTerms(bool hiddenToo);
    void forgetHeap(const z3::expr& epoch);

    Terms& terms_;
    Task task_;
    Trace trace_;
    Arithmetic arithmetic_;
    State state_;
    std::vector<Exit> exits_;
    std::vector<Frame> frames_;
    z3::expr self_;
    bool hidden_ = false;                  ///< `self_` is being constructed, and no other code has it.
    std::optional<std::size_t> forkDepth_; ///< While in the region, the number of frames there.
    bool rehearsing_ = false;
    Effects effects_;
    std::vector<const Node*> keyed_;
    int steps_ = 0;
};

} // namespace duel::proof
