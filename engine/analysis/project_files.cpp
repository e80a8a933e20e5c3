#include "engine/analysis/project_files.h"

#include "engine/base/error.h"
#include "engine/base/text.h"
#include "engine/base/tr.h"

#include <QDirIterator>

namespace duel {

QStringList filesUnder(const QString& project, const QString& path, const QStringList& patterns) {
    const QDir folder(project);
    if (QFileInfo(folder.filePath(path)).isFile())
        return {QDir::cleanPath(path)};
    QStringList files;
    for (QDirIterator each(QDir::cleanPath(folder.filePath(path)), patterns, QDir::Files | QDir::CaseSensitive,
                           QDirIterator::Subdirectories);
         each.hasNext();)
        files << folder.relativeFilePath(each.next());
    files.sort();
    return files;
}

QString readProjectFile(const QString& project, const QString& path, const QString& encoding) {
    QFile file(QDir(project).filePath(path));
    if (!file.open(QIODevice::ReadOnly))
        throw InputError(Tr::tr("%1 cannot be read: %2").arg(path, file.errorString()));
    if (file.size() > maxAnalysedFileBytes)
        throw InputError(Tr::tr("%1 is larger than %2 MB.").arg(path, QString::number(maxAnalysedFileBytes / 1e6)));
    return decodeText(file.readAll(), encoding).orThrow(path);
}

} // namespace duel
