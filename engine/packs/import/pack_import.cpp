#include "engine/packs/import/pack_import.h"

#include "engine/base/stop.h"
#include "engine/base/tr.h"
#include "engine/packs/format/pack_writer.h"
#include "engine/packs/import/foreign_puzzle.h"
#include "engine/packs/sharing/archive.h"
#include "engine/packs/sharing/transfer.h"

#include <QDir>
#include <QTemporaryDir>

namespace duel {
namespace {

constexpr int maxZipNesting = 3;

bool isCalled(const QString& path, const char* name) {
    return path.section('/', -1).compare(name, Qt::CaseInsensitive) == 0;
}

/// It ends in a slash, or is empty.
QString folderAbove(const QString& path) {
    return path.left(path.lastIndexOf('/') + 1);
}

/// Shows each zip in a source as a folder of the same name. All of them together have a pack's limits.
class InnerZips {
public:
    InnerZips(PackFolder& source, std::vector<ImportLoss>& losses, const std::stop_token& stop)
        : source_(source), losses_(losses), stop_(stop) {}

    FileChanges openAll() {
        for (const QString& path : source_.below({}))
            if (const auto bytes = isZipName(path) ? source_.bytes(path, layout::maxPackBytes) : std::nullopt)
                open(path, *bytes, 1);
        return std::move(files_);
    }

private:
    void open(const QString& path, const QByteArray& bytes, int depth) {
        files_[path] = std::nullopt;
        FileChanges inside;
        try {
            if (const QString twin = path.chopped(4) + '/'; depth == 1 && !source_.below(twin).isEmpty())
                throw InputError(Tr::tr("The folder of the same name was taken instead."));
            if (depth > maxZipNesting)
                throw InputError(Tr::tr("Zips may be nested at most %1 deep.").arg(maxZipNesting));
            ZipReader reader(bytes, path.section('/', -1), room_);
            for (const ZipEntry& entry : reader.entries()) {
                room_ = {room_.entries - 1, room_.bytes - (entry.size <= room_.bytes ? entry.size : 0)};
                inside[path + '/' + entry.path] = reader.read(entry, layout::maxPackBytes, stop_);
            }
        } catch (const InputError& error) {
            losses_.push_back({path, error.message()});
            return;
        }
        for (const auto& [inner, contents] : inside) {
            if (isZipName(inner))
                open(inner, contents.value_or(QByteArray()), depth + 1);
            else
                files_[inner] = contents;
        }
    }

    PackFolder& source_;
    std::vector<ImportLoss>& losses_;
    const std::stop_token& stop_;
    ZipLimits room_;
    FileChanges files_;
};

void refuseOldArchive(const QStringList& paths, const QString& source) {
    const auto hasFolder = [&](const QString& name) {
        return std::ranges::any_of(paths, [&](const QString& path) { return ('/' + path).contains('/' + name + '/'); });
    };
    if (hasFolder("cuts") && hasFolder("puzzleChapters"))
        throw InputError(
            Tr::tr("%1 has the folders cuts and puzzleChapters, as Code Defenders wrote them before August "
                   "2024. Export it again from a newer Code Defenders.")
                .arg(source));
}

/// The innermost of some folders that a path lies in.
template <typename Folders>
std::optional<QString> innermost(const Folders& folders, const QString& path) {
    QString folder = folderAbove(path);
    while (!folder.isEmpty() && !folders.contains(folder))
        folder = folderAbove(folder.chopped(1));
    return folders.contains(folder) ? std::optional(folder) : std::nullopt;
}

/// Returns the folders of the puzzles that were left out.
std::set<QString> readCourse(PackFolder& source, const QStringList& paths, PackImport& made,
                             const OnPackProgress& onProgress, const std::stop_token& stop) {
    std::vector<Chapter>& chapters = made.pack.chapters;
    std::map<QString, std::size_t> chapterAt;
    QStringList puzzles;
    for (const QString& path : paths) {
        if (isCalled(path, "puzzle.properties"))
            puzzles << path;
        if (!isCalled(path, "chapter.properties"))
            continue;
        try {
            chapters.push_back(readForeignChapter(source, path, made.losses));
            chapterAt[folderAbove(path)] = chapters.size() - 1;
        } catch (const InputError& error) {
            made.losses.push_back({path, error.message()});
        }
    }

    const std::size_t loose = chapters.size();
    std::set<QString> leftOut;
    QStringList names;
    TransferSteps steps(puzzles.size(), onProgress, stop);
    for (const QString& path : puzzles) {
        steps.begin(folderAbove(path));
        try {
            Exercise exercise = readForeignPuzzle(source, path, made.losses);
            const std::optional<QString> home = innermost(chapterAt, path);
            if (!home && chapters.size() == loose)
                chapters.push_back({Tr::tr("Puzzles")});
            Chapter& chapter = chapters.at(home ? chapterAt.at(*home) : loose);
            // Titles such as "Puzzle 1" repeat from chapter to chapter.
            exercise.name = nameFrom(loose > 1 ? chapter.title + ' ' + exercise.title : exercise.title, names);
            names << exercise.name;
            chapter.exercises.push_back(std::move(exercise));
        } catch (const InputError& error) {
            leftOut.insert(folderAbove(path));
            made.losses.push_back({path, Tr::tr("This puzzle is left out. %1").arg(error.message())});
        }
    }
    return leftOut;
}

} // namespace

PackImport importPack(const QString& source, const QString& folder, const OnPackProgress& onProgress,
                      const std::stop_token& stop) {
    const QTemporaryDir unpacked;
    if (!unpacked.isValid())
        throw EngineError(Tr::tr("No temporary folder could be made: %1").arg(unpacked.errorString()));
    if (!QFileInfo::exists(source))
        throw InputError(Tr::tr("There is no zip or folder %1.").arg(source));
    const QString root = QFileInfo(source).isDir() ? source : unpacked.path();
    if (root != source)
        unpackZip(source, root, onProgress, stop);
    PackFolder onDisk(root);
    if (onDisk.isTooLarge())
        throw InputError(source + ": " + describe(onDisk.problems().back()));

    PackImport made;
    PackFolder files(root, InnerZips(onDisk, made.losses, stop).openAll());
    const QStringList paths = files.below({});
    refuseOldArchive(paths, source);
    const std::set<QString> leftOut = readCourse(files, paths, made, onProgress, stop);
    if (made.pack.exercises().empty()) {
        QStringList lines{made.losses.empty()
                              ? Tr::tr("%1 holds no Code Defenders puzzle: it has no puzzle.properties.").arg(source)
                              : Tr::tr("No puzzle of %1 could be read:").arg(source)};
        for (const ImportLoss& loss : made.losses)
            lines << loss.path + ": " + loss.reason;
        throw InputError(lines.join('\n'));
    }
    for (const PackProblem& link : files.links())
        made.losses.push_back({link.file, link.message});
    for (const QString& path : paths)
        if (!files.wasRead(path) && !innermost(leftOut, path))
            made.losses.push_back({path, Tr::tr("This file is no part of a puzzle.")});
    std::ranges::stable_sort(made.losses, {}, &ImportLoss::path);

    made.pack.title = QDir(QDir(folder).absolutePath()).dirName();
    made.pack.name = nameFrom(made.pack.title);
    throwIfStopped(stop);
    createPack(folder, made.pack);
    return made;
}

} // namespace duel
