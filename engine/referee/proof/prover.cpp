#include "engine/referee/proof/prover.h"

#include "engine/base/error.h"
#include "engine/base/tr.h"
#include "engine/referee/proof/explanation.h"
#include "engine/rules/fair_play.h"

#include <QRegularExpression>

#include <algorithm>

namespace duel::proof {
namespace {

/// They are proved once for all mutants of a class.
constexpr unsigned effortsForInvariants = 5;
/// Z3 does not count the time and memory that it takes to read terms in, so too many are not given to it.
constexpr qint64 fuelForAStep = 50;
constexpr qint64 fuelForADearOperation = 25'000;
constexpr unsigned fuelForWords = 500'000;

void requireSequentialJava(const SyntaxTree& tree) {
    const std::set<Topic> topics = topicsUsedBy(tree);
    for (const Topic topic : {Topic::Threads, Topic::Reflection, Topic::ClassLoaders, Topic::StackTraces})
        if (topics.contains(topic))
            throw Unsupported{topicName(topic)};
    // Half of a surrogate pair does not survive the way from the worker.
    static const QRegularExpression surrogate(R"(\\u+d[89a-f])", QRegularExpression::CaseInsensitiveOption);
    const auto isLost = [](const Node& node) {
        return node.symbol && node.symbol->constant && node.symbol->name.contains("SURROGATE");
    };
    if (tree.source().contains(surrogate) || std::ranges::any_of(tree.nodes(), isLost))
        throw Unsupported{Tr::tr("half of a surrogate pair")};
}

/// Enters every routine through which other code can get to the given ones.
void enterAllWaysTo(Machine& machine, const Outline& file, const Routines& targets) {
    const Routines leading = file.withCallers(targets);
    for (Routines entered;;) {
        const auto next = std::ranges::find_if(file.routines(), [&](const Routine& routine) {
            return leading.contains(&routine) && !entered.contains(&routine) &&
                   (file.isExposed(routine) || machine.trace().calledOut.contains(&routine));
        });
        if (next == file.routines().end())
            return;
        entered.insert(&*next);
        machine.enter(*next);
    }
}

/// Those of the guesses that every constructor sets up and every method keeps.
Invariants proveInvariants(const Outline& file, const Node& type, Fuel fuel, const std::stop_token& stop) {
    const Invariants guesses = guessInvariants(file, type);
    const std::vector<const Symbol*> fields = guardedFields(file, type);
    const auto writesField = [&](const Node& node) {
        return targetOf(node) && std::ranges::count(fields, targetOf(node)->symbol) > 0;
    };
    Routines writers;
    for (const Routine& routine : file.routines())
        if (routine.owner == &type &&
            (routine.isConstructor() || std::ranges::any_of(routine.node->subtree(), writesField)))
            writers.insert(&routine);
    Invariants proved;
    if (guesses.empty())
        return proved;
    try {
        Terms terms;
        const Footprint footprint(file, file);
        Machine machine(terms, {file, file, footprint, guesses});
        enterAllWaysTo(machine, file, writers);
        const Solver solver(terms, machine.trace(), fuel, stop);
        for (std::size_t i = 0; i < guesses.size(); ++i)
            if (solver.proved().contains(QString::number(i)))
                proved.push_back(guesses[i]);
    } catch (const Unsupported&) {
        return {};
    }
    return proved;
}

} // namespace

struct Original {
    QString closed;
    Outline file;
    std::map<std::pair<const Node*, unsigned>, Invariants> invariants{}; ///< By class and effort.
};

/// The proof for one mutant. Each change needs a region around it that both versions leave alike, from every state in
/// which the class can get there. Then the two go through the same states for ever, however loops and calls nest.
class Attempt {
public:
    Attempt(Original& original, const SyntaxTree& mutant, unsigned effort, std::stop_token stop)
        : class_(original), mutant_(mutant, original.closed), footprint_(original.file, mutant_),
          stop_(std::move(stop)), effort_(effort) {}

    Proof prove() {
        QStringList reasons;
        std::vector<std::pair<const Routine*, Region>> settled;
        for (const Change& change : changesOf(class_.file, mutant_)) {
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
        return {true, reasons.isEmpty() ? Tr::tr("The change is to nothing that the class uses.") : reasons.join(' ')};
    }

private:
    /// How a region is looked at. `alone`: with any arguments and fields, whatever the class does elsewhere.
    struct Lens {
        bool alone;
        Precision precision;
        bool unrolls;
    };

    /// What a closer look at a region could change.
    struct Lack {
        bool precision = false;
        bool rounds = false;
    };

    /// The cheap lenses come first, and narrow regions before wide ones.
    const Region* settle(const Change& change) {
        constexpr std::array lenses{Lens{true, Precision::Rough, false}, Lens{false, Precision::Rough, false},
                                    Lens{true, Precision::Rough, true},  Lens{false, Precision::Rough, true},
                                    Lens{true, Precision::Exact, false}, Lens{false, Precision::Exact, false},
                                    Lens{true, Precision::Exact, true}};
        std::map<const Region*, Lack> lacks;
        for (const Lens& lens : lenses) {
            fuel_ = {effort_};
            for (const Region& region : change.regions) {
                Lack& lack = lacks[&region];
                if (fuel_.left == 0 || (lens.precision == Precision::Exact && !lack.precision) ||
                    (lens.unrolls && !lack.rounds))
                    continue;
                try {
                    if (isAlike(change, region, lens, lack))
                        return &region;
                } catch (const Unsupported& unsupported) {
                    obstacle_ = Tr::tr("The prover does not handle %1.").arg(unsupported.construct);
                }
            }
        }
        if (obstacle_.isEmpty())
            obstacle_ = limitMet(change);
        return nullptr;
    }

    bool isAlike(const Change& change, const Region& region, const Lens& lens, Lack& lack) {
        static const Invariants none;
        const Outline& file = class_.file;
        const Invariants& invariants = lens.alone ? none : invariantsOf(*change.original->owner);
        const Task task{file, mutant_, footprint_, invariants, &region, tieOf(change), lens.precision, lens.unrolls};
        Terms& terms = terms_;
        Machine machine(terms, task);
        if (lens.alone)
            machine.enter(*change.original);
        else
            enterAllWaysTo(machine, file, {change.original});
        const Trace& trace = machine.trace();
        lack.precision |= machine.dearOperations() > 0;
        lack.rounds |= trace.regionLoops;
        if (trace.forks.empty()) {
            const Routines leading = file.withCallers({change.original});
            reason_ = Tr::tr("The change is in %1, which nothing ever calls.").arg(change.original->node->label);
            return std::ranges::none_of(leading, [&](const Routine* each) { return file.isExposed(*each); });
        }

        const int dear = lens.precision == Precision::Exact ? machine.dearOperations() : 0;
        if (machine.steps() * fuelForAStep + dear * fuelForADearOperation > fuel_.left) {
            gaveUp_ = true;
            return false;
        }

        const Difference difference = differenceIn(trace, task, change, terms);
        Solver solver(terms, trace, fuel_, stop_);
        if (lens.unrolls && !solver.excludes(terms.any(trace.unexhausted)))
            return false;
        if (!solver.excludes(terms.any(difference.observable))) {
            gaveUp_ |= solver.gaveUp();
            noteLeads(trace, solver);
            return false;
        }
        fuel_ = {fuelForWords};
        reason_ = explain(task, change, trace, difference, solver, terms);
        return true;
    }

    const Invariants& invariantsOf(const Node& type) {
        const std::pair key(&type, effort_);
        if (!class_.invariants.contains(key))
            class_.invariants[key] = proveInvariants(class_.file, type, {effortsForInvariants * effort_}, stop_);
        return class_.invariants.at(key);
    }

    /// The last example is the most exact.
    void noteLeads(const Trace& trace, const Solver& solver) {
        if (!solver.example())
            return;
        leads_.clear();
        for (const Value& input : trace.inputs)
            if (const z3::expr value = solver.example()->eval(input.term); isWhole(input.sort()) && value.is_numeral())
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

Prover::Prover(const SyntaxTree& original, const QString& closed)
    : original_(new proof::Original{closed, {original, closed}}) {}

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
        if (stop.stop_requested())
            throw Cancelled();
        return {false, Tr::tr("The prover's solver gave up: %1.").arg(error.msg())};
    }
}

} // namespace duel
