#include "engine/grading/results_folder.h"

#include "engine/base/error.h"
#include "engine/base/tr.h"
#include "engine/grading/csv.h"
#include "engine/grading/pages.h"

#include <QCryptographicHash>
#include <QRegularExpression>
#include <QUrl>

#include <filesystem>

namespace duel {
namespace {

constexpr auto gradesName = "grades.csv";
constexpr auto missedName = "missed-mutants.csv";
constexpr auto classPageName = "index.html";
constexpr auto stampStart = "Mutant Duel grades ";

/// A hash of the grade sheet. The class page holds it, so that an edit of the sheet can be detected.
QString stampOf(const QByteArray& grades) {
    return stampStart + QString(QCryptographicHash::hash(grades, QCryptographicHash::Sha256).toHex());
}

QByteArray earlierResult(const QDir& folder, const char* name) {
    QFile file(folder.filePath(name));
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

} // namespace

ResultsFolder::ResultsFolder(const QString& path)
    : folder_(QDir::cleanPath(QDir(path).absolutePath())), isNew_(!folder_.exists()) {
    static const QRegularExpression link(R"re(<a href="(feedback/[^"]+)">)re");
    if (path.isEmpty())
        throw InputError(Tr::tr("Name a folder for the results."));
    const QString earlier = earlierResult(folder_, classPageName);
    for (const char* name : {gradesName, missedName, classPageName, "feedback"})
        if (folder_.exists(name) && !earlier.contains(stampStart))
            throw InputError(
                Tr::tr("%1 is in the way, and is not from an earlier grading. Choose another folder for the results.")
                    .arg(folder_.filePath(name)));
    if (folder_.exists(gradesName) && !earlier.contains(stampOf(earlierResult(folder_, gradesName))))
        throw InputError(
            Tr::tr(
                "%1 has been edited, and grading again would replace it. Rename it, or choose another folder for the results.")
                .arg(folder_.filePath(gradesName)));
    for (const QRegularExpressionMatch& match : link.globalMatch(earlier))
        if (const QString page = QUrl::fromPercentEncoding(match.captured(1).toUtf8()); page.count('/') == 1)
            earlierPages_ << page;
    if (!folder_.mkpath(folder_.path()) || !staging_.emplace(folder_.path()).isValid())
        throw InputError(Tr::tr("Nothing can be written in %1. Choose another folder for the results.").arg(path));
}

ResultsFolder::~ResultsFolder() {
    staging_.reset();
    // This removes it only if it is empty.
    if (isNew_)
        QDir().rmdir(folder_.path());
}

void ResultsFolder::put(const QString& name, const QByteArray& contents) {
    QFile file(staging_->filePath(QString::number(written_.size())));
    if (!file.open(QIODevice::WriteOnly) || file.write(contents) != contents.size() || !file.flush())
        throw InputError(Tr::tr("%1 cannot be written: %2").arg(folder_.filePath(name), file.errorString()));
    written_ << name;
}

QString ResultsFolder::addFeedback(const QString& student, const QByteArray& page) {
    pageNames_ << nameFrom(student, pageNames_, ".html");
    put("feedback/" + pageNames_.back(), page);
    return folder_.filePath(written_.back());
}

void ResultsFolder::finish(GradeSheet& sheet) {
    sheet.csvFile = folder_.filePath(gradesName);
    sheet.classPage = folder_.filePath(classPageName);
    const QByteArray grades = gradesCsv(sheet);
    const qsizetype firstClassPage = written_.size();
    put(classPageName, classPage(sheet, stampOf(grades) + ' ' + stampOf(earlierResult(folder_, gradesName))));
    put(missedName, missedMutantsCsv(sheet));
    put(gradesName, grades);
    put(classPageName, classPage(sheet, stampOf(grades)));

    for (const QString& page : earlierPages_)
        folder_.remove(page);
    // The first class page holds the stamps of the old and the new sheet, so an interruption blocks no later grading.
    moveIntoPlace(firstClassPage);
    folder_.mkdir("feedback");
    for (qsizetype index = 0; index < written_.size(); ++index)
        if (index != firstClassPage)
            moveIntoPlace(index);
}

void ResultsFolder::moveIntoPlace(qsizetype index) const {
    const QFile target(folder_.filePath(written_[index]));
    std::error_code error;
    std::filesystem::rename(QFile(staging_->filePath(QString::number(index))).filesystemFileName(),
                            target.filesystemFileName(), error);
    if (error)
        throw InputError(
            Tr::tr("%1 cannot be written: %2").arg(target.fileName(), QString::fromStdString(error.message())));
}

} // namespace duel
