#include "engine/packs/format/pack_library.h"

#include "engine/base/error.h"
#include "engine/base/paths.h"
#include "engine/base/tr.h"
#include "engine/packs/format/layout.h"
#include "engine/packs/format/pack_translations.h"

#include <QDir>

namespace duel {
namespace {

bool holdsPack(const QString& parent, const QString& name) {
    return isValidName(name) && QFileInfo(parent + '/' + name).isDir();
}

} // namespace

PackLibrary::PackLibrary() : PackLibrary(shareFolder() + "/exercises/packs", dataFolder() + "/packs") {}

PackLibrary::PackLibrary(QString builtInFolder, QString installedFolder)
    : builtIn_(std::move(builtInFolder)), installed_(std::move(installedFolder)) {}

bool PackLibrary::isBuiltIn(const QString& name) const {
    return holdsPack(builtIn_, name);
}

std::vector<LocatedPack> PackLibrary::list() const {
    std::vector<LocatedPack> packs;
    for (const PackOrigin origin : {PackOrigin::BuiltIn, PackOrigin::Installed}) {
        const QDir parent(origin == PackOrigin::BuiltIn ? builtIn_ : installed_);
        for (const QString& name : parent.entryList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name | QDir::IgnoreCase)) {
            PackReading reading = readPack(parent.filePath(name));
            if (!reading.problems.empty())
                reading.pack.name = name;
            if (reading.pack.title.isEmpty())
                reading.pack.title = name;
            packs.push_back(
                {parent.filePath(name), origin, translatedPack(std::move(reading.pack)), std::move(reading.problems)});
        }
    }
    return packs;
}

QString PackLibrary::folderOf(const QString& pack) const {
    const QString name = pack.normalized(QString::NormalizationForm_C);
    for (const QString& parent : {builtIn_, installed_})
        if (holdsPack(parent, name))
            return parent + '/' + name;
    if (!QFileInfo(pack).isDir())
        throw InputError(Tr::tr("\"%1\" is neither the name of an installed pack nor a folder.").arg(pack));
    return QDir(pack).absolutePath();
}

LocatedPack PackLibrary::find(const QString& pack) const {
    const QString folder = folderOf(pack);
    const QString parent = folder.section('/', 0, -2);
    return {folder,
            parent == builtIn_     ? PackOrigin::BuiltIn
            : parent == installed_ ? PackOrigin::Installed
                                   : PackOrigin::Folder,
            translatedPack(loadPack(folder))};
}

LocatedExercise PackLibrary::findExercise(const QString& packAndName) const {
    const qsizetype slash = packAndName.lastIndexOf('/');
    if (slash <= 0)
        throw InputError(Tr::tr("\"%1\" does not name an exercise. Write it as PACK/NAME.").arg(packAndName));
    const Pack pack = find(packAndName.first(slash)).pack;
    const QString name = packAndName.sliced(slash + 1);
    if (const Exercise* exercise = pack.find(name))
        return {pack.idOf(*exercise), *exercise};
    QStringList names;
    for (const Exercise* exercise : pack.exercises())
        names << exercise->name;
    throw InputError(Tr::tr("The pack %1 has no exercise \"%2\". It has: %3.").arg(pack.name, name, names.join(", ")));
}

std::optional<Exercise> exerciseWithClass(const QString& javaFile, const QString& near) {
    const auto real = [](const QString& path) {
        return QFileInfo(path).canonicalFilePath().normalized(QString::NormalizationForm_C);
    };
    QDir folder = QFileInfo(javaFile).absoluteDir();
    while (!folder.exists(layout::manifest))
        if (!folder.cdUp())
            return std::nullopt;
    const QString top = real(folder.path()) + '/';
    const Pack pack = readPack(folder.path()).pack;
    std::optional<Exercise> found;
    for (const Exercise* exercise : pack.exercises())
        if (top + layout::pathOf(*exercise, exercise->classUnderTest) == real(javaFile) &&
            (!found || real(near).startsWith(top + layout::folderOf(*exercise))))
            found = *exercise;
    return found;
}

} // namespace duel
