#include "engine/opponent/knowledge.h"

#include "engine/opponent/bluffs.h"

#include <algorithm>

namespace duel {

void Knowledge::lookAt(const GameRecord& seen, const std::stop_token& stop) {
    game_ = &seen;
    context_.emplace(judge_.context(seen, stop));
    if (prover_)
        return;
    mutations_ = mutationsOf(context().subject.tree());
    bluffs_ = respelledLimits(context().subject.tree());
    prover_ = std::make_unique<Prover>(proverFor(context().subject));
}

QRandomGenerator Knowledge::random() const {
    const auto moves =
        std::ranges::count_if(game().moves, [](const Move& move) { return move.request.kind != MoveKind::Hint; });
    const std::array seed{game().options.seed, static_cast<quint32>(moves)};
    return {seed.data(), seed.size()};
}

const CompiledMutant* Knowledge::compiled(const Mutation& mutation) {
    if (!compiled_.contains(&mutation)) {
        auto admitted = admitMutant(context(), mutated(context().subject.tree(), mutation), game().options);
        auto* mutant = std::get_if<CompiledMutant>(&admitted);
        compiled_[&mutation] = mutant ? std::optional(std::move(*mutant)) : std::nullopt;
    }
    const std::optional<CompiledMutant>& known = compiled_.at(&mutation);
    return known ? &*known : nullptr;
}

const CompiledTest& Knowledge::compiledWitness(const QString& source) {
    if (!witnesses_.contains(source))
        witnesses_.emplace(source, restoreTests(context(), {source}).front());
    return witnesses_.at(source);
}

bool Knowledge::repeats(const CompiledMutant& mutant) {
    return std::ranges::any_of(game().mutants, [&](const Mutant& earlier) {
        return !earlier.source.isEmpty() && compiled(earlier).code == mutant.code;
    });
}

const SearchResult& Knowledge::killerOf(const CompiledMutant& mutant, int effort) {
    const std::pair key(mutant.code, effort);
    if (!killers_.contains(key))
        killers_.emplace(key, findKillingTest(context(), mutant, searchOptions(0, effort)));
    return killers_.at(key);
}

const Proof& Knowledge::proofOf(const CompiledMutant& mutant, unsigned effort) {
    const std::pair key(mutant.source, effort);
    if (!proofs_.contains(key))
        proofs_.emplace(key, proveEquivalent(context(), mutant.source, *prover_, effort));
    return proofs_.at(key);
}

bool Knowledge::kills(const CompiledTest& test, const CompiledMutant& mutant) {
    const std::pair key(test.source, mutant.code);
    if (!kills_.contains(key))
        kills_.emplace(key, duel::kills(outcomeOf(context(), mutant, test)));
    return kills_.at(key);
}

bool Knowledge::survivesAllTests(const CompiledMutant& mutant) {
    return std::ranges::none_of(
        game().tests, [&](const Test& test) { return !test.source.isEmpty() && kills(compiled(test), mutant); });
}

SearchOptions Knowledge::searchOptions(quint64 topic, int effort) const {
    const Options& options = game().options;
    return {topic << 32 | options.seed, effort, options.limitsInPlay()};
}

} // namespace duel
