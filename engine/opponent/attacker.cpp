#include "engine/opponent/attacker.h"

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

/// A test that passes through a line seldom sits on its boundary, and then pays a point. A change of state is safest
/// where few tests go.
Request normalAttack(Knowledge& knowledge, QRandomGenerator& random) {
    const auto weight = [&](const Mutation& mutation) {
        const int tests = testsReaching(knowledge.game(), mutation.line);
        const double spread = std::sqrt(remoteness(knowledge.game(), mutation.line));
        if (mutation.op->family == Family::Boundary)
            return spread * (tests > 0 ? 3 : 1);
        return spread * (mutation.op->family == Family::State ? 1.0 / (1 + tests) : 1e-6);
    };
    return firstKillable(knowledge, drawn(knowledge.mutations(), random, weight), false);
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
