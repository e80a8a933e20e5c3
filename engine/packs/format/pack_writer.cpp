#include "engine/packs/format/pack_writer.h"

#include "engine/base/error.h"
#include "engine/base/language.h"
#include "engine/base/new_folder.h"
#include "engine/base/text.h"
#include "engine/base/tr.h"
#include "engine/packs/format/layout.h"
#include "engine/packs/format/manifest_writer.h"
#include "engine/packs/format/pack_folder.h"
#include "engine/packs/format/pack_reader.h"

#include <QDir>
#include <QSaveFile>
#include <QScopeGuard>

namespace duel {
namespace {

using Contents = std::variant<QString, QByteArray, ManifestPlan>;

struct PlannedFile {
    Contents contents{};
    bool wanted = true; ///< An empty explanation, or an empty list of marks, needs no file.
    bool shared = false;
};

using PlannedFiles = std::multimap<QString, PlannedFile>;

void planTranslations(PlannedFiles& files, const Exercise& exercise) {
    for (const auto& [language, texts] : exercise.translations) {
        files.insert({withLanguage(layout::manifestOf(exercise), language),
                      {manifestPlan(texts), !texts.title.isEmpty() || !texts.hints.isEmpty()}});
        files.insert({withLanguage(layout::taskOf(exercise), language), {texts.task, !texts.task.isEmpty()}});
        files.insert({withLanguage(layout::explanationOf(exercise), language),
                      {texts.explanation, !texts.explanation.isEmpty()}});
    }
}

void planExercise(PlannedFiles& files, const Exercise& exercise) {
    using layout::FileFolder;
    const TeacherMaterial& teacher = exercise.teacher;
    files.insert({layout::manifestOf(exercise), {manifestPlan(exercise)}});
    files.insert({layout::taskOf(exercise), {exercise.task}});
    files.insert({layout::explanationOf(exercise), {exercise.explanation, !exercise.explanation.isEmpty()}});
    files.insert({layout::marksOf(exercise), {manifestPlan(teacher), !teacher.equivalent.isEmpty()}});
    planTranslations(files, exercise);
    for (const auto& [path, bytes] : exercise.images)
        files.insert({layout::folderOf(exercise) + path, {bytes}});
    const auto planClass = [&](const ClassSource& file) {
        files.insert({layout::pathOf(exercise, file), {file.source, true, file.shared}});
    };
    planClass(exercise.classUnderTest);
    std::ranges::for_each(exercise.helpers, planClass);
    for (const auto& [fileFolder, all] :
         {std::pair(FileFolder::Mutants, &exercise.mutants), std::pair(FileFolder::Tests, &exercise.tests),
          std::pair(FileFolder::Solutions, &teacher.solutions),
          std::pair(FileFolder::HiddenMutants, &teacher.hiddenMutants)})
        for (const JavaFile& file : *all)
            files.insert({layout::pathOf(exercise, fileFolder, file.name), {file.source}});
}

/// The translations of `pack.toml` are not among them: no edit moves one, so they stay as their translator left them.
PlannedFiles plannedFiles(const Pack& pack) {
    PlannedFiles files{{layout::manifest, {manifestPlan(pack)}}};
    for (const Exercise* exercise : pack.exercises())
        planExercise(files, *exercise);
    return files;
}

/// The bytes for a path, with the line ends of the existing file. `before` is the earlier contents, or null.
QByteArray bytesToWrite(const QString& path, const Contents* before, const Contents& after, PackFolder& disk) {
    if (const auto* bytes = std::get_if<QByteArray>(&after))
        return *bytes;
    const QByteArray old = disk.has(path) ? disk.bytes(path, layout::maxTextBytes).value_or("") : "";
    std::optional<QString> text;
    if (const auto* plan = std::get_if<ManifestPlan>(&after); !plan)
        text = std::get<QString>(after);
    else if (!before || !disk.has(path))
        text = manifestText(*plan);
    else if (const std::optional<QString> now = disk.text(path))
        text = amendedManifest(*now, std::get<ManifestPlan>(*before), *plan);
    if (!text)
        throw InputError(
            Tr::tr("%1 is damaged, or was changed by another program. Mend it, and open the pack again.").arg(path));
    const DecodedText saved = decodeText(old);
    text = normalized(*text);
    // A changed file becomes UTF-8, since its old encoding may lack the new characters.
    return saved.problem.isEmpty() && saved.text == text
               ? old
               : encodeText(*text, {"UTF-8", saved.format.hasBom, saved.format.hasCrlf});
}

FileChanges changesBetweenPlans(const PlannedFiles& before, const PlannedFiles& after, PackFolder& disk) {
    FileChanges changes;
    for (const auto& [path, file] : after) {
        if (!file.shared && after.count(path) > 1)
            throw InputError(Tr::tr("Two files would be called %1. Rename one of them.").arg(path));
        const auto earlier = before.find(path);
        const Contents* was = earlier == before.end() ? nullptr : &earlier->second.contents;
        if ((was && *was == file.contents) || (!file.wanted && (!was || !disk.has(path))))
            continue;
        const auto isPlain = [](const QString& name) { return name == "teacher" || isValidName(name); };
        if (isSystemFile(path) || !std::ranges::all_of(path.split('/'), isPlain))
            throw InputError(Tr::tr("\"%1\" cannot be the path of a file in a pack.").arg(path));
        const auto bytes = file.wanted ? std::optional(bytesToWrite(path, was, file.contents, disk)) : std::nullopt;
        if (!was && disk.has(path) && disk.bytes(path, layout::maxImageBytes) != bytes)
            throw InputError(Tr::tr("There is another file %1 already. Choose another name.").arg(path));
        if (changes.try_emplace(path, bytes).first->second != bytes)
            throw InputError(Tr::tr("Two exercises share %1, but have different texts for it.").arg(path));
    }
    // A shared class stays, since a draft may use it.
    for (const auto& [path, file] : before)
        if (!file.shared && !after.contains(path) && disk.has(path))
            changes[path] = std::nullopt;
    return changes;
}

/// A pack that had problems before may still be saved, so that an author can mend it step by step.
void refuseNewProblems(const QString& folder, const FileChanges& changes, PackFolder& disk) {
    const PackProblems known = readPack(disk).problems;
    PackFolder changed(folder, changes);
    PackProblems problems = readPack(changed).problems;
    std::erase_if(problems, [&](const PackProblem& problem) {
        return std::ranges::any_of(
            known, [&](const PackProblem& old) { return old.file == problem.file && old.message == problem.message; });
    });
    for (const auto& [path, bytes] : changes) {
        const auto liesBelow = [&path = path](const PackProblem& link) {
            return (path + '/').startsWith(link.file + '/');
        };
        if (const auto link = std::ranges::find_if(disk.links(), liesBelow); link != disk.links().end())
            problems.push_back(*link);
        else if (bytes && problems.empty() && !changed.wasRead(path))
            problems.push_back({path, 1, Tr::tr("A file of this name would be no part of the pack.")});
    }
    if (!problems.empty())
        throw InputError(Tr::tr("The pack was not saved:") + '\n' + describe(problems));
}

void writeChanges(const QString& folder, const FileChanges& changes, const PackFolder& disk) {
    const auto placeOf = [&](const QString& path) { return QDir(folder).absoluteFilePath(disk.spelling(path)); };
    QStringList mayBeEmpty;
    const auto tidy = qScopeGuard([&] {
        std::ranges::sort(mayBeEmpty, std::greater());
        for (const QString& path : mayBeEmpty)
            QDir().rmdir(path);
    });
    const auto failure = [](const QSaveFile& file) {
        return InputError(Tr::tr("%1 cannot be written: %2").arg(file.fileName(), file.errorString()));
    };

    // Files are written before the manifest that names them, and removed only after it is written.
    std::multimap<int, QSaveFile> staged;
    for (const auto& [path, bytes] : changes) {
        if (!bytes)
            continue;
        const QString parent = QFileInfo(placeOf(path)).path();
        for (QString missing = parent; !QFileInfo::exists(missing); missing = QFileInfo(missing).path())
            mayBeEmpty << missing;
        QDir().mkpath(parent);
        const int turn = path == layout::manifest ? 2 : path.endsWith(".toml") ? 1 : 0;
        QSaveFile& file = staged.emplace(turn, placeOf(path))->second;
        if (!file.open(QIODevice::WriteOnly) || file.write(*bytes) != bytes->size() || !file.flush())
            throw failure(file);
    }
    for (auto& [turn, file] : staged)
        if (!file.commit())
            throw failure(file);
    for (const auto& [path, bytes] : changes) {
        if (bytes)
            continue;
        if (QFile file(placeOf(path)); !file.remove())
            throw InputError(Tr::tr("The pack was saved, but %1 cannot be removed: %2").arg(path, file.errorString()));
        for (int depth = 0; depth < path.count('/'); ++depth)
            mayBeEmpty << placeOf(path.section('/', 0, depth));
    }
}

void save(const QString& folder, const PlannedFiles& before, const Pack& after) {
    PackFolder disk(folder);
    const FileChanges changes = changesBetweenPlans(before, plannedFiles(after), disk);
    refuseNewProblems(folder, changes, disk);
    writeChanges(folder, changes, disk);
}

} // namespace

void createPack(const QString& folder, const Pack& pack) {
    const QDir target(folder);
    if (folder.isEmpty() || (QFileInfo::exists(folder) && !target.exists()) ||
        !std::ranges::all_of(target.entryList(QDir::AllEntries | QDir::System | QDir::NoDotAndDotDot), isSystemFile))
        throw InputError(Tr::tr("\"%1\" is not an empty folder. Name one that is empty, or a new one.").arg(folder));
    if (!isNewOrEmpty(folder))
        save(folder, {}, pack);
    else
        fillNewFolder(folder, [&](const QString& hidden) { save(hidden, {}, pack); });
}

std::map<QString, QByteArray> filesOf(const Exercise& exercise) {
    PlannedFiles planned;
    planExercise(planned, exercise);
    std::map<QString, QByteArray> files;
    for (const auto& [path, file] : planned) {
        if (!file.wanted || file.shared)
            continue;
        if (const auto* plan = std::get_if<ManifestPlan>(&file.contents))
            files[path] = manifestText(*plan).toUtf8();
        else if (const auto* text = std::get_if<QString>(&file.contents))
            files[path] = text->toUtf8();
        else
            files[path] = std::get<QByteArray>(file.contents);
    }
    return files;
}

void savePack(const QString& folder, const Pack& before, const Pack& after) {
    if (!QFileInfo::exists(folder + '/' + layout::manifest))
        throw InputError(Tr::tr("%1 is no pack: it has no %2.").arg(folder, layout::manifest));
    save(folder, plannedFiles(before), after);
}

} // namespace duel
