#pragma once

#include "engine/game/state.h"
#include "engine/judge/outcomes.h"

namespace duel {

/// Refuses a source or a witness that is past the limits.
std::optional<Rejection> checkSize(const Request& request);

Rejection repetitionOf(MutantId earlier);

/// Judges the requests of one game with real Java. It compiles each of the game's texts once, when first needed, and
/// changes nothing but what it so remembers. One thread at a time may use it.
class Judge {
public:
    explicit Judge(Worker& worker) : worker_(&worker) {}
    /// For a game whose class and given mutants and tests are compiled already.
    Judge(Worker& worker, std::shared_ptr<const CompiledSubject> subject, const std::vector<CompiledMutant>& mutants,
          const std::vector<CompiledTest>& tests);

    /// From now on it works in this worker. It takes the compiled class too, unless it has one.
    void moveTo(Worker& worker, const std::shared_ptr<const CompiledSubject>& subject) {
        worker_ = &worker;
        subject_ = subject_ ? subject_ : subject;
    }

    /// Compiles all that later moves will need, and warms the JVM.
    void prepare(const GameRecord& state, const std::stop_token& stop);

    /// The request must be open in the state, and its texts normalized. `known` are its verdicts in an earlier state of
    /// the game, which are not run again.
    std::variant<Findings, Rejection> judge(const GameRecord& state, const Request& request,
                                            const std::vector<Verdict>& known, const std::stop_token& stop);

    /// As `judge`, but it runs no test of the game and no test on a mutant of the game, and so reveals nothing.
    TrialAnswer tryOut(const GameRecord& state, const Request& request, const std::stop_token& stop);

    /// Throws `EngineError` for a room's game in a worker without a sandbox.
    JudgeContext context(const GameRecord& state, const std::stop_token& stop);
    /// A mutant or test of the game, whose source must be in sight. The reference lasts until an attack is judged or
    /// tried.
    const CompiledMutant& compiled(const JudgeContext& context, const Mutant& mutant);
    const CompiledTest& compiled(const JudgeContext& context, const Test& test);

private:
    Admitted<CompiledMutant> admitAttack(const JudgeContext& context, const GameRecord& state, const Request& request);
    std::variant<Findings, Rejection> judgeAttack(const JudgeContext& context, const GameRecord& state,
                                                  const Request& request, const std::vector<Verdict>& known);
    std::variant<Findings, Rejection> judgeDefence(const JudgeContext& context, const GameRecord& state,
                                                   const Request& request, const std::vector<Verdict>& known);
    /// In the order of the game's.
    std::vector<const CompiledTest*> compiledTests(const JudgeContext& context, const std::vector<Test>& tests);
    /// Of a mutant that is out of play, only the bytecode is needed, to know it again.
    void learnCodes(const JudgeContext& context, const std::vector<Mutant>& mutants);
    static void warmUp(const JudgeContext& context);

    Worker* worker_;
    std::shared_ptr<const CompiledSubject> subject_;
    std::map<MutantId, CompiledMutant> mutants_;
    std::map<TestId, CompiledTest> tests_;
    std::map<MutantId, QString> codes_; ///< Of stored mutants.
};

} // namespace duel
