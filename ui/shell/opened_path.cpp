#include "ui/shell/opened_path.h"

#include "engine/base/error.h"
#include "engine/base/tr.h"
#include "engine/packs/format/layout.h"

#include <QDir>

namespace duel {

OpenedPath examinePath(const QString& path) {
    using enum OpenedPath::Kind;
    const QFileInfo file(path);
    const QString absolute = QDir::cleanPath(file.absoluteFilePath());
    if (!file.exists())
        throw InputError(Tr::tr("There is no file or folder %1.").arg(path));
    if (file.isDir())
        return {QDir(absolute).exists(layout::manifest) ? PackFolder : Project, absolute};
    if (file.fileName() == layout::manifest)
        return {PackFolder, file.absolutePath()};
    const QString suffix = file.suffix().toLower();
    if (suffix == "java")
        return {JavaClass, absolute};
    if (suffix == "zip")
        return {PackZip, absolute};
    throw InputError(Tr::tr("%1 cannot be opened. Mutant Duel opens a .java file, a pack as a zip or a folder, and the "
                            "folder of a project to analyse.")
                         .arg(file.fileName()));
}

} // namespace duel
