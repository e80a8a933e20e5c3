#include "ui/authoring/document/matrix_edits.h"

#include "ui/authoring/document/exercise_files.h"

namespace duel {

int ExerciseWithMatrix::removeMutants(const QStringList& names) {
    const auto killsAny = [this](int test) {
        return std::ranges::any_of(
            matrix.mutants, [test](const MatrixMutant& mutant) { return mutant.cells.at(test) == MatrixCell::Killed; });
    };
    std::vector<int> killers;
    for (int test = 0; test < std::ssize(matrix.tests); ++test)
        if (matrix.tests[test].from != MatrixTest::From::Given && exercise.kind != ExerciseKind::Attacker &&
            killsAny(test))
            killers.insert(killers.begin(), test);

    for (const MatrixMutant& mutant : matrix.mutants) {
        if (!names.contains(mutant.name))
            continue;
        removeMutant(exercise, mutant.name);
        if (mutant.worth == MutantWorth::Useful) // Others may have been redundant because of it.
            current = false;
    }
    std::erase_if(matrix.mutants, [&](const MatrixMutant& mutant) { return names.contains(mutant.name); });

    int solutions = 0;
    for (const int test : killers) {
        if (killsAny(test))
            continue;
        if (matrix.tests[test].from == MatrixTest::From::Solution)
            solutions += static_cast<int>(std::erase(exercise.teacher.solutions, matrix.tests[test].file));
        matrix.tests.erase(matrix.tests.begin() + test);
        for (MatrixMutant& mutant : matrix.mutants)
            mutant.cells.erase(mutant.cells.begin() + test);
    }
    return solutions;
}

void ExerciseWithMatrix::hideMutants(const QStringList& names) {
    for (MatrixMutant& mutant : matrix.mutants) {
        if (names.contains(mutant.name)) {
            setMutantHidden(exercise, mutant.name, true);
            mutant.hidden = true;
        }
    }
}

void ExerciseWithMatrix::markMutants(const QStringList& names) {
    if (exercise.kind == ExerciseKind::Defender) // Students could never solve a puzzle that gave these to them.
        hideMutants(names);
    for (const QString& name : names)
        setMarked(exercise, name, true);
    current = false;
}

int ExerciseWithMatrix::takeSolutions() {
    int taken = 0;
    for (MatrixTest& test : matrix.tests) {
        if (test.from == MatrixTest::From::Referee) {
            test.file.name = addFile(exercise, layout::FileFolder::Solutions, test.file);
            test.from = MatrixTest::From::Solution;
            ++taken;
        }
    }
    return taken;
}

bool ExerciseWithMatrix::fits(const Exercise& other) const {
    const auto codeOf = [](const Exercise& each) {
        return std::tie(each.kind, each.classUnderTest, each.helpers, each.mutants, each.tests, each.equivalent,
                        each.options, each.teacher);
    };
    return current && codeOf(exercise) == codeOf(other);
}

} // namespace duel
