#pragma once

#include "engine/base/collections.h"
#include "engine/judge/judge.h"
#include "engine/model/proposals.h"
#include "engine/mutation/mutation.h"
#include "engine/referee/referee.h"

#include <QRandomGenerator>

#include <cmath>

namespace duel {

/// What the computer has worked out about one game's class. Every answer depends only on the question and the game's
/// seed, so remembering them saves time and changes no move: a resumed game goes on as it would have.
class Knowledge {
public:
    explicit Knowledge(Worker& worker, LanguageModel model = {}) : judge_(worker), model_(std::move(model)) {}

    /// Begins a piece of thinking. `seen` is what the thinker may see, and must outlive it.
    void lookAt(const GameRecord& seen, const std::stop_token& stop);

    const GameRecord& game() const { return *game_; }
    const JudgeContext& context() const { return *context_; }
    const std::vector<Mutation>& mutations() const { return mutations_; }
    const std::vector<Mutation>& bluffs() const { return bluffs_; }
    const LanguageModel& model() const { return model_; }
    /// Random numbers for one decision. They differ from move to move but not with the hints taken.
    QRandomGenerator random() const;

    /// Null if it does not compile, changes nothing or breaks the game's rules.
    const CompiledMutant* compiled(const Mutation& mutation);
    const CompiledMutant& compiled(const Mutant& mutant) { return judge_.compiled(context(), mutant); }
    const CompiledTest& compiled(const Test& test) { return judge_.compiled(context(), test); }
    const CompiledTest& compiledWitness(const QString& source);
    /// Whether it is the same as a mutant of the game that is in sight.
    bool repeats(const CompiledMutant& mutant);

    const SearchResult& killerOf(const CompiledMutant& mutant, int effort);
    const Proof& proofOf(const CompiledMutant& mutant, unsigned effort);
    bool kills(const CompiledTest& test, const CompiledMutant& mutant);
    /// Of the game's tests, those that are in sight.
    bool survivesAllTests(const CompiledMutant& mutant);
    SearchOptions searchOptions(quint64 topic, int effort) const;

private:
    Judge judge_;
    LanguageModel model_;
    std::map<QString, CompiledTest> witnesses_;
    const GameRecord* game_ = nullptr;
    std::optional<JudgeContext> context_;
    std::vector<Mutation> mutations_;
    std::vector<Mutation> bluffs_;
    std::unique_ptr<Prover> prover_;
    std::map<std::pair<QString, unsigned>, Proof> proofs_; ///< By the mutant's source and the effort.
    std::map<const Mutation*, std::optional<CompiledMutant>> compiled_;
    std::map<std::pair<QString, int>, SearchResult> killers_; ///< By the mutant's code and the effort.
    std::map<std::pair<QString, QString>, bool> kills_;       ///< By the test's source and the mutant's code.
};

/// The items in a random order in which heavier ones tend to come first. Those of weight 0 are left out.
template <typename Item, typename Weight>
std::vector<const Item*> drawn(const std::vector<Item>& items, QRandomGenerator& random, Weight weightOf) {
    std::multimap<double, const Item*> byKey;
    for (const Item& item : items)
        if (const double weight = weightOf(item); weight > 0)
            byKey.emplace(-std::log(1 - random.generateDouble()) / weight, &item);
    return transformed(byKey, [](const auto& entry) { return entry.second; });
}

} // namespace duel
