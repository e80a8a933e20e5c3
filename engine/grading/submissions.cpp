#include "engine/grading/submissions.h"

#include "engine/base/error.h"
#include "engine/base/phrases.h"
#include "engine/base/stop.h"
#include "engine/base/text.h"
#include "engine/base/tr.h"
#include "engine/java/limits.h"
#include "engine/packs/format/pack_folder.h"
#include "engine/packs/format/pack_reader.h"
#include "engine/packs/sharing/transfer.h"

#include <QDir>
#include <QRegularExpression>

namespace duel {
namespace {

// The limits of docs/homework.md.
constexpr ZipLimits bulkLimits{.entries = 500'000, .bytes = 20'000'000'000};
constexpr qint64 maxBytesOfAStudent = 100'000'000;
constexpr std::size_t maxFilesOfAStudent = 500;
constexpr int maxZipDepth = 2;

/// Gathers the hand-ins and Java files among one student's files, and in the zips among them.
class WorkCollector {
public:
    using Reader = std::function<QByteArray(const ZipEntry&, qint64 most)>;

    using ClassTest = std::function<bool(const std::vector<SenderFile>&)>;

    /// A zip whose files meet `isAClass` is refused.
    WorkCollector(StudentWork& work, QString pack, bool anonymous, ClassTest isAClass, std::stop_token stop)
        : work_(work), pack_(std::move(pack)), anonymous_(anonymous), isAClass_(std::move(isAClass)),
          stop_(std::move(stop)) {}

    void takeAll(const std::vector<SenderFile>& files, const Reader& read, const QString& within = {}, int depth = 0) {
        for (const SenderFile& file : files) {
            // Students name a zip after themselves, and the hand-in that would tell the name may be unreadable.
            const QString path =
                within + (anonymous_ && isZipName(file.path)
                              ? file.path.left(file.path.lastIndexOf('/') + 1) + QString("%1.zip").arg(++zips_)
                              : file.path);
            try {
                if (!full_)
                    take(file.entry, path, read, depth);
            } catch (const InputError& error) {
                const QString why = error.message().section(refusalOfEntry({}, file.entry.path, {}).message(), -1);
                fail(path, why.startsWith(path) || path.isEmpty() ? why : path + ": " + why);
            }
        }
    }

    /// Renames the files and folders that hold the full name from a hand-in, and takes the name out of the hand-in.
    void hideNames() {
        int hidden = 0;
        for (const QString& part : pathParts_) {
            const QString letters = lettersOf(part);
            if (std::ranges::none_of(spellings_, [&](const QString& name) { return letters.contains(name); }))
                continue;
            const QString other = QString("anonymous%1%2").arg(++hidden).arg(isJavaFile(part) ? ".java" : "");
            const QRegularExpression place("(?<![^/])" + QRegularExpression::escape(part) + "(?![^/:])");
            for (SourceFile& file : work_.files)
                file.path.replace(place, other);
            for (QString& remark : work_.remarks)
                remark.replace(place, other);
        }
        if (work_.handIn)
            work_.handIn->student.clear();
    }

private:
    void notePath(const QString& path) {
        for (const QString& part : path.split('/'))
            pathParts_.insert(part);
    }

    void fail(const QString& path, const QString& why) {
        constexpr int mostRemarks = 10;
        notePath(path);
        work_.damaged = true;
        if (work_.remarks.size() < mostRemarks)
            work_.remarks << why;
    }

    void take(const ZipEntry& file, const QString& path, const Reader& read, int depth) {
        const bool isHandIn = path.section('/', -1) == handInFileName;
        if (!file.refusal.isEmpty())
            throw InputError(file.refusal);
        if (!isHandIn && !isJavaFile(path) && !isZipName(path))
            return;
        const QByteArray bytes = read(file, isHandIn           ? maxHandInBytes
                                            : isJavaFile(path) ? maxClassBytes
                                                               : maxBytesOfAStudent);
        size_ += bytes.size();
        full_ = size_ > maxBytesOfAStudent || ++files_ > maxFilesOfAStudent;
        if (full_)
            throw InputError(Tr::tr("This and the rest were left out: a student may send %1 files of %L2 bytes in all.")
                                 .arg(maxFilesOfAStudent)
                                 .arg(maxBytesOfAStudent));
        if (isHandIn)
            takeHandIn(parseHandIn(decodeText(bytes).orThrow(path).toUtf8()));
        else if (isJavaFile(path))
            takeJava(path, bytes);
        else
            takeZip(path, bytes, depth);
    }

    void takeJava(const QString& path, const QByteArray& bytes) {
        // A few bad bytes are mostly in comments, so the file is still graded.
        const DecodedText decoded = decodeText(bytes);
        work_.files.push_back({path, decoded.text});
        notePath(path);
        if (!decoded.problem.isEmpty())
            work_.remarks << path + ": " + atLine(decoded.problemLine, decoded.problem);
    }

    void takeZip(const QString& path, const QByteArray& bytes, int depth) {
        if (depth == maxZipDepth)
            throw InputError(Tr::tr("This zip lies too deep in other zips."));
        ZipReader zip(bytes, path);
        const std::vector<SenderFile> files = withoutBuildOutput(zip.entries());
        if (isAClass_(files))
            throw InputError(Tr::tr("This is a bulk download. Grade the zip itself, not the folder that holds it."));
        takeAll(
            files, [&](const ZipEntry& file, qint64 most) { return zip.read(file, most, stop_); }, path + '/',
            depth + 1);
    }

    void takeHandIn(HandIn handIn) {
        // A single word is also part of other names, such as an exercise's.
        if (const QStringList spellings = spellingsOf(handIn.student); spellings.size() > 1)
            spellings_ += spellings;
        if (handIn.pack != pack_)
            throw InputError(Tr::tr("This is a hand-in for the pack %1, not for %2.").arg(handIn.pack, pack_));
        if (work_.handIn && !isSameStudent(work_.handIn->student, handIn.student))
            throw InputError(anonymous_ ? Tr::tr("This hand-in was left out: it lies with that of another student.")
                                        : Tr::tr("This hand-in of %1 was left out: it lies with that of %2.")
                                              .arg(handIn.student, work_.handIn->student));
        if (!work_.handIn || work_.handIn->time < handIn.time)
            work_.handIn = std::move(handIn);
    }

    StudentWork& work_;
    QString pack_;
    bool anonymous_;
    ClassTest isAClass_;
    std::stop_token stop_;
    std::set<QString> pathParts_;
    QStringList spellings_;
    int zips_ = 0;
    qint64 size_ = 0;
    std::size_t files_ = 0;
    bool full_ = false;
};

} // namespace

Submissions::Submissions(const QString& path, const QString& ignored, const std::stop_token& stop,
                         SubmissionOptions options)
    : stop_(stop), options_(std::move(options)) {
    const QFileInfo place(path);
    std::vector<ZipEntry> files;
    if (!place.exists())
        throw InputError(Tr::tr("There is no folder or zip %1.").arg(path));
    if (place.isDir()) {
        folder_ = place.canonicalFilePath();
        listFolder({}, {QFileInfo(ignored).canonicalFilePath(), QFileInfo(options_.roster).canonicalFilePath()}, files);
    } else if (isJavaFile(path)) {
        folder_ = place.absolutePath();
        files.push_back({place.fileName()});
    } else {
        files = zip_.emplace(path, bulkLimits).entries();
    }
    const QString name = place.isDir() ? QFileInfo(folder_).fileName() + '/' : place.fileName();
    senders_ = options_.oneStudent ? std::vector{soleSenderOf(withoutBuildOutput(files), name)}
                                   : sendersOf(withoutBuildOutput(files), name, options_.exercises);
    if (senders_.empty())
        throw InputError(Tr::tr("%1 holds no submissions.").arg(path));
}

void Submissions::listFolder(const QString& below, const QStringList& ignored, std::vector<ZipEntry>& files) const {
    throwIfStopped(stop_);
    const QDir folder(folder_ + '/' + below);
    const std::size_t before = files.size();
    for (const QFileInfo& entry :
         folder.entryInfoList(QDir::AllEntries | QDir::System | QDir::NoDotAndDotDot, QDir::Name)) {
        const QString path = below + entry.fileName();
        if (isSystemFile(entry.fileName()) || ignored.contains(folder_ + '/' + path))
            continue;
        if (entry.isSymLink())
            files.push_back({.path = path, .refusal = Tr::tr("This is a symbolic link. Put a copy in its place.")});
        else if (entry.isDir())
            listFolder(path + '/', ignored, files);
        else if (entry.isFile())
            files.push_back({path});
        if (std::ssize(files) > bulkLimits.entries)
            throw InputError(Tr::tr("The submissions may have at most %L1 files.").arg(bulkLimits.entries));
    }
    // A student's empty folder gets a row too.
    if (files.size() == before && !below.isEmpty())
        files.push_back(
            {.path = below, .refusal = folder.isReadable() ? QString() : Tr::tr("This folder cannot be read.")});
}

QByteArray Submissions::contentsOf(const ZipEntry& file, qint64 most) {
    if (zip_)
        return zip_->read(file, most, stop_);
    QFile plain(folder_ + '/' + file.path);
    if (!plain.open(QIODevice::ReadOnly))
        throw InputError(Tr::tr("This file cannot be read: %1").arg(plain.errorString()));
    if (plain.size() > most)
        throw InputError(Tr::tr("This file is too large: it may have at most %L1 bytes.").arg(most));
    return plain.readAll();
}

std::vector<StudentIdentity> Submissions::identities(const QString& pack) {
    const auto mayBeAHandIn = [](const SenderFile& file) {
        return isZipName(file.path) || file.path.endsWith(handInFileName);
    };
    std::vector<StudentIdentity> all;
    for (int index = 0; index < count(); ++index) {
        throwIfStopped(stop_);
        all.push_back(senders_[index].identity);
        if (std::ranges::any_of(senders_[index].files, mayBeAHandIn))
            all.back().name = read(index, pack).name;
    }
    return all;
}

StudentWork Submissions::read(int index, const QString& pack) {
    const Sender& sender = senders_.at(index);
    const StudentIdentity& student = sender.identity;
    const bool anonymous = student.anonymous || options_.anonymous;
    const bool namedByPlatform = isMoodleOrCanvas(student.platform);
    const bool isOnlyZip = count() == 1 && sender.files.size() == 1 && !namedByPlatform && !options_.oneStudent;
    const auto isAClass = [&](const std::vector<SenderFile>& files) {
        return isBulkDownload(files) || (isOnlyZip && holdsSeveralSenders(files, options_.exercises));
    };
    StudentWork work{.name = student.name, .submission = sender.submission, .remarks = sender.remarks};
    WorkCollector collector(work, pack, anonymous, isAClass, stop_);
    collector.takeAll(sender.files, [this](const ZipEntry& file, qint64 most) { return contentsOf(file, most); });
    if (anonymous)
        collector.hideNames();
    if (!work.handIn && work.files.empty() && !work.damaged)
        work.remarks << Tr::tr("The submission holds no hand-in and no .java file.");
    if (!work.handIn || work.handIn->student.isEmpty())
        return work;
    // The platform knows who sent it, whatever the hand-in says.
    if (!namedByPlatform || isSameStudent(student.name, work.handIn->student))
        work.name = work.handIn->student;
    else
        work.remarks << Tr::tr("The hand-in has another name: %1.").arg(work.handIn->student);
    return work;
}

} // namespace duel
