#include "engine/analysis/scratch_copy.h"

#include "engine/base/error.h"
#include "engine/base/stop.h"
#include "engine/base/tr.h"
#include "engine/jvm/worker.h"
#include "engine/process/project_sandbox.h"

#include <QDir>

#include <filesystem>

namespace duel {
namespace {

/// False if no sandbox can be had and the user allows that.
bool projectSandboxWorks(bool unsandboxedAllowed) {
    const std::optional<QString> problem = projectSandboxProblem();
    if (problem && !unsandboxedAllowed)
        throw SandboxUnavailable(*problem);
    return !problem;
}

} // namespace

ScratchCopy::ScratchCopy(const AnalysisOptions& options, const std::stop_token& stop, QString overlay)
    : project_(options.project), overlay_(std::move(overlay)), out_(QFileInfo(options.out).canonicalFilePath()),
      copy_(folder_.filePath("project")), sandboxed_(projectSandboxWorks(options.unsandboxed)) {
    if (!folder_.isValid() || !QDir(folder_.path()).mkdir("tmp") || !QDir(folder_.path()).mkdir("home"))
        throw EngineError(Tr::tr("No temporary folder could be made: %1").arg(folder_.errorString()));
    copy({}, stop);
    changes_.takeChanges();
    changes_.add(folder_.filePath("tmp"));
    changes_.add(folder_.filePath("home"));
}

QString ScratchCopy::root() const {
    return sandboxed_ ? project_ : copy_;
}

QString ScratchCopy::temp() const {
    return sandboxed_ ? projectSandboxTemp : folder_.filePath("tmp");
}

Command ScratchCopy::command(const QString& program, const QStringList& arguments, const QStringList& readable,
                             const QStringList& writable) const {
    const Command plain{program, arguments, projectEnvironment(root(), temp()), root()};
    if (!sandboxed_)
        return plain;
    const Command boxed =
        inProjectSandbox(plain, {copy_, folder_.filePath("tmp"), folder_.filePath("home"), readable, writable});
    const QString home = QDir::home().canonicalPath() + '/';
    for (const QString& argument : boxed.arguments.first(boxed.arguments.indexOf("--"))) {
        if (argument.startsWith(projectSandboxTemp + '/'))
            mountPoints_.insert("tmp/" + argument.section('/', 2, 2));
        if (argument.startsWith(home))
            mountPoints_.insert("home/" + argument.sliced(home.size()).section('/', 0, 0));
    }
    return boxed;
}

Command ScratchCopy::commandWithoutSandbox(const QString& program, const QStringList& arguments) const {
    return {program, arguments, projectEnvironment(copy_, folder_.filePath("tmp")), copy_};
}

void ScratchCopy::put(const QString& path, const QByteArray& bytes) {
    const QString target = copy_ + '/' + path;
    const QString folder = QFileInfo(QFileInfo(target).path()).canonicalFilePath();
    if (!(folder + '/').startsWith(QFileInfo(copy_).canonicalFilePath() + '/'))
        throw InputError(Tr::tr("%1 is reached through a link that leads out of the project.").arg(path));
    const QFile::Permissions permissions = QFile::permissions(target) | QFile::ReadOwner | QFile::WriteOwner;
    removeEntry(target);
    QFile file(target);
    if (!file.open(QIODevice::WriteOnly | QIODevice::NewOnly) || file.write(bytes) != bytes.size() || !file.flush() ||
        !file.setPermissions(permissions))
        throw EngineError(Tr::tr("%1 could not be written: %2").arg(target, file.errorString()));
}

bool ScratchCopy::reset() {
    if (!changes_.takeChanges())
        return false;
    bool changed = revert({});
    for (const QString folder : {"tmp/", "home/"})
        for (const QString& name : allEntriesOf(folder_.filePath(folder)))
            if (!mountPoints_.contains(folder + name)) {
                removeEntry(folder_.filePath(folder + name));
                changed = true;
            }
    changes_.takeChanges();
    return changed;
}

void ScratchCopy::copy(const QString& path, const std::stop_token& stop) {
    throwIfStopped(stop);
    const bool isOverlaid = !overlay_.isEmpty() && fileStampOf(overlay_ + path).kind != FileStamp::Kind::Missing;
    const QString from = (isOverlaid ? overlay_ : project_) + path;
    const FileStamp source = fileStampOf(from);
    if (source.kind == FileStamp::Kind::Missing)
        return;
    bytes_ += stamps_.contains(path) ? 0 : source.size;
    if (stamps_.size() > maxProjectFiles || bytes_ > maxProjectBytes)
        throw InputError(Tr::tr("%1 holds more than %2 files or %3 GB, which is too much to copy. Name the folder of "
                                "the project itself.")
                             .arg(project_, QString::number(maxProjectFiles), QString::number(maxProjectBytes >> 30)));

    std::error_code error;
    if (source.kind == FileStamp::Kind::Folder) {
        std::filesystem::create_directory(QFile::encodeName(copy_ + path).constData(), error);
        QStringList names = allEntriesOf(from) + (isOverlaid ? allEntriesOf(project_ + path) : QStringList());
        names.removeDuplicates();
        names.removeIf([&](const QString& name) {
            return name == ".git" || project_ + path + '/' + name == out_ || isScratchFolderName(name);
        });
        for (const QString& name : std::as_const(names))
            copy(path + '/' + name, stop);
        entries_[path] = names;
        changes_.add(copy_ + path);
    } else if (source.kind == FileStamp::Kind::FileOrLink) {
        error = copyWithTimes(from, copy_ + path);
    }
    if (error)
        throw EngineError(Tr::tr("%1 could not be copied to %2: %3")
                              .arg(from, folder_.path(), QString::fromStdString(error.message())));
    stamps_[path] = fileStampOf(copy_ + path);
}

bool ScratchCopy::revert(const QString& path) {
    const QString file = copy_ + path;
    const auto known = stamps_.find(path);
    const FileStamp now = fileStampOf(file);
    if (path.isEmpty() && now.mode != known->second.mode) {
        // The folder itself must stay, since a running sandbox has it mounted.
        restoreMode(file, known->second);
    } else if (known == stamps_.end() || known->second != now) {
        removeEntry(file);
        if (known != stamps_.end())
            copy(path, {});
        return true;
    }
    if (now.kind != FileStamp::Kind::Folder)
        return false;
    QStringList names = entries_.at(path) + allEntriesOf(file);
    names.removeDuplicates();
    bool changed = false;
    for (const QString& name : std::as_const(names))
        changed = revert(path + '/' + name) || changed;
    return changed;
}

} // namespace duel
