#include "engine/referee/prover/prover.h"

#include "engine/base/stop.h"
#include "engine/base/tr.h"
#include "engine/java/flow.h"
#include "engine/referee/prover/execution/routines.h"
#include "engine/referee/prover/explanation.h"
#include "engine/referee/prover/induction.h"
#include "engine/rules/fair_play.h"

#include <algorithm>

namespace duel::proof {
namespace {

constexpr unsigned fuelForWords = 500'000;
/// For all strategies together.
constexpr unsigned effortsForAChange = 3;
constexpr unsigned fuelForARegion = 200'000;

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
    /// Where execution begins. Only from the entry points does it know the callers and the class's invariants.
    enum class Start { Region, Routine, EntryPoints };

    struct ProofStrategy {
        Start start;
        Precision precision;
        bool unrolls = false;
    };

    /// Whether exact arithmetic or unrolled loops could help with a region.
    struct Refinements {
        bool precision = false;
        bool rounds = false;
    };

    /// Returns a region in which the versions agree, or null. Tries cheap strategies first, and narrow regions first.
    const Region* settle(const Change& change) {
        constexpr std::array strategies{ProofStrategy{Start::Region, Precision::Rough},
                                        ProofStrategy{Start::Routine, Precision::Rough},
                                        ProofStrategy{Start::EntryPoints, Precision::Rough},
                                        ProofStrategy{Start::Routine, Precision::Rough, true},
                                        ProofStrategy{Start::EntryPoints, Precision::Rough, true},
                                        ProofStrategy{Start::Routine, Precision::Bounded},
                                        ProofStrategy{Start::EntryPoints, Precision::Bounded},
                                        ProofStrategy{Start::Routine, Precision::Exact},
                                        ProofStrategy{Start::EntryPoints, Precision::Exact},
                                        ProofStrategy{Start::Routine, Precision::Exact, true}};
        std::map<const Region*, Refinements> refinements;
        unsigned left = effortsForAChange * effort_;
        for (const ProofStrategy& strategy : strategies) {
            if (!showsMore(strategy, *change.original))
                continue;
            const unsigned given =
                std::min({left, effort_, strategy.start == Start::Region ? fuelForARegion : effort_});
            fuel_ = {given};
            for (const Region& region : change.regions) {
                Refinements& refinement = refinements[&region];
                if (fuel_.left == 0 || (strategy.precision == Precision::Exact && !refinement.precision) ||
                    (strategy.unrolls && !refinement.rounds) ||
                    (strategy.start == Start::Region && !isWorthTryingAlone(region, change)))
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
            left -= given - std::min(given, fuel_.left);
            if (left == 0)
                break;
        }
        if (obstacle_.isEmpty())
            obstacle_ = limitMet(change);
        return nullptr;
    }

    /// A region that runs to the routine's end is seldom quicker by itself, and its proof says less.
    static bool isWorthTryingAlone(const Region& region, const Change& change) {
        return (&region == &change.regions.front() || region.end != Region::End::Returns) &&
               standsAlone(region, *change.original);
    }

    /// Whether this strategy could prove anything that the earlier ones could not.
    bool showsMore(const ProofStrategy& strategy, const Routine& routine) {
        if (strategy.precision == Precision::Bounded && !usesReals(routine))
            return false;
        // Knowing the callers does not help with an entry point that has no invariants.
        return strategy.start != Start::EntryPoints || !class_.file.isExposed(routine) ||
               (!routine.is("static") &&
                !class_.invariantsOf(*routine.owner, strategy.precision, effort_, stop_).empty());
    }

    bool isAlike(const Change& change, const Region& region, const ProofStrategy& strategy, Refinements& refinement) {
        static const Invariants none;
        const Outline& file = class_.file;
        const bool alone = strategy.start != Start::EntryPoints;
        const Invariants& invariants =
            alone ? none : class_.invariantsOf(*change.original->owner, strategy.precision, effort_, stop_);
        const Task task{
            file, mutant_, footprint_, invariants, &region, tieOf(change), strategy.precision, strategy.unrolls, alone};
        Execution run(terms_, task, stepsFor(fuel_));
        if (strategy.start == Start::Region)
            enterAtRegion(run, *change.original);
        else if (alone)
            enter(run, *change.original);
        else
            enterAllWaysTo(run, file, {change.original});
        const Trace& trace = run.trace;
        refinement.precision |= run.arithmetic.expensiveOperations() > 0;
        refinement.rounds |= trace.regionLoops;
        if (trace.forks.empty()) {
            const Routines leading = file.withCallers({change.original});
            reason_ = Tr::tr("The change is in %1, which nothing ever calls.").arg(change.original->node->label);
            return class_.file.forbidsReflection() &&
                   std::ranges::none_of(leading, [&](const Routine* each) { return file.isExposed(*each); });
        }

        if (!isWorthSolving(run, strategy.precision, fuel_)) {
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
