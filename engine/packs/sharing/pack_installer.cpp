#include "engine/packs/sharing/pack_installer.h"

#include "engine/base/files.h"
#include "engine/base/stop.h"
#include "engine/base/tr.h"
#include "engine/packs/format/layout.h"
#include "engine/packs/format/pack_folder.h"
#include "engine/packs/format/pack_translations.h"
#include "engine/packs/sharing/git_download.h"
#include "engine/packs/sharing/pack_source.h"
#include "engine/packs/sharing/transfer.h"
#include "engine/process/file_state.h"

#include <QDir>
#include <QLockFile>

#include <cerrno>
#include <cstdio>

namespace duel {
namespace {

// These files are in an installed pack's folder, so that one rename changes them with the pack.
constexpr auto sourceFileName = ".source";
constexpr auto commitFileName = ".commit";

QString recorded(const QString& packFolder, const char* fileName) {
    const QString note = packFolder + '/' + fileName;
    return QFileInfo::exists(note) ? QString::fromUtf8(contentsOfFile(note)) : QString();
}

/// Exclusive access to the installed packs, and a hidden folder beside them to prepare a change in. It first cleans up
/// after a process that died while it held the lock.
class InstallLock {
public:
    InstallLock(const PackLibrary& library, const std::stop_token& stop)
        : packs_(library.installedFolder()), lock_(packs_ + "/.lock") {
        QDir().mkpath(packs_);
        // Only a lock that no running process holds goes stale, such as an empty lock file from a killed process.
        lock_.setStaleLockTime(std::chrono::seconds(1));
        while (!lock_.tryLock(100)) {
            if (lock_.error() != QLockFile::LockFailedError)
                throw EngineError(
                    Tr::tr("Nothing can be written in %1. Check its rights and the free space.").arg(packs_));
            throwIfStopped(stop);
        }
        clear();
        QDir().mkpath(displaced());
    }
    ~InstallLock() { clear(); }
    Q_DISABLE_COPY_MOVE(InstallLock)

    QString folder() const { return packs_ + "/.work"; }
    QString prepared() const { return folder() + "/prepared"; }
    QString placeOf(const QString& name) const { return packs_ + '/' + name; }

    void putInPlace(const QString& name) const {
        const QString place = placeOf(name);
        if (exchangeFolders(prepared(), place))
            return;
        if (QFileInfo::exists(place))
            move(place, displaced() + '/' + name);
        move(prepared(), place);
    }

    void remove(const QString& name) const { move(placeOf(name), folder() + "/removed"); }

private:
    QString displaced() const { return folder() + "/displaced"; }

    void move(const QString& from, const QString& to) const {
        if (std::rename(QFile::encodeName(from).constData(), QFile::encodeName(to).constData()) != 0) {
            const QString cause = qt_error_string(errno);
            throw EngineError(Tr::tr("The packs in %1 could not be changed: %2").arg(packs_, cause));
        }
    }

    void clear() const {
        for (const QString& name : QDir(displaced()).entryList(QDir::Dirs | QDir::NoDotAndDotDot))
            if (!QFileInfo::exists(placeOf(name)))
                QDir().rename(displaced() + '/' + name, placeOf(name));
        QDir(folder()).removeRecursively();
    }

    QString packs_;
    QLockFile lock_;
};

/// The messages of the commits since the installed one, or else the message that came in a zip. If the installed commit
/// is not among the latest, only the newest is sure to be new.
QStringList messagesOf(const ObtainedPack& obtained, const QString& installedCommit) {
    constexpr int longest = 2000;
    QStringList messages;
    const bool isKnown = std::ranges::count(obtained.commits, installedCommit, &GitCommit::id) > 0;
    for (const GitCommit& commit : obtained.commits) {
        if (commit.id == installedCommit || (!isKnown && !messages.isEmpty()))
            break;
        messages << commit.message.left(longest);
    }
    if (PackFolder files(obtained.folder); messages.isEmpty() && files.has(layout::message))
        messages << files.text(layout::message).value_or(QString()).trimmed().left(longest);
    messages.removeAll(QString());
    return messages;
}

struct PreparedPack {
    Pack pack{};
    QStringList messages{};
};

/// Copies a source's pack to the lock's folder, and reads it from there.
PreparedPack preparePack(const InstallLock& lock, const QString& source, const OnPackProgress& onProgress,
                         const std::stop_token& stop) {
    const ObtainedPack obtained = obtainPack(source, lock.folder(), onProgress, stop);
    const QString& from = obtained.folder;
    const QString prepared = lock.prepared();
    const auto add = [&](const QString& path, const QByteArray& contents) {
        if (const QString why = addFileBelow(prepared, path, contents); !why.isEmpty())
            throw EngineError(prepared + '/' + path + ": " + why);
    };
    const QStringList paths = packFiles(from);
    TransferSteps steps(paths.size(), onProgress, stop);
    for (const QString& path : paths) {
        steps.begin(path);
        add(path, contentsOfFile(from + '/' + path));
    }
    // A URL may hold a password.
    add(sourceFileName, {});
    QFile::setPermissions(prepared + '/' + sourceFileName, QFile::ReadOwner | QFile::WriteOwner);
    replaceFile(prepared + '/' + sourceFileName, source.toUtf8());
    if (!obtained.commits.empty())
        add(commitFileName, obtained.commits.front().id.toUtf8());
    const Pack pack = loadPack(prepared);
    return {pack, messagesOf(obtained, recorded(lock.placeOf(pack.name), commitFileName))};
}

PackInstallation finishInstalling(const InstallLock& lock, const Pack& pack, const QStringList& messages,
                                  const std::stop_token& stop) {
    PackInstallation done{
        .name = pack.name, .title = translatedPack(pack).title, .exercises = static_cast<int>(pack.exercises().size())};
    if (const QString place = lock.placeOf(pack.name); QFileInfo::exists(place)) {
        const PackReading old = readPack(place);
        done.outcome = old.pack == pack && old.problems.empty() ? InstallOutcome::Unchanged : InstallOutcome::Updated;
        for (const Exercise* exercise : pack.exercises())
            if (const Exercise* was = old.pack.find(exercise->name); was == nullptr || *was != *exercise)
                (was == nullptr ? done.added : done.changed) << exercise->name;
        for (const Exercise* exercise : old.pack.exercises())
            if (pack.find(exercise->name) == nullptr)
                done.removed << exercise->name;
        for (const Pack& edition : {translatedPack(old.pack), translatedPack(pack)})
            for (const Exercise* exercise : edition.exercises())
                done.titles[exercise->name] = exercise->title;
        if (done.outcome == InstallOutcome::Updated)
            done.messages = messages;
    }
    throwIfStopped(stop);
    lock.putInPlace(pack.name);
    return done;
}

/// The name as the library spells it. Throws if no such pack is installed.
QString installedName(const PackLibrary& library, const QString& name) {
    QString composed = name.normalized(QString::NormalizationForm_C);
    if (isValidName(composed) && QFileInfo(library.installedFolder() + '/' + composed).isDir())
        return composed;
    if (library.isBuiltIn(composed))
        throw InputError(Tr::tr("The pack %1 is built in: it comes and goes with the program.").arg(name));
    throw InputError(Tr::tr("No pack \"%1\" is installed.").arg(name));
}

} // namespace

PackInstallation installPack(const PackLibrary& library, const QString& source, Replacing replacing,
                             const OnPackProgress& onProgress, const std::stop_token& stop) {
    const QString absolute = absoluteSource(source);
    const InstallLock lock(library, stop);
    const auto [pack, messages] = preparePack(lock, absolute, onProgress, stop);
    if (library.isBuiltIn(pack.name))
        throw InputError(
            Tr::tr("A built-in pack is called %1 too. Give this one another name in its pack.toml.").arg(pack.name));
    const QString place = lock.placeOf(pack.name);
    if (const QString earlier = installedFrom(place);
        replacing == Replacing::No && QFileInfo::exists(place) && earlier != withoutPassword(absolute))
        throw PackNameTaken(Tr::tr("A pack called %1 is installed already, from %2.")
                                .arg(pack.name, earlier.isEmpty() ? place : earlier));
    return finishInstalling(lock, pack, messages, stop);
}

PackInstallation updatePack(const PackLibrary& library, const QString& name, const OnPackProgress& onProgress,
                            const std::stop_token& stop) {
    const InstallLock lock(library, stop);
    const QString installed = installedName(library, name);
    const QString source = recorded(lock.placeOf(installed), sourceFileName);
    if (source.isEmpty())
        throw InputError(Tr::tr("It is not known where the pack %1 came from. Install it again.").arg(name));
    const auto [pack, messages] = preparePack(lock, source, onProgress, stop);
    if (pack.name != installed)
        throw InputError(Tr::tr("%1 now holds a pack called %2, and no longer %3. Install it as a new pack.")
                             .arg(withoutPassword(source), pack.name, installed));
    return finishInstalling(lock, pack, messages, stop);
}

QStringList describeUpdate(const PackInstallation& done, const std::function<QString(const QString&)>& nameOfExercise) {
    QStringList lines;
    for (const auto& [line, names] :
         {std::pair(Tr::tr("New: %1"), done.added), std::pair(Tr::tr("Changed: %1"), done.changed),
          std::pair(Tr::tr("Gone: %1"), done.removed)}) {
        QStringList shown;
        std::ranges::transform(names, std::back_inserter(shown), nameOfExercise);
        if (!shown.isEmpty())
            lines << line.arg(shown.join(", "));
    }
    for (const QString& message : done.messages)
        lines << Tr::tr("From the author: %1").arg(message);
    return lines;
}

void removePack(const PackLibrary& library, const QString& name, const std::stop_token& stop) {
    const InstallLock lock(library, stop);
    lock.remove(installedName(library, name));
}

QString installedFrom(const QString& packFolder) {
    return withoutPassword(recorded(packFolder, sourceFileName));
}

} // namespace duel
