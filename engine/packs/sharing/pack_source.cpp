#include "engine/packs/sharing/pack_source.h"

#include "engine/base/error.h"
#include "engine/base/tr.h"
#include "engine/packs/format/pack_reader.h"
#include "engine/packs/sharing/archive.h"
#include "engine/packs/sharing/git_download.h"

#include <QDir>
#include <QRegularExpression>
#include <QUrl>

namespace duel {
namespace {

bool isGitUrl(const QString& source) {
    static const QRegularExpression url(R"(^(\w[\w+.-]*://|[\w.-]+@[\w.-]+:))");
    return source.contains(url);
}

/// Descends through the folders that enclose the pack in a zip.
QString unwrapped(const QString& top, const QString& shown) {
    for (QDir folder(top);;) {
        if (folder.exists(layout::manifest))
            return folder.path();
        QStringList inside = folder.entryList(QDir::Dirs | QDir::NoDotAndDotDot | QDir::NoSymLinks);
        inside.removeIf(isSystemFile);
        if (inside.size() > 1)
            inside.removeIf([&](const QString& name) { return !folder.exists(name + '/' + layout::manifest); });
        if (inside.size() > 1)
            throw InputError(
                Tr::tr("%1 holds several packs: %2. Install one at a time.").arg(shown, inside.join(", ")));
        if (inside.isEmpty() || !folder.cd(inside.front()))
            throw InputError(Tr::tr("%1 is no pack: it has no %2. Puzzles from Code Defenders must be imported first.")
                                 .arg(shown, layout::manifest));
    }
}

/// Empty if the folder is no clone, or one that git refuses, such as another user's: its files are installed anyway.
std::vector<GitCommit> commitsOfClone(const QString& folder) {
    try {
        const std::optional<GitRepository> clone = GitRepository::open(folder);
        return clone ? latestCommits(*clone, "HEAD") : std::vector<GitCommit>();
    } catch (const EngineError&) {
        return {};
    }
}

} // namespace

QString absoluteSource(const QString& source) {
    const QString given = QFileInfo::exists(source) ? source : source.trimmed();
    if (given.isEmpty())
        throw InputError(Tr::tr("Name a git URL, a zip or a folder."));
    if (!isGitUrl(given))
        return QDir::cleanPath(QFileInfo(given).absoluteFilePath());
    // File managers hand over a zip or a plain folder as a URL too.
    const QString local = QUrl(given).toLocalFile();
    if (QFileInfo(local).isFile() ||
        (QFileInfo::exists(local + '/' + layout::manifest) && !QFileInfo::exists(local + "/.git")))
        return QDir::cleanPath(local);
    return given;
}

ObtainedPack obtainPack(const QString& source, const QString& scratch, const OnPackProgress& onProgress,
                        const std::stop_token& stop) {
    const QString shown = withoutPassword(source);
    const QFileInfo place(source);
    const bool isBareRepository = QFileInfo::exists(source + "/HEAD") && QFileInfo::exists(source + "/objects");
    QString top = scratch + "/unpacked";
    if (isGitUrl(source) && !source.startsWith("file:") && QUrl(source).path().endsWith(".zip", Qt::CaseInsensitive))
        throw InputError(Tr::tr("%1 is a zip on the web. Download it, and install the file.").arg(shown));
    std::vector<GitCommit> commits;
    if (isGitUrl(source) || isBareRepository) {
        commits = downloadRepository(source, scratch, top, onProgress, stop);
    } else if (place.isFile()) {
        unpackZip(source, top, onProgress, stop);
    } else if (place.isDir()) {
        top = source;
        commits = commitsOfClone(source);
    } else {
        throw InputError(Tr::tr("There is no zip or folder %1, and it is no git URL.").arg(source));
    }

    const QString folder = unwrapped(top, shown);
    if (const PackProblems problems = readPack(folder).problems; !problems.empty())
        throw InputError(Tr::tr("The pack in %1 cannot be used:").arg(shown) + '\n' + describe(problems));
    return {folder, commits};
}

} // namespace duel
