#include "engine/grading/exercise_work.h"

#include "engine/base/tr.h"
#include "engine/grading/suite/one_package.h"
#include "engine/java/renaming.h"
#include "engine/java/tokens.h"

#include <QRegularExpression>

namespace duel {
namespace {

/// One of a student's `.java` files, with what decides the exercises that it is for.
struct SentFile {
    const SourceFile* file = nullptr;
    std::set<QString> words{};
    QStringList types{};
    QString exercise{};              ///< The one whose name a folder around it has.
    std::vector<std::size_t> uses{}; ///< The other files that declare a type which it names.

    bool usesJUnit() const { return words.contains("junit") || words.contains("Test"); }
    bool isCopyOf(const std::set<QString>& given) const {
        return !usesJUnit() && std::ranges::any_of(types, [&](const QString& type) { return given.contains(type); });
    }
};

std::vector<SentFile> sentFilesOf(const std::vector<SourceFile>& files, const QStringList& exercises) {
    static const QRegularExpression namedInText(R"((\w+)[\w$]*#\w)");
    std::vector<SentFile> all;
    for (const SourceFile& file : files) {
        SentFile& sent = all.emplace_back(SentFile{&file, wordsOf(file.text), topLevelTypes(file.text)});
        // JUnit finds the method of "Data#rows" by its name.
        for (const QRegularExpressionMatch& match : namedInText.globalMatch(file.text))
            sent.words.insert(match.captured(1));
        for (const QString& folder : file.path.split('/').mid(0, file.path.count('/')))
            for (const QString& exercise : exercises)
                if (folder.compare(exercise, Qt::CaseInsensitive) == 0)
                    sent.exercise = exercise;
    }
    for (SentFile& sent : all)
        for (std::size_t index = 0; index < all.size(); ++index)
            if (std::ranges::any_of(all[index].types, [&](const QString& type) {
                    return sent.words.contains(type) && !sent.types.contains(type);
                }))
                sent.uses.push_back(index);
    return all;
}

/// A file, and the files that it uses, directly or not, among the allowed ones.
std::vector<std::size_t> withAllThatItUses(std::size_t first, const std::vector<SentFile>& files,
                                           std::vector<bool> allowed) {
    std::vector<std::size_t> found{first};
    allowed[first] = false;
    for (std::size_t next = 0; next < found.size(); ++next) {
        for (const std::size_t used : files[found[next]].uses) {
            if (allowed[used])
                found.push_back(used);
            allowed[used] = false;
        }
    }
    return found;
}

/// The test files for an exercise, with what they use.
std::set<std::size_t> suiteAmong(const std::vector<SentFile>& files, const QString& exercise, const QString& className,
                                 const std::set<QString>& given) {
    std::vector<bool> allowed;
    allowed.reserve(files.size());
    for (const SentFile& each : files)
        allowed.push_back(!each.isCopyOf(given) && (each.exercise.isEmpty() || each.exercise == exercise));
    std::set<std::size_t> suite;
    for (std::size_t index = 0; index < files.size(); ++index) {
        if (!allowed[index] || suite.contains(index))
            continue;
        const std::vector<std::size_t> used = withAllThatItUses(index, files, allowed);
        const auto isForIt = [&](std::size_t each) {
            return files[each].exercise == exercise || files[each].words.contains(className);
        };
        if (std::ranges::any_of(used, isForIt) &&
            std::ranges::any_of(used, [&](std::size_t each) { return files[each].usesJUnit(); }))
            suite.insert(used.begin(), used.end());
    }
    return suite;
}

/// A folder of a whole course section looks like one student's with several versions.
QStringList remarkOnNamesakes(const std::vector<SourceFile>& files) {
    std::map<QString, QString> paths;
    for (const SourceFile& file : files)
        if (const auto [first, isNew] = paths.emplace(file.path.section('/', -1), file.path); !isNew)
            return {
                Tr::tr(
                    "%1 and %2 both count. If they are from different students, grade the folder that holds them by itself.")
                    .arg(first->second, file.path)};
    return {};
}

} // namespace

WorkDivider::WorkDivider(const Pack& pack) {
    for (const Exercise* exercise : pack.exercises()) {
        ExerciseTypes& types = exercises_[exercise->name];
        const Subject subject = subjectOf(*exercise);
        const QStringList declared = topLevelTypes(subject.source);
        types.className = declared.contains(subject.name) ? subject.name : declared.value(0);
        for (const auto& [name, source] : typesOf(subject))
            types.all.insert(name);
        allTypes_.insert(types.all.begin(), types.all.end());
    }
}

DividedWork WorkDivider::divide(const StudentWork& work, const QString& onlyExercise) const {
    QStringList names;
    for (const auto& [name, types] : exercises_)
        names << name;
    std::vector<SentFile> files = sentFilesOf(work.files, names);
    // The student's only file is meant as a test, and its errors say more than that it is none.
    const auto isNamed = [&](const QString& type) { return files[0].words.contains(type); };
    if (files.size() == 1 && !files[0].isCopyOf(allTypes_)) {
        files[0].words.insert("junit");
        if (files[0].exercise.isEmpty() && std::ranges::none_of(allTypes_, isNamed))
            files[0].exercise = onlyExercise;
    }
    DividedWork divided;
    std::set<std::size_t> used;
    for (const auto& [name, types] : exercises_) {
        ExerciseWork& part = divided.byExercise[name];
        if (work.handIn && work.handIn->exercises.contains(name))
            part.handedIn = work.handIn->exercises.at(name);
        for (const std::size_t index : suiteAmong(files, name, types.className, types.all)) {
            part.suite.push_back(*files[index].file);
            used.insert(index);
        }
        divided.remarks += remarkOnNamesakes(part.suite);
        for (const SentFile& each : files)
            if (each.isCopyOf({types.className}) && (each.exercise.isEmpty() || each.exercise == name))
                part.copies.push_back(*each.file);
        if (!part.suite.empty())
            std::ranges::set_difference(allTypes_, types.all,
                                        std::inserter(part.otherClasses, part.otherClasses.end()));
    }
    for (std::size_t index = 0; index < files.size(); ++index)
        if (!used.contains(index) && files[index].usesJUnit())
            divided.remarks << Tr::tr("%1 names no class of the pack.").arg(files[index].file->path);
    divided.remarks.removeDuplicates();
    return divided;
}

} // namespace duel
