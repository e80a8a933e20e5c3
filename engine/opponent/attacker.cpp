#include "engine/opponent/attacker.h"

#include "engine/base/log.h"

#include <algorithm>

namespace duel {
namespace {

using Order = std::vector<const Mutation*>;

/// How many mutants a move compiles and searches at most. These counts, not a clock, keep it quick.
constexpr int mostCompiled = 30;
constexpr int mostSearched = 8;
constexpr int hardFinalists = 6;
constexpr int bluffsTried = 4;
constexpr double bluffShare = 0.12;
constexpr int quickEffort = fullEffort / 10;
constexpr int hardEffort = fullEffort / 4;

Request attackWith(const CompiledMutant& mutant, const SearchResult& killer) {
    return {MoveKind::Attack, mutant.source, killer.found.value().test.source};
}

int testsReaching(const GameRecord& game, int line) {
    return static_cast<int>(std::ranges::count_if(
        game.tests, [&](const Test& test) { return std::ranges::binary_search(test.lines, line); }));
}

/// From 1, far from every earlier mutant, down to nearly 0 on the line of one.
double remoteness(const GameRecord& game, int line) {
    constexpr int far = 8;
    int distance = far;
    for (const Mutant& mutant : game.mutants)
        for (const int other : mutant.lines)
            distance = std::min(distance, std::abs(other - line));
    return (distance + 0.1) / (far + 0.1);
}

/// Visits the mutants that the game would accept, in the given order, for as long as the visitor wants more.
template <typename Visit>
void forEachNew(Knowledge& knowledge, const Order& order, Visit goOn) {
    for (const Mutation* mutation : order)
        if (const CompiledMutant* mutant = knowledge.compiled(*mutation);
            mutant && !knowledge.repeats(*mutant) && !goOn(*mutant))
            return;
}

Request firstKillable(Knowledge& knowledge, const Order& order, bool mustSurvive) {
    Request request;
    int compiled = 0;
    int searched = 0;
    forEachNew(knowledge, order, [&](const CompiledMutant& mutant) {
        if (!mustSurvive || knowledge.survivesAllTests(mutant)) {
            ++searched;
            if (const SearchResult& killer = knowledge.killerOf(mutant, quickEffort); killer.found)
                request = attackWith(mutant, killer);
        }
        return request.kind == MoveKind::Pass && ++compiled < mostCompiled && searched < mostSearched;
    });
    return request;
}

Request easyAttack(Knowledge& knowledge, QRandomGenerator& random) {
    const auto weight = [&](const Mutation& mutation) {
        return (mutation.op->family == Family::Plain ? 1 : 1e-6) * remoteness(knowledge.game(), mutation.line);
    };
    return firstKillable(knowledge, drawn(knowledge.mutations(), random, weight), false);
}

/// The chance that the tests kill a mutant on arrival, as far as the attacker can tell. Of a hidden test it knows the
/// lines that it reaches, and that it kills what the witnesses of the mutants that it has killed do.
double riskOf(Knowledge& knowledge, const CompiledMutant& mutant, Family family) {
    const GameRecord& game = knowledge.game();
    if (std::ranges::none_of(game.tests, &QString::isEmpty, &Test::source))
        return knowledge.survivesAllTests(mutant) ? 0 : 1;
    const Probes& probes = knowledge.context().subject.probes();
    const Lines lines = probes.linesOf(mutant.affectedProbes.value_or(mutant.probes));
    const double missedByOne = family == Family::Boundary ? 0.8 : family == Family::State ? 0.5 : 0.2;
    double missed = 1;
    for (const Test& test : game.tests) {
        if (mutant.affectedProbes && mutant.changedConstants.empty() &&
            std::ranges::find_first_of(lines, test.lines) == lines.end())
            continue;
        for (const MutantId dead : test.kills)
            if (const QString& witness = game.mutant(dead).witness;
                !witness.isEmpty() && knowledge.kills(knowledge.compiledWitness(witness), mutant))
                return 1;
        missed *= std::pow(missedByOne, std::max<std::size_t>(1, test.kills.size()));
    }
    return 1 - missed;
}

/// The risk that Normal takes to earn points on arrival. It falls with each mutant that it loses there.
double bearableRisk(const GameRecord& game) {
    const auto lost = std::ranges::count_if(
        game.moves, [](const Move& move) { return move.request.kind == MoveKind::Attack && !killedBy(move).empty(); });
    return 0.4 / static_cast<double>(1 + 2 * lost);
}

/// A test that passes through a line seldom sits on its boundary, and then pays a point. Any other change is safest
/// where few tests go.
Request normalAttack(Knowledge& knowledge, QRandomGenerator& random) {
    const GameRecord& game = knowledge.game();
    const auto weight = [&](const Mutation& mutation) {
        const int tests = testsReaching(game, mutation.line);
        const double spread = std::sqrt(remoteness(game, mutation.line));
        if (mutation.op->family == Family::Boundary)
            return spread * (tests > 0 ? 3 : 1);
        return spread * (mutation.op->family == Family::State ? 1.0 : 0.01) / (1 + 4 * tests);
    };
    std::multimap<double, const Mutation*> byRisk;
    for (const Mutation* mutation : drawn(knowledge.mutations(), random, weight)) {
        const CompiledMutant* mutant = knowledge.compiled(*mutation);
        if (!mutant || knowledge.repeats(*mutant))
            continue;
        const double risk = riskOf(knowledge, *mutant, mutation->op->family);
        if (risk <= bearableRisk(game))
            if (const SearchResult& killer = knowledge.killerOf(*mutant, quickEffort); killer.found)
                return attackWith(*mutant, killer);
        byRisk.emplace(risk <= bearableRisk(game) ? 2 : risk, mutation);
        if (std::ssize(byRisk) == 2 * mostCompiled)
            break;
    }
    return firstKillable(knowledge, transformed(byRisk, [](const auto& entry) { return entry.second; }), false);
}

/// The first of a few proposals that follows the rules, is new and can be killed. Where the tests are in sight, it also
/// survives them.
Request modelAttack(Knowledge& knowledge, QRandomGenerator& random) {
    constexpr int mostAsked = 4;
    constexpr std::chrono::seconds patience{8};
    const GameRecord& game = knowledge.game();
    const JudgeContext& context = knowledge.context();
    const QDeadlineTimer deadline(patience);
    Order order = drawn(knowledge.mutations(), random, [&](const Mutation& each) {
        return remoteness(game, each.line) / (1 + testsReaching(game, each.line));
    });
    order.resize(std::min<std::size_t>(order.size(), mostAsked));
    for (const Mutation* place : order) {
        QString source;
        try {
            source = proposedMutant(knowledge.model(), game.subject.source, place->line, random.generate(), deadline,
                                    context.stop);
        } catch (const ModelError& error) {
            qCInfo(logGame) << error.message();
            return {};
        }
        const auto mutant = admitMutant(context, source, game.options);
        if (!mutant || knowledge.repeats(*mutant) || riskOf(knowledge, *mutant, Family::Boundary) == 1)
            continue;
        if (const SearchResult& killer = knowledge.killerOf(*mutant, quickEffort); killer.found)
            return {.kind = MoveKind::Attack,
                    .source = source,
                    .witness = killer.found->test.source,
                    .model = knowledge.model().label()};
    }
    return {};
}

/// A mutant that is proved equivalent, and so comes without a killing test. The operators' own look the most natural.
Request bluff(Knowledge& knowledge, QRandomGenerator& random) {
    const auto weight = [&](const Mutation& mutation) {
        return mutation.op && mutation.op->family != Family::Boundary
                   ? 0
                   : 1 + testsReaching(knowledge.game(), mutation.line);
    };
    Request request;
    for (const std::vector<Mutation>* kind : {&knowledge.mutations(), &knowledge.bluffs()}) {
        int tried = 0;
        forEachNew(knowledge, drawn(*kind, random, weight), [&](const CompiledMutant& mutant) {
            if (knowledge.proofOf(mutant, fullProofEffort / 20).holds)
                request = {MoveKind::Attack, mutant.source};
            return request.kind == MoveKind::Pass && ++tried < bluffsTried;
        });
        if (request.kind != MoveKind::Pass)
            break;
    }
    return request;
}

Request hardAttack(Knowledge& knowledge, QRandomGenerator& random) {
    const GameRecord& game = knowledge.game();
    const Order order = drawn(knowledge.mutations(), random, [&](const Mutation& mutation) {
        return (mutation.op->family == Family::Plain ? 1 : 3) * (1 + testsReaching(game, mutation.line));
    });
    // The survivors, those that would get the most points on arrival first.
    std::multimap<int, const CompiledMutant*, std::greater<>> survivors;
    int compiled = 0;
    forEachNew(knowledge, order, [&](const CompiledMutant& mutant) {
        if (knowledge.survivesAllTests(mutant))
            survivors.emplace(
                std::ranges::count_if(game.tests,
                                      [&](const Test& test) { return executes(knowledge.compiled(test), mutant); }),
                &mutant);
        return ++compiled < (std::ssize(survivors) < hardFinalists ? 3 : 1) * mostCompiled;
    });

    Request best;
    double bestWorth = 0;
    int finalists = 0;
    int searched = 0;
    for (const auto& [passed, mutant] : survivors) {
        if (finalists == hardFinalists || searched++ == mostSearched + (finalists == 0 ? mostSearched : 0))
            break;
        const SearchResult& killer = knowledge.killerOf(*mutant, hardEffort);
        finalists += killer.found ? 1 : 0;
        // Points count only while the mutant lives, so being hard to kill multiplies them.
        const double worth =
            killer.found ? (2 + passed) * std::log2(2 + killer.effort) * std::log2(2 + killer.effort) : 0;
        if (worth > bestWorth) {
            bestWorth = worth;
            best = attackWith(*mutant, killer);
        }
    }
    return best;
}

} // namespace

Request chooseAttack(Knowledge& knowledge, Strength strength) {
    QRandomGenerator random = knowledge.random();
    const GameRecord& game = knowledge.game();
    // A student's first mutant can always be killed.
    const bool mayBluff = strength != Strength::Easy && !game.options.witnessRequired && game.round > 1 &&
                          !knowledge.context().subject.isNondeterministic();
    if (Request request = mayBluff && random.generateDouble() < bluffShare ? bluff(knowledge, random) : Request();
        request.kind != MoveKind::Pass)
        return request;
    if (Request request = knowledge.model().isOn() ? modelAttack(knowledge, random) : Request();
        request.kind != MoveKind::Pass)
        return request;
    if (strength == Strength::Hard)
        return hardAttack(knowledge, random);
    return strength == Strength::Easy ? easyAttack(knowledge, random) : normalAttack(knowledge, random);
}

Request choosePracticeMutant(Knowledge& knowledge) {
    QRandomGenerator random = knowledge.random();
    const auto weight = [&](const Mutation& mutation) { return remoteness(knowledge.game(), mutation.line); };
    return firstKillable(knowledge, drawn(knowledge.mutations(), random, weight), true);
}

} // namespace duel
