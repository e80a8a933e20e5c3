#pragma once

#include "engine/game/move.h"
#include "engine/jvm/worker.h"
#include "engine/model/chat.h"
#include "engine/packs/format/pack.h"
#include "engine/packs/format/pack_problem.h"

namespace duel {

// Material for an author to choose from. Nothing here changes a pack. All throw `InputError` if the class does not
// compile.

/// An exercise on a copy of a `.java` file and its helpers, with a title, a first task text, and a name that is free in
/// the pack.
Exercise exerciseOn(const QString& javaFile, ExerciseKind kind, const Pack& pack, Worker& worker,
                    const std::stop_token& stop = {});

/// It compiles, and its bytecode differs from the class's, the exercise's mutants' and the other offers'.
struct OfferedMutant {
    JavaFile file{}; ///< With a name that is free among the exercise's given and hidden mutants.
    Lines lines{};
    QString description{}; ///< The operator's name, or the file that it came from.
};

/// What the mutation operators make of the class, in source order. Of more than `most`, an even spread is taken.
std::vector<OfferedMutant> generateMutants(const Exercise& exercise, Worker& worker, int most = 200,
                                           const OnPackProgress& onProgress = {}, const std::stop_token& stop = {});

struct ModelOffers {
    std::vector<OfferedMutant> mutants{};
    int asked = 0;
    QString problem{}; ///< Why the model was not asked further, if it failed.
};

/// Asks a language model about up to `most` lines of the class, for two minutes at most. It keeps the proposals that
/// follow the exercise's rules, and for which the referee finds a killing test.
ModelOffers mutantsFromModel(const Exercise& exercise, const LanguageModel& model, Worker& worker, int most = 20,
                             const OnPackProgress& onProgress = {}, const std::stop_token& stop = {});

struct MutantIntake {
    std::vector<OfferedMutant> mutants{};
    PackProblems leftOut{}; ///< Each other `.java` file, by its path below the folder, with the reason.
};

/// Takes each `.java` file at any depth of a folder, or the one file at that path, as a whole mutant of the class.
MutantIntake takeInMutants(const QString& path, const Exercise& exercise, Worker& worker,
                           const OnPackProgress& onProgress = {}, const std::stop_token& stop = {});

} // namespace duel
