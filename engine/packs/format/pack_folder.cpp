#include "engine/packs/format/pack_folder.h"

#include "engine/base/text.h"
#include "engine/base/tr.h"
#include "engine/java/limits.h"
#include "engine/packs/format/layout.h"
#include "engine/packs/format/pack_reader.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace duel {
namespace {

/// Sorts 2 before 10, and `a.java` before `a-2.java`, in any locale.
QString sortKeyOf(const QString& path) {
    constexpr int width = 20;
    static const QRegularExpression piece("([0-9]+)|[^0-9]+");
    QString key;
    for (const QRegularExpressionMatch& match : piece.globalMatch(path))
        key += match.hasCaptured(1) ? match.captured().rightJustified(width, '0') : match.captured().toCaseFolded();
    return key.replace('.', '\1');
}

} // namespace

PackFolder::PackFolder(QString root, FileChanges changes) : root_(std::move(root)), changes_(std::move(changes)) {
    walk({});
    std::ranges::sort(links_, {}, &PackProblem::file);
    problems_.insert(problems_.end(), links_.begin(), links_.end());
    for (const auto& [path, contents] : changes_) {
        if (contents)
            files_.try_emplace(path, path);
        else
            files_.erase(path);
    }
}

void PackFolder::walk(const QString& folder) {
    QDirIterator entries(root_ + '/' + folder, QDir::AllEntries | QDir::System | QDir::NoDotAndDotDot);
    while (!tooLarge_ && entries.hasNext()) {
        const QFileInfo entry = entries.nextFileInfo();
        const QString path = folder + entry.fileName();
        if (isSystemFile(entry.fileName()))
            continue;
        if (entry.isSymLink()) {
            links_.push_back(
                {path, 1, Tr::tr("This is a symbolic link, which a pack may not have. Put a copy in its place.")});
        } else if (entry.isFile()) {
            files_[path.normalized(QString::NormalizationForm_C)] = path;
            size_ += entry.size();
        } else if (entry.isDir()) {
            walk(path + '/');
        }
        if (!tooLarge_ && (++entries_ > layout::maxFiles || size_ > layout::maxPackBytes)) {
            tooLarge_ = true;
            refuse(path, 1,
                   Tr::tr("With this, the folder is too large: a pack may have at most %L1 files and %L2 bytes.")
                       .arg(layout::maxFiles)
                       .arg(layout::maxPackBytes));
        }
    }
}

QStringList PackFolder::below(const QString& folder) const {
    std::multimap<QString, QString> sorted;
    for (auto file = files_.lower_bound(folder); file != files_.end() && file->first.startsWith(folder); ++file)
        sorted.emplace(sortKeyOf(file->first), file->first);
    QStringList paths;
    for (const auto& [key, path] : sorted)
        paths << path;
    return paths;
}

QString PackFolder::whyMissing(const QString& path) const {
    for (const auto& [other, spelt] : files_)
        if (other.compare(path, Qt::CaseInsensitive) == 0)
            return Tr::tr("%1 is missing. There is %2, but letter case matters.").arg(path, other);
    return Tr::tr("%1 is missing.").arg(path);
}

std::optional<QByteArray> PackFolder::bytes(const QString& path, qint64 most) {
    if (!has(path)) {
        refuse(path, 1, whyMissing(path));
        return std::nullopt;
    }
    read_.insert(path);
    std::optional<QByteArray> contents;
    QFile file(root_ + '/' + spelling(path));
    if (changes_.contains(path))
        contents = changes_.at(path);
    else if (file.open(QIODevice::ReadOnly))
        contents = file.read(std::min(file.size(), most + 1));
    if (contents && contents->size() <= most)
        return contents;
    refuse(path, 1,
           contents ? Tr::tr("This file is too large: it may have at most %L1 bytes.").arg(most)
                    : Tr::tr("This file cannot be read: %1").arg(file.errorString()));
    return std::nullopt;
}

std::optional<QString> PackFolder::text(const QString& path) {
    if (texts_.contains(path))
        return texts_.at(path);
    const std::optional<QByteArray> contents = bytes(path, isJavaFile(path) ? maxClassBytes : layout::maxTextBytes);
    if (!contents)
        return std::nullopt;
    const DecodedText decoded = decodeText(*contents);
    if (!decoded.problem.isEmpty())
        refuse(path, decoded.problemLine, decoded.problem);
    else if (isJavaFile(path) && decoded.text.count('\n') > maxClassLines)
        refuse(path, maxClassLines + 1, Tr::tr("A Java file may have at most %L1 lines.").arg(maxClassLines));
    else
        return texts_[path] = decoded.text;
    return std::nullopt;
}

void PackFolder::refuse(const QString& file, int line, const QString& message) {
    problems_.push_back({file, line, message});
}

bool isJavaFile(const QString& path) {
    return path.endsWith(".java", Qt::CaseInsensitive);
}

bool isZipName(const QString& path) {
    return path.endsWith(".zip", Qt::CaseInsensitive);
}

bool leavesFolder(const QString& path) {
    static const QRegularExpression outside(R"(^[/\\]|^\w:|(^|[/\\])\.\.([/\\]|$))");
    return path.contains(outside);
}

bool isTeacherPath(const QString& path) {
    return path.split('/').contains("teacher", Qt::CaseInsensitive);
}

bool isSystemFile(const QString& path) {
    static const QRegularExpression litter(
        R"((^|/)(\.(?!\.?(/|$))[^/]*|__MACOSX|Thumbs\.db|desktop\.ini|#[^/]*#|[^/]*(~|\.bak|\.orig|\.swp))(/|$))",
        QRegularExpression::CaseInsensitiveOption);
    return path.contains(litter);
}

} // namespace duel
