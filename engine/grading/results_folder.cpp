#include "engine/grading/results_folder.h"

#include "engine/base/error.h"
#include "engine/base/files.h"
#include "engine/base/tr.h"
#include "engine/grading/csv.h"
#include "engine/grading/pages.h"

#include <QCryptographicHash>
#include <QJsonDocument>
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

std::vector<Marking> markingsOf(const StudentGrade& student) {
    if (student.markingsFile.isEmpty())
        return std::vector<Marking>(student.grades.size());
    return fromJson<std::vector<Marking>>(QJsonDocument::fromJson(contentsOfFile(student.markingsFile)).array());
}

} // namespace

ResultsFolder::ResultsFolder(const QString& path)
    : folder_(QDir::cleanPath(QDir(path).absolutePath())), isNew_(!folder_.exists()) {
    static const QRegularExpression link(R"re(<a href="((?:feedback|upload)/[^"]+)">)re");
    if (path.isEmpty())
        throw InputError(Tr::tr("Name a folder for the results."));
    const QString earlier = earlierResult(folder_, classPageName);
    for (const char* name : {gradesName, missedName, classPageName, "feedback", "upload"})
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
            earlierFiles_ << page;
    if (!folder_.mkpath(folder_.path()) || !staging_.emplace(folder_.path()).isValid())
        throw InputError(Tr::tr("Nothing can be written in %1. Choose another folder for the results.").arg(path));
}

ResultsFolder::~ResultsFolder() {
    staging_.reset();
    // This removes it only if it is empty.
    if (isNew_)
        QDir().rmdir(folder_.path());
}

QString ResultsFolder::reserve(const QString& name) {
    written_ << name;
    return staging_->filePath(QString::number(written_.size() - 1));
}

QString ResultsFolder::put(const QString& name, const QByteArray& contents) {
    QFile file(reserve(name));
    if (!file.open(QIODevice::WriteOnly) || file.write(contents) != contents.size() || !file.flush())
        throw InputError(Tr::tr("%1 cannot be written: %2").arg(folder_.filePath(name), file.errorString()));
    return file.fileName();
}

std::vector<ReturnedMark> ResultsFolder::putFeedback(GradeSheet& sheet) {
    std::vector<ReturnedMark> marks;
    std::set<QString> taken;
    for (StudentGrade& student : sheet.students) {
        const std::vector<Marking> markings = markingsOf(student);
        const QString stem = feedbackStem(student.identity);
        QString name = stem + ".html";
        for (int number = 2; !taken.insert(name).second; ++number)
            name = QString("%1-%2.html").arg(stem, QString::number(number));
        ReturnedMark& mark =
            marks.emplace_back(ReturnedMark{student.identity, student.byHand.percent, student.byHand.comment});
        const QString page = put("feedback/" + name, feedbackPage(sheet, student, markings));
        student.feedbackPage = folder_.filePath(written_.back());
        if (!student.markingsFile.isEmpty())
            mark.percent = student.percent();
        if (mark.percent || !mark.comment.isEmpty())
            mark.feedbackPage = page;
        // The platform gives one page to a whole group, so that page has nothing personal.
        if (!student.group.isEmpty()) {
            StudentGrade group = student;
            group.identity.name = student.group;
            group.byHand = {};
            mark.feedbackPage = page + "-group";
            replaceFile(mark.feedbackPage, feedbackPage(sheet, group, markings));
        }
    }
    return marks;
}

void ResultsFolder::putUploads(GradeSheet& sheet, const std::vector<ReturnedMark>& marks) {
    const qsizetype first = written_.size();
    if (isMoodleOrCanvas(sheet.roster.platform)) {
        const MarksUpload upload = marksUpload(sheet.roster, sheet.assignment, marks);
        put("upload/marks.csv", upload.csv);
        sheet.uploadRemarks = upload.remarks;
    }
    if (writeFeedbackZip(reserve("upload/feedback.zip"), marks) == 0)
        written_.removeLast();
    sheet.uploads.clear();
    for (const QString& name : written_.mid(first))
        sheet.uploads << folder_.filePath(name);
}

void ResultsFolder::write(GradeSheet& sheet) {
    putUploads(sheet, putFeedback(sheet));
    sheet.csvFile = folder_.filePath(gradesName);
    sheet.classPage = folder_.filePath(classPageName);
    const QByteArray grades = gradesCsv(sheet);
    const qsizetype firstClassPage = written_.size();
    put(classPageName, classPage(sheet, stampOf(grades) + ' ' + stampOf(earlierResult(folder_, gradesName))));
    put(missedName, missedMutantsCsv(sheet));
    put(gradesName, grades);
    put(classPageName, classPage(sheet, stampOf(grades)));

    for (const QString& file : earlierFiles_)
        folder_.remove(file);
    // The first class page holds the stamps of the old and the new sheet, so an interruption blocks no later grading.
    moveIntoPlace(firstClassPage);
    folder_.mkdir("feedback");
    if (!sheet.uploads.isEmpty())
        folder_.mkdir("upload");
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
