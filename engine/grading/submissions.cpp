#include "engine/grading/submissions.h"

#include "engine/base/error.h"
#include "engine/base/phrases.h"
#include "engine/base/stop.h"
#include "engine/base/text.h"
#include "engine/base/tr.h"
#include "engine/grading/student_names.h"
#include "engine/java/limits.h"
#include "engine/packs/format/pack_folder.h"
#include "engine/packs/format/pack_reader.h"

#include <QDir>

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

    WorkCollector(StudentWork& work, QString pack, std::stop_token stop)
        : work_(work), pack_(std::move(pack)), stop_(std::move(stop)) {}

    void takeAll(const std::vector<ZipEntry>& files, const Reader& read, const QString& within = {}, int depth = 0) {
        for (const ZipEntry& file : files) {
            try {
                if (!full_)
                    take(file, within + file.path, read, depth);
            } catch (const InputError& error) {
                fail(error.message().contains(file.path) ? error.message()
                                                         : within + file.path + ": " + error.message());
            }
        }
    }

private:
    void fail(const QString& why) {
        constexpr int mostRemarks = 10;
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
        if (!decoded.problem.isEmpty())
            work_.remarks << path + ": " + atLine(decoded.problemLine, decoded.problem);
    }

    void takeZip(const QString& path, const QByteArray& bytes, int depth) {
        if (depth == maxZipDepth)
            throw InputError(Tr::tr("This zip lies too deep in other zips."));
        ZipReader zip(bytes, path);
        const auto isFromMoodleOrCanvas = [](const ZipEntry& file) {
            return platformNameOf(file.path.section('/', 0, 0)).has_value();
        };
        if (!zip.entries().empty() && std::ranges::all_of(zip.entries(), isFromMoodleOrCanvas))
            throw InputError(Tr::tr("This is a bulk download. Grade the zip itself, not the folder that holds it."));
        takeAll(
            zip.entries(), [&](const ZipEntry& file, qint64 most) { return zip.read(file, most, stop_); }, path + '/',
            depth + 1);
    }

    void takeHandIn(HandIn handIn) {
        if (handIn.pack != pack_)
            throw InputError(Tr::tr("This is a hand-in for the pack %1, not for %2.").arg(handIn.pack, pack_));
        if (work_.handIn && !isSameStudent(work_.handIn->student, handIn.student))
            throw InputError(Tr::tr("This hand-in of %1 was left out: it lies with that of %2.")
                                 .arg(handIn.student, work_.handIn->student));
        if (!work_.handIn || work_.handIn->time < handIn.time)
            work_.handIn = std::move(handIn);
    }

    StudentWork& work_;
    QString pack_;
    std::stop_token stop_;
    qint64 size_ = 0;
    std::size_t files_ = 0;
    bool full_ = false;
};

/// How many folders lie around all submissions. A zipped folder has one; in a folder, only a platform's names show one.
int enclosingFolderCount(const std::vector<ZipEntry>& files, bool zipped) {
    const QString top = files.front().path.section('/', 0, 0);
    std::set<QString> inside;
    for (const ZipEntry& file : files) {
        if (!file.path.startsWith(top + '/'))
            return 0;
        inside.insert(file.path.section('/', 1, 1));
    }
    const auto isNamed = [](const QString& entry) { return platformNameOf(entry).has_value(); };
    return !isNamed(top) && ((zipped && inside.size() > 1) || std::ranges::any_of(inside, isNamed)) ? 1 : 0;
}

} // namespace

Submissions::Submissions(const QString& path, const QString& ignored, const std::stop_token& stop) : stop_(stop) {
    const QFileInfo place(path);
    std::vector<ZipEntry> files;
    if (!place.exists())
        throw InputError(Tr::tr("There is no folder or zip %1.").arg(path));
    if (place.isDir()) {
        folder_ = place.canonicalFilePath();
        listFolder({}, QFileInfo(ignored).canonicalFilePath(), files);
    } else if (isJavaFile(path)) {
        folder_ = place.absolutePath();
        files.push_back({place.fileName()});
    } else {
        files = zip_.emplace(path, bulkLimits).entries();
    }
    if (files.empty())
        throw InputError(Tr::tr("%1 holds no submissions.").arg(path));
    groupBySender(std::move(files));
}

void Submissions::listFolder(const QString& below, const QString& ignored, std::vector<ZipEntry>& files) const {
    throwIfStopped(stop_);
    const QDir folder(folder_ + '/' + below);
    const std::size_t before = files.size();
    for (const QFileInfo& entry :
         folder.entryInfoList(QDir::AllEntries | QDir::System | QDir::NoDotAndDotDot, QDir::Name)) {
        const QString path = below + entry.fileName();
        if (isSystemFile(entry.fileName()) || folder_ + '/' + path == ignored)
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

void Submissions::groupBySender(std::vector<ZipEntry> files) {
    const int depth = enclosingFolderCount(files, zip_.has_value());
    std::map<QString, Sender> byKey;
    for (ZipEntry& file : files) {
        const QString entry = file.path.section('/', depth, depth).normalized(QString::NormalizationForm_C);
        const bool isFolder = file.path.count('/') > depth;
        const QString stem = isFolder || !entry.contains('.') ? entry : entry.section('.', 0, -2);
        const std::optional<PlatformName> named = platformNameOf(entry);
        const Sender sender = named ? Sender{named->student, named->numbered, true} : Sender{stem, entry};
        byKey.try_emplace(named ? named->numbered : stem, sender).first->second.files.push_back(std::move(file));
    }
    for (auto& [key, sender] : byKey)
        senders_.push_back(std::move(sender));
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

StudentWork Submissions::read(int index, const QString& pack) {
    const Sender& sender = senders_.at(index);
    StudentWork work{sender.name, sender.submission};
    WorkCollector(work, pack, stop_).takeAll(sender.files, [this](const ZipEntry& file, qint64 most) {
        return contentsOf(file, most);
    });
    if (!work.handIn && work.files.empty() && !work.damaged)
        work.remarks << Tr::tr("The submission holds no hand-in and no .java file.");
    if (!work.handIn || work.handIn->student.isEmpty())
        return work;
    // The platform knows who sent it, whatever the hand-in says.
    if (!sender.namedByPlatform || isSameStudent(sender.name, work.handIn->student))
        work.name = work.handIn->student;
    else
        work.remarks << Tr::tr("The hand-in has another name: %1.").arg(work.handIn->student);
    return work;
}

} // namespace duel
