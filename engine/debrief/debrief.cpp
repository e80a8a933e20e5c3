#include "engine/debrief/debrief.h"

#include "engine/base/error.h"
#include "engine/base/tr.h"

namespace duel {

std::vector<TestId> MutantReview::killers() const {
    std::vector<TestId> tests;
    for (const Verdict& verdict : verdicts)
        if (kills(verdict.outcome))
            tests.push_back(verdict.test);
    return tests;
}

const MutantReview* GameReview::of(MutantId id) const {
    return number(id) <= std::ssize(mutants) ? &mutants.at(number(id) - 1) : nullptr;
}

const Decision* GameReview::decisionOn(MutantId id) const {
    const auto found = decisions.find(id);
    return found == decisions.end() ? nullptr : &found->second;
}

int GameReview::stepsDone() const {
    return static_cast<int>(mutants.size() + decisions.size()) + (suite ? 1 : 0);
}

int GameReview::stepsInAll() const {
    return static_cast<int>(game.mutants.size() + openQuestions(game).size()) + 1;
}

std::vector<MutantId> openQuestions(const GameState& game) {
    std::vector<MutantId> open;
    for (const Mutant& mutant : game.mutants)
        if (mutant.isLive() || mutant.state == MutantState::Equivalent)
            open.push_back(mutant.id);
    return open;
}

Debrief::Debrief(GameState game, Worker& worker) : game_(std::move(game)), judge_(worker) {
    for (const Move& move : game_.moves)
        for (const Verdict& verdict : move.findings.verdicts)
            played_[{verdict.mutant, verdict.test}] = verdict;
}

Debrief::Step Debrief::next(const std::stop_token& stop) {
    if (killers_.size() < game_.mutants.size()) {
        const MutantReview row = run(game_.mutants[killers_.size()], stop);
        killers_.push_back(row.killers());
        return [row](GameReview& review) { review.mutants.push_back(row); };
    }
    if (!std::exchange(suiteFound_, true))
        return [suite = smallestSuite(killers_)](GameReview& review) { review.suite = suite; };
    const MutantId mutant = openQuestions(game_).at(decided_);
    const Decision decision = decide(mutant, stop);
    ++decided_;
    return [mutant, decision](GameReview& review) { review.decisions[mutant] = decision; };
}

MutantReview Debrief::run(const Mutant& mutant, const std::stop_token& stop) {
    const JudgeContext context = judge_.context(game_, stop);
    const CompiledMutant& program = judge_.compiled(context, mutant);
    MutantReview row{.kind = kindOf(mutant.id, stop)};
    SurvivalAnalysis analysis(context);
    for (const Test& test : game_.tests) {
        const CompiledTest& code = judge_.compiled(context, test);
        const auto played = played_.find({mutant.id, test.id});
        row.verdicts.push_back(played != played_.end()
                                   ? played->second
                                   : Verdict{mutant.id, test.id,
                                             test.retired ? *test.retired : outcomeOf(context, program, code),
                                             executes(code, program)});
        analysis.add(code, QString::number(number(test.id)));
    }
    if (row.killers().empty())
        row.survival = analysis.explain(program);
    return row;
}

const Operator* Debrief::kindOf(MutantId mutant, const std::stop_token& stop) {
    const JudgeContext context = judge_.context(game_, stop);
    return operatorBehind(context.subject.tree(), judge_.compiled(context, game_.mutant(mutant)).effective);
}

Decision Debrief::decide(MutantId mutant, const std::stop_token& stop) {
    const Mutant& asked = game_.mutant(mutant);
    // A test that came after an accepted claim may kill the mutant.
    if (number(mutant) <= std::ssize(killers_) && !killers_.at(number(mutant) - 1).empty())
        return {Ruling::Different, game_.test(killers_.at(number(mutant) - 1).front()).source};
    if (!asked.witness.isEmpty())
        return {Ruling::Different, asked.witness};
    RefereeOptions options{game_.options.seed};
    for (const auto& test : game_.tests)
        options.tests << test.source;
    return referee(judge_.context(game_, stop), asked.source, options);
}

GameReview reviewOf(const GameState& game, Worker& worker, const std::stop_token& stop) {
    if (!game.isOver())
        throw InputError(Tr::tr("This game is not over yet, and a debrief would reveal what is hidden."));
    GameReview review{game};
    Debrief debrief(game, worker);
    while (!review.isComplete())
        debrief.next(stop)(review);
    return review;
}

} // namespace duel
