#pragma once

#include "engine/judge/judge.h"
#include "engine/packs/format/pack.h"

namespace duel {

/// An exercise with its class and its given mutants and tests compiled, and run against each other. It never changes,
/// so threads and workers may share it.
class CompiledExercise {
public:
    /// Throws `UnplayableExercise`, an `InputError`, if something does not compile or a given test does not pass.
    CompiledExercise(Exercise exercise, Worker& worker, const std::stop_token& stop = {});
    Q_DISABLE_COPY_MOVE(CompiledExercise)

    const Exercise& exercise() const { return exercise_; }
    JudgeContext context(Worker& worker, const std::stop_token& stop = {}) const { return {worker, *subject_, stop}; }
    const std::shared_ptr<const CompiledSubject>& sharedSubject() const { return subject_; }
    /// In the exercise's order: mutant 1 and test 1 of a game or a puzzle come first.
    const std::vector<CompiledMutant>& mutants() const { return mutants_; }
    const std::vector<CompiledTest>& tests() const { return tests_; }
    /// The first given test that kills a mutant.
    std::optional<TestId> killerOf(const JudgeContext& context, const CompiledMutant& mutant) const;

    /// What `GameStore::create` takes to start a match: the chosen options with the fixed ones in their place, and
    /// `Setup::assignment`, the game's own copy of the id, the texts and the given mutants and tests.
    Setup setup(const QString& id, const Options& chosen = {}, const TeamNames& names = {}) const;
    /// The same for playing a puzzle under its own rule set. A match gives an attacker puzzle, for grading. Where
    /// the player chooses a limit, that takes whatever a game could have accepted.
    Setup puzzleSetup(const QString& id = {}) const;
    /// For a game on it. It need not compile the class or the given code again.
    Judge judge(Worker& worker) const { return {worker, subject_, mutants_, tests_}; }

private:
    Exercise exercise_;
    std::shared_ptr<const CompiledSubject> subject_;
    std::vector<CompiledMutant> mutants_;
    std::vector<CompiledTest> tests_;
    std::vector<std::optional<TestId>> killers_;
};

} // namespace duel
