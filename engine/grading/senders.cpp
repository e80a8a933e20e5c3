#include "engine/grading/senders.h"

#include "engine/base/tr.h"
#include "engine/grading/download_names.h"
#include "engine/grading/hand_in.h"
#include "engine/packs/format/pack_folder.h"

#include <QRegularExpression>

#include <set>

namespace duel {
namespace {

/// The files of each entry of a folder. A subfolder's name ends in a slash, and its files' paths start below it.
using FolderEntries = QMap<QString, std::vector<SenderFile>>;

FolderEntries entriesAmong(const std::vector<SenderFile>& files) {
    FolderEntries entries;
    for (const SenderFile& file : files) {
        const qsizetype below = file.path.indexOf('/') + 1;
        const QString entry = below > 0 ? file.path.left(below) : file.path;
        if (!entry.isEmpty())
            entries[entry.normalized(QString::NormalizationForm_C)].push_back({file.entry, file.path.mid(below)});
    }
    return entries;
}

bool holdsWork(const std::vector<SenderFile>& files) {
    return std::ranges::any_of(files, [](const SenderFile& file) {
        return isJavaFile(file.path) || isZipName(file.path) || file.path.endsWith(handInFileName);
    });
}

/// A class list, a README or the like, which lies among the submissions.
bool isAboutTheClass(const QString& entry) {
    static const QRegularExpression pattern(
        R"(^(readme|index|roster|licen[cs]e|pom|build|settings|gradlew?|mvnw)(\.(?!java$|zip$)[^/]*)?$|\.([ct]sv|xlsx?|ods)$)",
        QRegularExpression::CaseInsensitiveOption);
    return entry.contains(pattern);
}

bool isNamedAsAClass(const QString& entry) {
    static const QRegularExpression pattern(R"(^\p{Lu}[\p{L}\p{N}]*\.java$)");
    return entry.contains(pattern);
}

bool hasProjectName(const QString& entry, const QStringList& exercises) {
    static const QStringList folders{"src/", "test/", "tests/", "main/", "java/", "lib/", "com/", "org/"};
    return folders.contains(entry) || (entry.endsWith('/') && exercises.contains(entry.chopped(1)));
}

/// The entries with work in them, other than those that a single student's project has.
QStringList possibleStudentsAmong(const FolderEntries& entries, const QStringList& exercises) {
    QStringList students;
    for (const QString& entry : entries.keys()) {
        const bool isProjectFolder = hasProjectName(entry, exercises) &&
                                     (entries.contains("src/") || !holdsSeveralSenders(entries[entry], exercises));
        if (holdsWork(entries[entry]) && !isProjectFolder && !isNamedAsAClass(entry) && entry != handInFileName)
            students << entry;
    }
    return students;
}

QString stemOfEntry(const QString& entry) {
    return entry.endsWith('/') ? entry.chopped(1) : entry.contains('.') ? entry.section('.', 0, -2) : entry;
}

/// GitHub Classroom clones each repository into `ASSIGNMENT-submissions/ASSIGNMENT-LOGIN/`.
std::optional<QString> loginIn(const QString& entry, const QString& folderName) {
    const QString assignment = folderName.left(folderName.lastIndexOf('-') + 1);
    if (!folderName.endsWith("-submissions") || !entry.startsWith(assignment) || !entry.endsWith('/'))
        return std::nullopt;
    return entry.chopped(1).mid(assignment.size());
}

/// Gathers the senders in a folder of submissions, and in the folders that only wrap submissions.
class SenderFinder {
public:
    explicit SenderFinder(QStringList exercises) : exercises_(std::move(exercises)) {}

    void search(const FolderEntries& entries, const QString& folderName, const QString& keyPrefix = {}) {
        const std::map<QString, DownloadName> named = downloadNamesAmong(entries.keys());
        const bool hasOneEntry = std::ranges::count_if(entries, holdsWork) == 1;
        for (const QString& entry : entries.keys()) {
            const std::vector<SenderFile> files = entries[entry];
            if (const auto found = named.find(entry); found != named.end())
                addNamed(found->second, files);
            else if (entry.endsWith('/') && !loginIn(entry, folderName) &&
                     wrapsSubmissions(entry.chopped(1), files, hasOneEntry))
                search(entriesAmong(files), entry.chopped(1), hasOneEntry ? keyPrefix : keyPrefix + entry);
            else if (!isAboutTheClass(entry))
                addPlain(entry, files, folderName, keyPrefix);
        }
    }

    std::vector<Sender> senders() const {
        std::vector<Sender> all;
        all.reserve(byKey_.size());
        for (const auto& [key, sender] : byKey_)
            all.push_back(sender);
        std::ranges::stable_sort(all, {}, &Sender::submission);
        return all;
    }

private:
    bool wrapsSubmissions(const QString& name, const std::vector<SenderFile>& files, bool isAlone) const {
        const auto isInRepository = [&](const SenderFile& file) {
            return loginIn(file.path.left(file.path.indexOf('/') + 1), name).has_value();
        };
        return std::ranges::any_of(files, isInRepository) || isBulkDownload(files) ||
               (isAlone && holdsSeveralSenders(files, exercises_));
    }

    void addNamed(const DownloadName& named, const std::vector<SenderFile>& files) {
        Sender& sender = byKey_.try_emplace(named.student.key, Sender{named.student, named.prefix}).first->second;
        if (sender.identity.feedbackUpload.isEmpty() || isZipName(named.student.feedbackUpload))
            sender.identity.feedbackUpload = named.student.feedbackUpload;
        for (const SenderFile& file : files)
            sender.files.push_back({file.entry, named.file.isEmpty() ? file.path : named.file});
    }

    void addPlain(const QString& entry, const std::vector<SenderFile>& files, const QString& folderName,
                  const QString& keyPrefix) {
        Sender found = soleSenderOf(files, entry);
        StudentIdentity& student = found.identity;
        student.key.insert(student.key.indexOf(':') + 1, keyPrefix);
        if (const std::optional<QString> login = loginIn(entry, folderName)) {
            student.platform = Platform::Classroom;
            student.id = student.name = *login;
        }
        const auto [place, isNew] = byKey_.try_emplace(student.key, found);
        Sender& sender = place->second;
        if (isNew)
            return;
        if (holdsWork(sender.files) && holdsWork(files))
            sender.remarks << Tr::tr("%1 and %2 have the same name, so they were graded as one student's.")
                                  .arg(sender.submission, found.submission);
        sender.files.insert(sender.files.end(), files.begin(), files.end());
    }

    QStringList exercises_;
    std::map<QString, Sender> byKey_;
};

} // namespace

std::vector<SenderFile> withoutBuildOutput(const std::vector<ZipEntry>& entries) {
    static const QRegularExpression project(R"(^(.*?/)??(?:src/|pom\.xml$|build\.(?:xml|gradle|gradle\.kts)$))");
    static const QRegularExpression output(R"((?<![^/])(?:target|build|out|bin|node_modules)/)");
    std::set<QString> projects;
    for (const ZipEntry& entry : entries)
        if (const QRegularExpressionMatch match = project.match(entry.path); match.hasMatch())
            projects.insert(match.captured(1));
    std::vector<SenderFile> files;
    for (const ZipEntry& entry : entries) {
        bool isOutput = false;
        for (const QRegularExpressionMatch& match : output.globalMatch(entry.path))
            isOutput |= projects.contains(entry.path.left(match.capturedStart()));
        if (!isOutput)
            files.push_back({entry, entry.path});
    }
    return files;
}

std::vector<Sender> sendersOf(const std::vector<SenderFile>& files, const QString& name, const QStringList& exercises) {
    const FolderEntries entries = entriesAmong(files);
    if (holdsWork(files) && std::ranges::none_of(entries.keys(), isNamedAsAClass) &&
        possibleStudentsAmong(entries, exercises).isEmpty())
        return {soleSenderOf(files, name)};
    SenderFinder finder(exercises);
    finder.search(entries, stemOfEntry(name));
    std::vector<Sender> senders = finder.senders();
    const auto isLooseJavaFile = [](const SenderFile& file) { return isNamedAsAClass(file.path); };
    if (senders.size() == 1 && senders[0].identity.platform == Platform::None &&
        std::ranges::count_if(senders[0].files, isLooseJavaFile) > 1)
        senders[0].remarks
            << Tr::tr(
                   "%1 was graded as one student's. If each file in it is another student's, grade that folder itself.")
                   .arg(senders[0].submission);
    return senders;
}

Sender soleSenderOf(std::vector<SenderFile> files, const QString& name) {
    const QString stem = stemOfEntry(name);
    return {{"file:" + stem, stem}, name.endsWith('/') ? stem : name, std::move(files)};
}

bool holdsSeveralSenders(const std::vector<SenderFile>& files, const QStringList& exercises) {
    const FolderEntries entries = entriesAmong(files);
    const QStringList students = possibleStudentsAmong(entries, exercises);
    return students.size() > 1 || !downloadNamesAmong(entries.keys()).empty() ||
           (students.size() == 1 && students[0].endsWith('/') && std::ranges::count_if(entries, holdsWork) == 1 &&
            (hasProjectName(students[0], exercises) || holdsSeveralSenders(entries[students[0]], exercises)));
}

bool isBulkDownload(const std::vector<SenderFile>& files) {
    std::set<QString> names;
    for (const auto& [entry, named] : downloadNamesAmong(entriesAmong(files).keys()))
        names.insert(named.student.name);
    return names.size() > 1;
}

} // namespace duel
