#pragma once

#include "engine/base/enum_texts.h"
#include "engine/packs/format/pack.h"

/// The paths of a pack's files, and their size limits.
namespace duel::layout {

constexpr int formatVersion = 1;

constexpr int maxFiles = 20'000;
constexpr qint64 maxPackBytes = 100'000'000;
constexpr qint64 maxTextBytes = 1'000'000; ///< Of a manifest or a Markdown text. Java files have a class's limits.
constexpr qint64 maxImageBytes = 5'000'000;
constexpr int maxExercises = 1000;
constexpr int maxMutants = 1000; ///< In one folder of an exercise; the same goes for tests and solutions.
constexpr int maxNameLength = 80;

constexpr auto manifest = "pack.toml";
/// The author's message in an exported zip. It is no part of the pack.
constexpr auto message = "MESSAGE.txt";

/// It ends in a slash.
inline QString folderOf(const Exercise& exercise) {
    return "exercises/" + exercise.name + '/';
}
inline QString manifestOf(const Exercise& exercise) {
    return folderOf(exercise) + "exercise.toml";
}
inline QString taskOf(const Exercise& exercise) {
    return folderOf(exercise) + "task.md";
}
inline QString explanationOf(const Exercise& exercise) {
    return folderOf(exercise) + "explanation.md";
}
inline QString marksOf(const Exercise& exercise) {
    return folderOf(exercise) + "teacher/marks.toml";
}
inline QString pathOf(const Exercise& exercise, const ClassSource& source) {
    return (source.shared ? "classes/" : folderOf(exercise)) + source.name;
}

/// The folders of an exercise whose `.java` files all count.
enum class FileFolder { Mutants, Tests, Solutions, HiddenMutants };

inline QString pathOf(const Exercise& exercise, FileFolder fileFolder, const QString& file) {
    const QString name = textFor(fileFolder, {{FileFolder::Mutants, "mutants"},
                                              {FileFolder::Tests, "tests"},
                                              {FileFolder::Solutions, "teacher/solutions"},
                                              {FileFolder::HiddenMutants, "teacher/mutants"}});
    return folderOf(exercise) + name + '/' + file;
}

} // namespace duel::layout
