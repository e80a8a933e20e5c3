#include "ui/authoring/document/exercise_files.h"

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

void setMarked(Exercise& exercise, const QString& name, bool equivalent) {
    exercise.teacher.equivalent.removeAll(name);
    if (isJudged(exercise, name))
        exercise.equivalent = equivalent;
    else if (equivalent)
        exercise.teacher.equivalent << name;
}

} // namespace duel
