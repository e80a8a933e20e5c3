#pragma once

#include "engine/judge/outcomes.h"
#include "engine/judge/passing_tests.h"
#include "engine/packs/format/pack.h"
#include "engine/packs/format/pack_problem.h"

namespace duel {

// Compiling what an exercise brings with it.

/// Files of an exercise do not compile, or its tests do not pass.
class UnplayableExercise : public InputError {
public:
    explicit UnplayableExercise(PackProblems problems)
        : InputError(describe(problems)), problems_(std::move(problems)) {}

    const PackProblems& problems() const { return problems_; }

private:
    PackProblems problems_;
};

/// Throws `UnplayableExercise`.
std::unique_ptr<const CompiledSubject> compileClassOf(const Exercise& exercise, Worker& worker,
                                                      const std::stop_token& stop);

/// Only the mutant of an equivalence puzzle may have the class's own bytecode.
inline SameBytecode sameBytecodeIn(ExerciseKind kind) {
    return kind == ExerciseKind::Equivalence ? SameBytecode::Allowed : SameBytecode::Refused;
}

/// A rejection of a file, as one problem for each line that it names.
PackProblems problemsOf(const Rejection& rejection, const QString& file, const QString& exercise);

} // namespace duel
