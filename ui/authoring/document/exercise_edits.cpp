#include "ui/authoring/document/exercise_edits.h"

namespace duel {
namespace {

bool isJudged(const Exercise& exercise, const QString& name) {
    return exercise.kind == ExerciseKind::Equivalence &&
           std::ranges::count(exercise.mutants, name, &JavaFile::name) > 0;
}

} // namespace

QStringList namesTakenIn(const Exercise& exercise, layout::FileFolder fileFolder) {
    using enum layout::FileFolder;
    const bool ofMutants = fileFolder == Mutants || fileFolder == HiddenMutants;
    QStringList names;
    for (const layout::FileFolder each : ofMutants ? std::vector{Mutants, HiddenMutants} : std::vector{fileFolder})
        for (const JavaFile& file : filesIn(exercise, each))
            names << file.name;
    return names;
}

QString addFile(Exercise& exercise, layout::FileFolder fileFolder, JavaFile file) {
    const QStringList taken = namesTakenIn(exercise, fileFolder);
    if (taken.contains(file.name, Qt::CaseInsensitive))
        file.name = nameFrom(file.name.section('.', 0, -2), taken, ".java");
    return filesIn(exercise, fileFolder).emplace_back(std::move(file)).name;
}

void removeMutant(Exercise& exercise, const QString& name) {
    for (auto* files : {&exercise.mutants, &exercise.teacher.hiddenMutants})
        std::erase_if(*files, [&](const JavaFile& file) { return file.name == name; });
    setMarked(exercise, name, false);
}

void setMutantHidden(Exercise& exercise, const QString& name, bool hidden) {
    std::vector<JavaFile>& from = hidden ? exercise.mutants : exercise.teacher.hiddenMutants;
    const auto file = std::ranges::find(from, name, &JavaFile::name);
    if (file == from.end())
        return;
    (hidden ? exercise.teacher.hiddenMutants : exercise.mutants).push_back(*file);
    from.erase(file);
}

bool isMarked(const Exercise& exercise, const QString& name) {
    return isJudged(exercise, name) ? exercise.equivalent : exercise.teacher.equivalent.contains(name);
}

void setAnswer(Exercise& puzzle, bool equivalent) {
    puzzle.equivalent = equivalent;
    if (puzzle.lacksAnswer())
        puzzle.answer = AnswerAccess::Withheld;
}

void setMarked(Exercise& exercise, const QString& name, bool equivalent) {
    exercise.teacher.equivalent.removeAll(name);
    if (isJudged(exercise, name))
        setAnswer(exercise, equivalent);
    else if (equivalent)
        exercise.teacher.equivalent << name;
}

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
