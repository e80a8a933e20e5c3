#include "ui/authoring/document/shelves.h"

namespace duel {
namespace {

bool isJudged(const Exercise& exercise, const QString& name) {
    return exercise.kind == ExerciseKind::Equivalence &&
           std::ranges::count(exercise.mutants, name, &JavaFile::name) > 0;
}

} // namespace

QStringList namesTakenOn(const Exercise& exercise, layout::Shelf shelf) {
    using enum layout::Shelf;
    const bool ofMutants = shelf == Mutants || shelf == HiddenMutants;
    QStringList names;
    for (const layout::Shelf each : ofMutants ? std::vector{Mutants, HiddenMutants} : std::vector{shelf})
        for (const JavaFile& file : filesOn(exercise, each))
            names << file.name;
    return names;
}

QString shelve(Exercise& exercise, layout::Shelf shelf, JavaFile file) {
    const QStringList taken = namesTakenOn(exercise, shelf);
    if (taken.contains(file.name, Qt::CaseInsensitive))
        file.name = nameFrom(file.name.section('.', 0, -2), taken, ".java");
    return filesOn(exercise, shelf).emplace_back(std::move(file)).name;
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
