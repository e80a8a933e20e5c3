#include "engine/opponent/defender.h"

#include <algorithm>
#include <numeric>

namespace duel {
namespace {

/// These counts, not a clock, keep a move quick.
constexpr int mostSuspects = 10;
constexpr int mostSuspectsTried = 24;
constexpr int suspectsSearched = 4;
constexpr int probesTried = 5;
constexpr int smallEffort = fullEffort / 16;
constexpr double weakShare = 0.35;

/// A mutant that may be in the game, and what killing it would be worth.
struct Suspect {
    const CompiledMutant* mutant;
    double worth;
};

int effortOf(Strength strength) {
    return strength == Strength::Hard ? fullEffort : strength == Strength::Normal ? 2 * smallEffort : smallEffort / 4;
}

bool isNew(const GameRecord& game, const CompiledTest& test) {
    return std::ranges::count(game.tests, test.source, &Test::source) == 0;
}

double worthOf(const Mutant& mutant) {
    return mutant.points - mutant.waited + (mutant.touched ? 0 : 1);
}

/// Of the tests that kill the first suspects, the one that kills the most worth among them all.
Request bestKiller(Knowledge& knowledge, const std::vector<Suspect>& suspects, int effort, int searches) {
    Request best;
    double bestWorth = 0;
    std::set<const CompiledMutant*> killed;
    for (const Suspect& target : suspects) {
        if (killed.contains(target.mutant) || searches-- <= 0)
            continue;
        const std::optional<FoundTest>& found = knowledge.killerOf(*target.mutant, effort).found;
        if (!found || !isNew(knowledge.game(), found->test))
            continue;
        double worth = 0;
        for (const Suspect& suspect : suspects) {
            if (knowledge.kills(found->test, *suspect.mutant)) {
                worth += suspect.worth;
                killed.insert(suspect.mutant);
            }
        }
        if (worth > bestWorth) {
            bestWorth = worth;
            best = {MoveKind::Defend, found->test.source};
        }
    }
    return best;
}

/// The generated mutants on some lines that are not dead already, and that the tests so far would let live.
std::vector<Suspect> suspectsOn(Knowledge& knowledge, const std::function<double(int)>& worthOfLine) {
    QRandomGenerator random = knowledge.random();
    std::vector<Suspect> suspects;
    int tried = 0;
    for (const Mutation* mutation :
         drawn(knowledge.mutations(), random, [&](const Mutation& each) { return worthOfLine(each.line); })) {
        const CompiledMutant* mutant = knowledge.compiled(*mutation);
        if (mutant && knowledge.survivesAllTests(*mutant))
            suspects.push_back({mutant, 1});
        if (std::ssize(suspects) == mostSuspects || ++tried == mostSuspectsTried)
            break;
    }
    return suspects;
}

double worthOnLine(const GameRecord& game, int line) {
    double worth = 0;
    for (const Mutant& mutant : game.mutants)
        if (mutant.state == MutantState::Alive && std::ranges::binary_search(mutant.lines, line))
            worth += worthOf(mutant);
    return worth;
}

/// With nothing to aim at, a test for mutants that are still to come.
Request precaution(Knowledge& knowledge) {
    return bestKiller(knowledge, suspectsOn(knowledge, [](int) { return 1.0; }), smallEffort, suspectsSearched);
}

Request easyDefence(Knowledge& knowledge) {
    const Probes& probes = knowledge.context().subject.probes();
    std::set<int> reached;
    for (const Test& test : knowledge.game().tests)
        if (!test.source.isEmpty())
            reached.insert(knowledge.compiled(test).probes.begin(), knowledge.compiled(test).probes.end());
    std::vector<int> all(probes.count());
    std::iota(all.begin(), all.end(), 0);

    // Once all is covered, it covers the lines of live mutants again.
    QRandomGenerator random = knowledge.random();
    std::vector<const int*> order = drawn(all, random, [&](int probe) {
        const Lines lines = probes.linesOf({probe});
        return lines.empty() ? 0 : !reached.contains(probe) ? 1 : 1e-6 * worthOnLine(knowledge.game(), lines.front());
    });
    order.resize(std::min<std::size_t>(order.size(), probesTried));
    for (const int* probe : order) {
        const Rigour rigour = random.generateDouble() < weakShare ? Rigour::Weak : Rigour::Full;
        const SearchResult result = findReachingTest(knowledge.context(), *probe, rigour,
                                                     knowledge.searchOptions(random.bounded(1 << 16), smallEffort));
        if (result.found && isNew(knowledge.game(), result.found->test))
            return {MoveKind::Defend, result.found->test.source};
    }
    return {};
}

Request normalDefence(Knowledge& knowledge) {
    const auto suspects = suspectsOn(knowledge, [&](int line) { return worthOnLine(knowledge.game(), line); });
    return bestKiller(knowledge, suspects, smallEffort, suspectsSearched);
}

Request hardDefence(Knowledge& knowledge) {
    std::vector<Suspect> mutants;
    for (const Mutant& mutant : knowledge.game().mutants)
        if (mutant.state == MutantState::Alive)
            mutants.push_back({&knowledge.compiled(mutant), worthOf(mutant)});
    return bestKiller(knowledge, mutants, effortOf(Strength::Hard), static_cast<int>(mutants.size()));
}

/// With the mutant in sight, when the prover says so or the search finds no test for it. Otherwise when tests keep
/// passing through it, and the search finds no test for any generated mutant that it could still be.
bool seemsEquivalent(Knowledge& knowledge, const Mutant& mutant, Strength strength) {
    constexpr int stubbornPoints = 3;
    if (!mutant.source.isEmpty()) {
        const CompiledMutant& code = knowledge.compiled(mutant);
        return knowledge.proofOf(code, fullProofEffort / 20).holds ||
               !knowledge.killerOf(code, effortOf(strength)).found;
    }
    if (mutant.points - mutant.waited < stubbornPoints)
        return false;
    return std::ranges::none_of(
        suspectsOn(knowledge, [&](int line) { return std::ranges::count(mutant.lines, line); }),
        [&](const Suspect& each) { return knowledge.killerOf(*each.mutant, effortOf(strength)).found.has_value(); });
}

} // namespace

Request chooseDefence(Knowledge& knowledge, Strength strength, const std::function<bool(MutantId)>& mayClaim) {
    for (const Mutant& mutant : knowledge.game().mutants)
        if (mutant.state == MutantState::Alive && !mutant.given && (!mayClaim || mayClaim(mutant.id)) &&
            seemsEquivalent(knowledge, mutant, strength))
            return {.kind = MoveKind::Claim, .mutant = mutant.id};
    if (strength == Strength::Easy)
        return easyDefence(knowledge);
    const Request aimed = strength == Strength::Hard ? hardDefence(knowledge) : normalDefence(knowledge);
    return aimed.kind == MoveKind::Pass ? precaution(knowledge) : aimed;
}

} // namespace duel
