#include "engine/packs/format/pack_reader.h"

#include "engine/base/error.h"
#include "engine/packs/format/exercise_reader.h"
#include "engine/packs/format/layout.h"
#include "engine/packs/format/manifest_table.h"
#include "engine/packs/format/pack_translations.h"

#include <QFileInfo>

#include <limits>
#include <span>

namespace duel {
namespace {

QString nameRule(const QString& name) {
    return Tr::tr("\"%1\" cannot be a name. A name has 1 to %2 characters, none of / \\ : * ? \" < > |, and no dot or "
                  "space at either end, and is not \"teacher\".")
        .arg(name, QString::number(layout::maxNameLength));
}

/// Checked first, since a newer format may have keys that this version would refuse.
bool isOfNewerFormat(const ManifestTable& manifest) {
    const auto format = manifest.integer("format", 1, std::numeric_limits<int>::max());
    if (format <= layout::formatVersion)
        return false;
    manifest.refuse(manifest.lineOf("format"),
                    Tr::tr("This pack has format %1, and this version of Mutant Duel reads up to format %2. Update "
                           "the program.")
                        .arg(format.value_or(0))
                        .arg(layout::formatVersion));
    return true;
}

void readChapter(const ManifestTable& table, PackFolder& folder, PackReading& reading, std::set<QString>& listed) {
    table.expect({"title"}, {"description", "exercises"});
    Chapter& chapter = reading.pack.chapters.emplace_back(
        Chapter{table.text("title").value_or(QString()), table.text("description").value_or(QString())});
    for (const ManifestItem& item : table.texts("exercises")) {
        const QString name = item.text.normalized(QString::NormalizationForm_C);
        if (std::ssize(listed) == layout::maxExercises)
            return table.refuse(item.line, Tr::tr("A pack may have at most %L1 exercises.").arg(layout::maxExercises));
        if (!isValidName(name)) {
            table.refuse(item.line, nameRule(name));
        } else if (!listed.insert(name.toCaseFolded()).second) {
            table.refuse(item.line, Tr::tr("The exercise \"%1\" is listed twice.").arg(name));
        } else {
            Exercise& exercise = chapter.exercises.emplace_back(Exercise{.name = name, .title = name});
            const std::size_t earlier = folder.problems().size();
            if (const QString path = layout::manifestOf(exercise); folder.has(path))
                readExercise(exercise, folder, reading.remarks);
            else
                table.refuse(item.line, folder.whyMissing(path));
            for (PackProblem& problem : std::span(folder.problems()).subspan(earlier))
                problem.exercise = name;
        }
    }
}

void readChapters(PackFolder& folder, PackReading& reading) {
    const auto manifest = ManifestTable::open(folder, layout::manifest);
    if (!manifest || isOfNewerFormat(*manifest))
        return;
    manifest->expect({"format", "name", "title"}, {"description", "chapter"});
    Pack& pack = reading.pack;
    if (const auto name = manifest->text("name")) {
        pack.name = name->normalized(QString::NormalizationForm_C);
        if (!isValidName(pack.name))
            manifest->refuse(manifest->lineOf("name"), nameRule(pack.name));
    }
    pack.title = manifest->text("title").value_or(QString());
    pack.description = manifest->text("description").value_or(QString());
    std::set<QString> listed;
    for (const ManifestTable& table : manifest->tables("chapter"))
        readChapter(table, folder, reading, listed);
    readTranslations(pack, folder, reading.remarks);
    for (const QString& path : folder.below("exercises/"))
        if (path.section('/', 2) == "exercise.toml" && !folder.wasRead(path))
            reading.remarks.push_back(
                {path, 1, Tr::tr("No chapter lists this exercise, so it is not played, checked or handed out.")});
}

/// Checked before the files are listed, which could take long in a folder that is no pack.
std::optional<PackReading> noPackIn(const QString& folder) {
    const QFileInfo manifest(folder + '/' + layout::manifest);
    if (manifest.exists() || manifest.isSymLink())
        return std::nullopt;
    return PackReading{
        .problems = {{layout::manifest, 1,
                      QFileInfo(folder).isDir() ? Tr::tr("%1 is no pack: it has no %2.").arg(folder, layout::manifest)
                                                : Tr::tr("There is no folder %1.").arg(folder)}}};
}

Pack usablePack(PackReading reading, const QString& folder) {
    if (!reading.problems.empty())
        throw InputError(Tr::tr("The pack in %1 cannot be used:").arg(folder) + '\n' + describe(reading.problems));
    return std::move(reading.pack);
}

} // namespace

PackReading readPack(PackFolder& folder) {
    PackReading reading;
    if (!folder.isTooLarge())
        readChapters(folder, reading);
    reading.problems = folder.problems();
    return reading;
}

PackReading readPack(const QString& folder) {
    if (auto nothing = noPackIn(folder))
        return std::move(*nothing);
    PackFolder files(folder);
    return readPack(files);
}

Pack loadPack(const QString& folder) {
    return usablePack(readPack(folder), folder);
}

QStringList packFiles(const QString& folder) {
    static const QStringList extras{"README.md", "LICENSE", "LICENSE.md", "LICENSE.txt"};
    if (auto nothing = noPackIn(folder))
        usablePack(std::move(*nothing), folder);
    PackFolder files(folder);
    usablePack(readPack(files), folder);
    QStringList paths;
    for (const QString& path : files.below({}))
        if (files.wasRead(path) || extras.contains(path, Qt::CaseInsensitive))
            paths << files.spelling(path);
    paths.sort();
    return paths;
}

} // namespace duel
