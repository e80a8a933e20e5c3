#pragma once

#include "engine/packs/authoring/kill_matrix.h"
#include "engine/packs/format/layout.h"

namespace duel {

/// The files of one of an exercise's folders.
template <typename AnyExercise>
auto& filesIn(AnyExercise& exercise, layout::FileFolder fileFolder) {
    using enum layout::FileFolder;
    if (fileFolder == Solutions || fileFolder == HiddenMutants)
        return fileFolder == Solutions ? exercise.teacher.solutions : exercise.teacher.hiddenMutants;
    return fileFolder == Tests ? exercise.tests : exercise.mutants;
}

/// The names that a new file in the folder cannot have. Given and hidden mutants must differ in name.
QStringList namesTakenIn(const Exercise& exercise, layout::FileFolder fileFolder);

/// Adds a file to a folder, under a similar name if its own is taken. Returns the name used.
QString addFile(Exercise& exercise, layout::FileFolder fileFolder, JavaFile file);

// Each takes the name of a given or a hidden mutant.
void removeMutant(Exercise& exercise, const QString& name);
void setMutantHidden(Exercise& exercise, const QString& name, bool hidden);
/// For the given mutant of an equivalence puzzle, the mark is the answer.
bool isMarked(const Exercise& exercise, const QString& name);
void setMarked(Exercise& exercise, const QString& name, bool equivalent);
/// Of an equivalence puzzle.
void setAnswer(Exercise& puzzle, bool equivalent);

/// An exercise with its kill matrix. A change that is made here keeps the two in step, without running anything.
struct ExerciseWithMatrix {
    Exercise exercise{};
    KillMatrix matrix{};
    bool current = true; ///< False once a change needs the tests to be run again.

    /// Also removes the solutions that killed only these mutants, since a check would refuse them, and counts those.
    int removeMutants(const QStringList& names);
    void hideMutants(const QStringList& names);
    void markMutants(const QStringList& names);
    /// Adds the referee's tests to the solutions, and counts them.
    int takeSolutions();

    /// Whether the matrix holds for that exercise too.
    bool fits(const Exercise& other) const;
};

} // namespace duel
