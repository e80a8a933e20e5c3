#include "engine/packs/sharing/student_edition.h"

#include "engine/base/files.h"
#include "engine/base/new_folder.h"
#include "engine/base/stop.h"
#include "engine/base/text.h"
#include "engine/base/tr.h"
#include "engine/git/repository.h"
#include "engine/packs/format/pack_folder.h"
#include "engine/packs/format/pack_reader.h"
#include "engine/packs/format/pack_writer.h"
#include "engine/packs/format/toml.h"
#include "engine/packs/sharing/archive.h"
#include "engine/packs/sharing/transfer.h"

#include <QDir>
#include <QRegularExpression>

#include <git2.h>
#include <set>

namespace duel {
namespace {

struct DividedPack {
    ZipFiles handedOut{};
    ZipFiles withheld{};
    std::set<QString> answerManifests{}; ///< The paths of the manifests whose answers are withheld.

    StudentEdition at(const QString& path) const {
        return {QDir::cleanPath(QFileInfo(path).absoluteFilePath()), static_cast<int>(handedOut.size()),
                static_cast<int>(withheld.size())};
    }
};

/// The puzzle's files are written anew, since a comment in a manifest could give the answer away too.
void withholdAnswer(const Exercise& puzzle, DividedPack& pack) {
    std::map<QString, QByteArray> files = filesOf(withoutAnswer(puzzle));
    for (const JavaFile& renamed : puzzle.mutants)
        pack.handedOut.erase(layout::pathOf(puzzle, layout::FileFolder::Mutants, renamed.name));
    std::erase_if(pack.handedOut, [&](const auto& file) {
        const bool isOfPuzzle = file.first.startsWith(layout::folderOf(puzzle));
        if (isOfPuzzle && !files.contains(file.first))
            pack.withheld.insert(file);
        return isOfPuzzle;
    });
    pack.handedOut.merge(files);
    pack.answerManifests.insert(layout::manifestOf(puzzle));
}

bool holdsAnswer(const QByteArray& manifest) {
    const auto parsed = parseToml(decodeText(manifest).text);
    const auto* top = std::get_if<TomlValue>(&parsed);
    return top && top->as<TomlValue::Table>()->find("equivalent");
}

DividedPack dividePack(const QString& folder, const Pack& described) {
    DividedPack pack;
    for (const QString& path : packFiles(folder))
        (isTeacherPath(path) ? pack.withheld : pack.handedOut)[path.normalized(QString::NormalizationForm_C)] =
            contentsOfFile(folder + '/' + path);
    for (const Exercise* exercise : described.exercises())
        if (exercise->withholdsAnswer())
            withholdAnswer(*exercise, pack);
    return pack;
}

/// With links resolved as far as it exists, and a slash at its end.
QString realFolder(const QString& path) {
    const QFileInfo place(QDir::cleanPath(QFileInfo(path).absoluteFilePath()));
    if (!place.exists())
        return realFolder(place.path()) + place.fileName() + '/';
    return place.isRoot() ? "/" : place.canonicalFilePath() + '/';
}

/// Looks through every commit of every branch and tag for the teacher's folders, and for a file or an answer that was
/// handed out earlier and is withheld now.
void refuseTeacherHistory(const GitRepository& target, const QString& out, const DividedPack& pack,
                          const std::stop_token& stop) {
    std::map<QString, QString> secrets;
    for (const auto& [path, contents] : pack.withheld)
        secrets[GitRepository::idOf(contents)] = path;
    for (const auto& [path, contents] : pack.handedOut)
        secrets.erase(GitRepository::idOf(contents));

    std::set<QString> seen;
    const auto inspect = [&](const QString& path, const GitEntry& entry) {
        if (entry.isFile() && pack.answerManifests.contains(path) && holdsAnswer(target.read(entry.id)))
            throw InputError(
                Tr::tr("The history of %1 holds the answer in %2, which you now withhold. Publish to a new folder, and "
                       "put that in its place: students can update from it as before.")
                    .arg(out, path));
        if (isTeacherPath(path) || secrets.contains(entry.id))
            throw InputError(
                Tr::tr("The history of %1 holds %2, which is teacher material. Publish to a new folder, and "
                       "put that in its place: students can update from it as before.")
                    .arg(out, secrets.contains(entry.id) ? secrets.at(entry.id) : path));
        return entry.isFolder() && seen.insert(entry.id).second;
    };
    const auto commits = gitOwned(git_revwalk_free, git_revwalk_new, target.handle());
    checkGit(git_revwalk_push_glob(commits.get(), "*"));
    for (git_oid id; git_revwalk_next(&id, commits.get()) == 0;) {
        throwIfStopped(stop);
        target.walk(git_oid_tostr_s(&id), inspect);
    }
}

/// Carries over the files whose names start with a dot, such as a git host's settings, and refuses a repository that is
/// about something else.
void keepHostFiles(GitRepository& target, const QString& out, const QString& name) {
    static const QRegularExpression preamble(R"(^(README|LICEN[CS]E|COPYING)(\.\w+)?$)",
                                             QRegularExpression::CaseInsensitiveOption);
    const std::optional<GitCommit> last = target.find("HEAD");
    if (!last)
        return;
    if (git_repository_head_detached(target.handle()) == 1)
        throw InputError(Tr::tr("The repository %1 is on no branch. Check one out, and publish again.").arg(out));
    std::optional<QByteArray> manifest;
    bool hasMore = false;
    target.walk(last->id, [&](const QString& path, const GitEntry& entry) {
        const bool stays = isSystemFile(path);
        if (stays && !entry.isFolder())
            target.put(path, entry);
        if (path == layout::manifest && entry.isFile())
            manifest = target.read(entry.id);
        hasMore = hasMore || !(stays || path.contains(preamble));
        return stays;
    });
    if (!hasMore)
        return;
    // A folder that does not exist shows the manifest alone.
    PackFolder published(out + "/.none", {{layout::manifest, manifest}});
    if (readPack(published).pack.name != name)
        throw InputError(
            Tr::tr("The repository %1 holds something else than the pack %2. Publish to a new folder.").arg(out, name));
}

/// Returns the commit, if one was needed.
QString commitEdition(GitRepository& target, const ZipFiles& files, const QString& message,
                      const OnPackProgress& onProgress, const std::stop_token& stop) {
    TransferSteps steps(std::ssize(files), onProgress, stop);
    for (const auto& [path, contents] : files) {
        steps.begin(path);
        target.put(path, contents);
    }
    target.checkOut();
    return target.isCommitted() ? QString() : target.commit(message);
}

} // namespace

StudentEdition exportPack(const QString& folder, const QString& zipFile, const QString& message,
                          const OnPackProgress& onProgress, const std::stop_token& stop) {
    if (!isZipName(zipFile))
        throw InputError(Tr::tr("\"%1\" is not the name of a zip. End it in .zip.").arg(zipFile));
    DividedPack pack = dividePack(folder, loadPack(folder));
    if (!message.trimmed().isEmpty())
        pack.handedOut[layout::message] = message.trimmed().toUtf8() + '\n';
    writeZip(zipFile, pack.handedOut, onProgress, stop);
    return pack.at(zipFile);
}

StudentEdition publishPack(const QString& folder, const QString& out, const QString& message,
                           const OnPackProgress& onProgress, const std::stop_token& stop) {
    if (out.contains("://"))
        throw InputError(Tr::tr("%1 is no folder. Publish to a folder, and push from there with git.").arg(out));
    const Pack described = loadPack(folder);
    const DividedPack pack = dividePack(folder, described);
    const QString source = realFolder(folder);
    if (const QString target = realFolder(out);
        !out.isEmpty() && (target.startsWith(source) || source.startsWith(target)))
        throw InputError(Tr::tr("%1 and the pack's own folder overlap. Publish to a folder beside the pack.").arg(out));

    const QString said = message.trimmed().isEmpty() ? Tr::tr("Publish %1").arg(described.title) : message.trimmed();
    StudentEdition edition = pack.at(out);
    if (isNewOrEmpty(out)) {
        fillNewFolder(out, [&](const QString& hidden) {
            GitRepository target = GitRepository::create(hidden, GitRepository::Shape::WithFiles);
            edition.commit = commitEdition(target, pack.handedOut, said, onProgress, stop);
        });
        return edition;
    }
    std::optional<GitRepository> target = QFileInfo(out).isDir() ? GitRepository::open(out) : std::nullopt;
    if (!target)
        throw InputError(
            Tr::tr("%1 is neither an empty folder nor a git repository. Publish to a new folder.").arg(out));
    keepHostFiles(*target, out, described.name);
    refuseTeacherHistory(*target, out, pack, stop);
    edition.commit = commitEdition(*target, pack.handedOut, said, onProgress, stop);
    return edition;
}

} // namespace duel
