#include "engine/analysis/project_files.h"

#include "engine/base/error.h"
#include "engine/base/paths.h"
#include "engine/base/text.h"
#include "engine/base/tr.h"
#include "engine/process/file_state.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QDirIterator>
#include <QRegularExpression>
#include <QSaveFile>

namespace duel {
namespace {

void addOwnFiles(const AnalysisOptions& options, const QString& folder, QStringList& files) {
    static const QRegularExpression made(
        R"(^(?!(.*/)?src/)(.*/)?(target|build|out|bin|node_modules)$|(^|/)\.(?!mvn$)[^/]*$)");
    const QString out = QFileInfo(options.out).canonicalFilePath();
    for (const QFileInfo& entry :
         QDir(options.project + '/' + folder).entryInfoList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot)) {
        const QString path = folder + entry.fileName();
        if (!entry.isDir())
            files << path;
        else if (!entry.isSymLink() && !path.contains(made) && entry.filePath() != out)
            addOwnFiles(options, path + '/', files);
    }
}

} // namespace

QStringList ownFilesOf(const AnalysisOptions& options) {
    QStringList files;
    addOwnFiles(options, {}, files);
    return files;
}

QString stampOfFile(const QString& path) {
    const QFileInfo file(path);
    return QString("%1 %2 ").arg(file.size()).arg(file.lastModified().toMSecsSinceEpoch()) + file.canonicalFilePath();
}

QDir keptFolderOf(const QString& project) {
    const QDir all(dataFolder() + "/builds");
    for (const QFileInfo& each : all.entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot))
        if (each.lastModified().addDays(30) < QDateTime::currentDateTime())
            removeEntry(each.filePath());
    return all.filePath(QCryptographicHash::hash(project.toUtf8(), QCryptographicHash::Sha1).toHex());
}

QByteArray readKeptFile(const QString& path) {
    QFile file(path);
    // The compressed form has a checksum.
    return !path.isEmpty() && file.open(QIODevice::ReadOnly) ? qUncompress(file.readAll()) : QByteArray();
}

void writeKeptFile(const QString& path, const QByteArray& contents) {
    QSaveFile file(path);
    if (!path.isEmpty() && QDir().mkpath(QFileInfo(path).path()) && file.open(QIODevice::WriteOnly) &&
        file.write(qCompress(contents, 1)) > 0)
        file.commit();
}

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
