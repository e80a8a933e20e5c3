#include "engine/referee/prover/prover.h"

#include "engine/base/stop.h"
#include "engine/base/tr.h"
#include "engine/java/flow.h"
#include "engine/referee/prover/explanation.h"
#include "engine/referee/prover/induction.h"
#include "engine/referee/prover/shadow.h"
#include "engine/rules/fair_play.h"

#include <algorithm>

namespace duel::proof {
namespace {

constexpr unsigned fuelForWords = 500'000;

void requireSequentialJava(const SyntaxTree& tree) {
    constexpr std::array topics{Topic::Threads, Topic::Reflection, Topic::ClassLoaders, Topic::StackTraces};
    std::set<const Symbol*> used;
    for (const Node& node : tree.nodes())
        if (callsOtherConstructor(node) && &node != node.parent->children.front())
            throw Unsupported{Tr::tr("statements before this(…) or super(…)")};
    for (const Node& node : tree.nodes())
        if (usesSymbol(node) && !isObjectStream(node.symbol->owner) && used.insert(node.symbol).second)
            if (const std::optional<Ban> ban = banOn(*node.symbol); ban && std::ranges::count(topics, ban->topic) > 0)
                throw Unsupported{topicName(ban->topic)};
}

std::optional<QString> proveWithShadow(const Task& task, const Change& change, Terms& terms, Fuel fuel,
                                       const std::stop_token& stop) {
    try {
        SymbolicExecutor executor(terms, task, stepsFor(fuel));
        Routines involved = routinesAffecting(task.invariants, task.original, *change.original->owner);
        involved.insert(change.original);
        enterAllWaysTo(executor, task.original, involved);
        if (!isWorthSolving(executor, task.precision, fuel))
            return std::nullopt;
        Z3Solver solver(terms, executor.trace(), fuel, stop);
        if ((executor.trace().hypotheses.contains(shadowAgrees) && !solver.proved().contains(shadowAgrees)) ||
            !solver.excludes(terms.any(differenceIn(executor.trace(), task, change, terms).observable)))
            return std::nullopt;
        return explainShadow(task, change, solver);
    } catch (const Unsupported&) {
        return std::nullopt;
    }
}

bool usesReals(const Routine& routine) {
    return std::ranges::any_of(routine.node->subtree(),
                               [](const Node& node) { return node.type == "double" || node.type == "float"; });
}

} // namespace

/// The proof for one mutant. Each change needs a region around it that both versions leave in the same state, from
/// every state in which the class can reach it. Then the two versions never diverge, however loops and calls nest.
class Attempt {
public:
    Attempt(Original& original, const SyntaxTree& mutant, unsigned effort, std::stop_token stop)
        : class_(original), mutant_(mutant, original.file.closed(), original.file.forbidsReflection()),
          footprint_(original.file, mutant_), stop_(std::move(stop)), effort_(effort) {
        if (!class_.file.forbidsReflection())
            footprint_.written.merge(footprint_.unread);
    }

    Proof prove() {
        QStringList reasons;
        std::vector<std::pair<const Routine*, Region>> settled;
        const std::vector<Change> changes = changesOf(class_.file, mutant_);
        for (const Change& change : changes) {
            const Region& narrowest = change.regions.front();
            if (std::ranges::any_of(settled, [&](const auto& earlier) {
                    return earlier.first == change.original && earlier.second.covers(*narrowest.original.front()) &&
                           earlier.second.covers(*narrowest.original.back());
                }))
                continue;
            const Region* region = settle(change);
            if (!region && changes.size() == 1 && class_.file.forbidsReflection())
                if (const auto reason = proveFieldIdle(change))
                    return {true, *reason};
            if (!region)
                return {false, obstacle_, leads_};
            settled.emplace_back(change.original, *region);
            reasons << reason_;
        }
        reasons.removeDuplicates();
        if (reasons.isEmpty())
            return {class_.file.forbidsReflection(), Tr::tr("The change is to nothing that the class uses.")};
        return {true, reasons.join(' ')};
    }

private:
    /// A proof strategy. `alone` ignores callers and invariants: the routine gets arbitrary arguments and fields.
    struct ProofStrategy {
        bool alone;
        Precision precision;
        bool unrolls;
    };

    /// Whether exact arithmetic or unrolled loops could help with a region.
    struct Refinements {
        bool precision = false;
        bool rounds = false;
    };

    /// Returns a region in which the versions agree, or null. Tries cheap strategies first, and narrow regions first.
    const Region* settle(const Change& change) {
        constexpr std::array strategies{
            ProofStrategy{true, Precision::Rough, false},    ProofStrategy{false, Precision::Rough, false},
            ProofStrategy{true, Precision::Rough, true},     ProofStrategy{false, Precision::Rough, true},
            ProofStrategy{false, Precision::Bounded, false}, ProofStrategy{true, Precision::Exact, false},
            ProofStrategy{false, Precision::Exact, false},   ProofStrategy{true, Precision::Exact, true}};
        std::map<const Region*, Refinements> refinements;
        for (const ProofStrategy& strategy : strategies) {
            if (!showsMore(strategy, *change.original))
                continue;
            fuel_ = {effort_};
            for (const Region& region : change.regions) {
                Refinements& refinement = refinements[&region];
                if (fuel_.left == 0 || (strategy.precision == Precision::Exact && !refinement.precision) ||
                    (strategy.unrolls && !refinement.rounds))
                    continue;
                try {
                    if (isAlike(change, region, strategy, refinement))
                        return &region;
                } catch (const Unsupported& unsupported) {
                    obstacle_ = Tr::tr("The prover does not handle %1.").arg(unsupported.construct);
                    // Wider regions would be too long as well.
                    if (unsupported.isTooLong)
                        break;
                }
            }
        }
        if (obstacle_.isEmpty())
            obstacle_ = limitMet(change);
        return nullptr;
    }

    /// Whether this strategy could prove anything that the earlier ones could not.
    bool showsMore(const ProofStrategy& strategy, const Routine& routine) {
        if (strategy.precision == Precision::Bounded)
            return usesReals(routine);
        // Knowing the callers does not help with an entry point that has no invariants.
        return strategy.alone || !class_.file.isExposed(routine) ||
               (!routine.is("static") &&
                !class_.invariantsOf(*routine.owner, strategy.precision, effort_, stop_).empty());
    }

    bool isAlike(const Change& change, const Region& region, const ProofStrategy& strategy, Refinements& refinement) {
        static const Invariants none;
        const Outline& file = class_.file;
        const Invariants& invariants =
            strategy.alone ? none : class_.invariantsOf(*change.original->owner, strategy.precision, effort_, stop_);
        const Task task{file,    mutant_,       footprint_,         invariants,
                        &region, tieOf(change), strategy.precision, strategy.unrolls};
        SymbolicExecutor executor(terms_, task, stepsFor(fuel_));
        if (strategy.alone)
            executor.enter(*change.original);
        else
            enterAllWaysTo(executor, file, {change.original});
        const Trace& trace = executor.trace();
        refinement.precision |= executor.expensiveOperations() > 0;
        refinement.rounds |= trace.regionLoops;
        if (trace.forks.empty()) {
            const Routines leading = file.withCallers({change.original});
            reason_ = Tr::tr("The change is in %1, which nothing ever calls.").arg(change.original->node->label);
            return class_.file.forbidsReflection() &&
                   std::ranges::none_of(leading, [&](const Routine* each) { return file.isExposed(*each); });
        }

        if (!isWorthSolving(executor, strategy.precision, fuel_)) {
            gaveUp_ = true;
            return false;
        }

        const Difference difference = differenceIn(trace, task, change, terms_);
        Z3Solver solver(terms_, trace, fuel_, stop_);
        // Checking loop invariants may have used up the budget, although most changes need none. Leave a little.
        if (&region == &change.regions.front())
            fuel_.left = std::max(fuel_.left, effort_ / 10);
        if (strategy.unrolls && !solver.excludes(terms_.any(trace.unexhausted)))
            return false;
        if (!solver.excludes(terms_.any(difference.observable))) {
            gaveUp_ |= solver.gaveUp();
            noteLeads(trace, solver);
            return false;
        }
        fuel_ = {fuelForWords};
        reason_ = explain(task, change, trace, difference, solver, terms_);
        return true;
    }

    /// Tries the rule of shadow.h on the smallest statement around a mutant's only change. Returns why it holds.
    std::optional<QString> proveFieldIdle(const Change& change) {
        const Outline& file = class_.file;
        const Node& type = *change.original->owner;
        const Region& region = *std::ranges::find_if(
            change.regions, [](const Region& each) { return each.original.front()->role != Role::Condition; });
        for (const Symbol* field : fieldsToShadow(file, mutant_, change, region)) {
            const Precision precision = isReal(sortOf(field->type)) ? Precision::Bounded : Precision::Rough;
            const Invariants invariants =
                withShadowGuesses(class_.invariantsOf(type, precision, effort_, stop_), *field, file, type);
            Footprint withShadow = footprint_;
            withShadow.written.insert(shadowOf(*field));
            const Task task{file, mutant_, withShadow, invariants, &region, nullptr, precision, false, field};
            if (auto reason = proveWithShadow(task, change, terms_, {effortsForInvariants * effort_}, stop_))
                return reason;
        }
        return std::nullopt;
    }

    /// Keeps only the latest counterexample, which comes from the most precise strategy.
    void noteLeads(const Trace& trace, const Z3Solver& solver) {
        if (!solver.example())
            return;
        leads_.clear();
        for (const Value& input : trace.inputs)
            if (const Term value = solver.example()->eval(input.term); isWhole(input.sort()) && value.is_numeral())
                leads_.push_back(spelled(value, input.sort()).toLongLong());
    }

    /// The likeliest reason why an equivalent mutant was not proved so.
    QString limitMet(const Change& change) const {
        if (gaveUp_)
            return Tr::tr("The prover ran out of effort.");
        const Region& region = change.regions.front();
        for (const Node& node : region.original.front()->subtree()) {
            if (node.kind == Kind::LambdaExpression)
                return Tr::tr("The prover does not look into lambdas.");
            if (node.kind == Kind::MethodInvocation && !class_.file.routineOf(node.symbol) &&
                node.symbol->owner != "java.lang.Math")
                return Tr::tr("The prover does not know what %1 does.")
                    .arg(node.symbol->owner.section('.', -1) + '.' + node.symbol->name);
        }
        return Tr::tr("The prover could not rule out a difference at line %1.")
            .arg(class_.file.tree().lines().lineAt(region.original.front()->range.start));
    }

    Original& class_;
    Outline mutant_;
    Footprint footprint_;
    Terms terms_;
    std::stop_token stop_;
    unsigned effort_;
    Fuel fuel_{};
    QString reason_;
    QString obstacle_;
    bool gaveUp_ = false;
    std::vector<qint64> leads_;
};

} // namespace duel::proof

namespace duel {

Prover::Prover(const SyntaxTree& original, const QString& closed, Reflection reflection)
    : original_(new proof::Original{{original, closed, reflection == Reflection::RuledOut}}) {}

Prover::~Prover() = default;
Prover::Prover(Prover&& other) noexcept = default;

Proof Prover::prove(const SyntaxTree& mutant, const std::stop_token& stop, unsigned effort) {
    try {
        proof::requireSequentialJava(original_->file.tree());
        proof::requireSequentialJava(mutant);
        return proof::Attempt(*original_, mutant, effort, stop).prove();
    } catch (const proof::Unsupported& unsupported) {
        return {false, Tr::tr("The prover does not handle %1.").arg(unsupported.construct)};
    } catch (const z3::exception& error) {
        throwIfStopped(stop);
        return {false, Tr::tr("The prover's solver gave up: %1.").arg(error.msg())};
    }
}

} // namespace duel
