#include "tests/support/test_folder.h"

#include <QDirIterator>
#include <QProcess>

namespace duel::test {

QMap<QString, QByteArray> filesBelow(const QString& folder) {
    QMap<QString, QByteArray> files;
    for (QDirIterator entries(folder, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories); entries.hasNext();)
        if (QFile file(entries.next()); file.open(QFile::ReadOnly))
            files[QDir(folder).relativeFilePath(file.fileName())] = file.readAll();
    return files;
}

TestFolder::TestFolder() : folder_(QDir::temp().filePath("work röom XXXXXX")) {}

QString TestFolder::write(const QString& name, const QByteArray& contents) const {
    QFile file(path(name));
    if (!QDir().mkpath(QFileInfo(file).path()) || !file.open(QFile::WriteOnly) || file.write(contents) < 0)
        throw std::runtime_error("Cannot write " + name.toStdString());
    return file.fileName();
}

QByteArray TestFolder::read(const QString& name) const {
    QFile file(path(name));
    return file.open(QFile::ReadOnly) ? file.readAll() : "no such file";
}

QString TestFolder::shell(const QString& script) const {
    const QString settings = "export LC_ALL=C.UTF-8 GIT_CONFIG_GLOBAL=/dev/null GIT_AUTHOR_NAME=t GIT_COMMITTER_NAME=t "
                             "EMAIL=t@example.invalid; ";
    QProcess process;
    process.setWorkingDirectory(path());
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.start("sh", {"-ec", settings + script});
    const bool succeeded = process.waitForFinished(300'000) && process.exitCode() == 0;
    const QByteArray output = process.readAll();
    if (!succeeded)
        throw std::runtime_error(script.toStdString() + " failed: " + output.toStdString());
    return QString::fromUtf8(output).trimmed();
}

} // namespace duel::test
