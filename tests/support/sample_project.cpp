#include "tests/support/sample_project.h"

#include <QDirIterator>
#include <QProcess>

#include <stdexcept>

namespace duel::test {

SampleProject::SampleProject(const std::map<QString, QByteArray>& files)
    : folder_(QDir::temp().filePath("my prøject XXXXXX")) {
    for (const auto& [name, contents] : files)
        write(name, contents);
}

QString SampleProject::path(const QString& name) const {
    return QDir::cleanPath(QDir(folder_.path()).canonicalPath() + '/' + name);
}

void SampleProject::write(const QString& name, const QByteArray& contents) const {
    QFile file(path(name));
    if (!QDir().mkpath(QFileInfo(file).path()) || !file.open(QFile::WriteOnly) || file.write(contents) < 0)
        throw std::runtime_error("Cannot write " + name.toStdString());
}

std::map<QString, QByteArray> SampleProject::contents() const {
    std::map<QString, QByteArray> files;
    for (QDirIterator each(path(), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories); each.hasNext();) {
        QFile file(each.next());
        files[QDir(path()).relativeFilePath(file.fileName())] = file.open(QFile::ReadOnly) ? file.readAll() : "?";
    }
    return files;
}

QString SampleProject::shell(const QString& line) const {
    QProcess process;
    process.setWorkingDirectory(path());
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.start("/bin/sh", {"-c", line});
    if (!process.waitForFinished(300'000) || process.exitCode() != 0)
        throw std::runtime_error(line.toStdString() + '\n' + process.readAll().toStdString());
    return process.readAll();
}

} // namespace duel::test
