#include "engine/packs/play/compiled_exercise.h"

#include "engine/base/collections.h"
#include "engine/game/option_limits.h"
#include "engine/packs/format/layout.h"
#include "engine/packs/play/given_code.h"

namespace duel {

CompiledExercise::CompiledExercise(Exercise exercise, Worker& worker, const std::stop_token& stop)
    : exercise_(std::move(exercise)), subject_(compileClassOf(exercise_, worker, stop)) {
    const JudgeContext here = context(worker, stop);
    PackProblems problems;
    const auto keep = [&](auto admitted, auto& kept, layout::FileFolder fileFolder, const JavaFile& file) {
        if (!admitted)
            std::ranges::copy(
                problemsOf(admitted.rejection(), layout::pathOf(exercise_, fileFolder, file.name), exercise_.name),
                std::back_inserter(problems));
        else
            kept.push_back(admitted.take());
    };
    for (const JavaFile& file : exercise_.mutants)
        keep(admitGivenMutant(here, file.source, sameBytecodeIn(exercise_.kind)), mutants_, layout::FileFolder::Mutants,
             file);
    for (const JavaFile& file : exercise_.tests)
        keep(admitGivenTest(here, file.source), tests_, layout::FileFolder::Tests, file);
    if (!problems.empty())
        throw UnplayableExercise(std::move(problems));
    for (const CompiledMutant& mutant : mutants_)
        killers_.push_back(killerOf(here, mutant));
}

std::optional<TestId> CompiledExercise::killerOf(const JudgeContext& context, const CompiledMutant& mutant) const {
    const std::vector<Outcome> outcomes = outcomesUntilKill(context, mutant, pointersTo(tests_));
    if (outcomes.empty() || !kills(outcomes.back()))
        return std::nullopt;
    return TestId{static_cast<int>(outcomes.size())};
}

Setup CompiledExercise::setup(const QString& id, const Options& chosen, const TeamNames& names) const {
    Assignment assignment{id, exercise_.title, exercise_.task, exercise_.hints, exercise_.explanation};
    assignment.translations = exercise_.translations;
    for (std::size_t index = 0; index < mutants_.size(); ++index)
        assignment.mutants.push_back({mutants_[index].source, mutants_[index].lines, killers_[index]});
    for (const CompiledTest& test : tests_)
        assignment.tests.push_back({test.source, test.lines});
    const Options options = withFixed(chosen, exercise_.options);
    return {subject_->subject(), options, assignment, playersFor(options.mode, names)};
}

Setup CompiledExercise::puzzleSetup(const QString& id) const {
    const Options widest{.rules = RuleLevel::Relaxed, .testLimits = {maxAssertionLimit, maxCallLimit}};
    Setup puzzle = setup(id, exercise_.isPuzzle() ? Options() : widest);
    puzzle.options.mode = exercise_.kind == ExerciseKind::Defender      ? Mode::DefenderPuzzle
                          : exercise_.kind == ExerciseKind::Equivalence ? Mode::EquivalencePuzzle
                                                                        : Mode::AttackerPuzzle;
    puzzle.options.noHints = true;
    puzzle.options.editableLines = exercise_.editableLines;
    puzzle.players = playersFor(puzzle.options.mode);
    puzzle.assignment.equivalent = exercise_.equivalent;
    puzzle.assignment.hints.clear(); // They are handed out one at a time.
    return puzzle;
}

} // namespace duel
