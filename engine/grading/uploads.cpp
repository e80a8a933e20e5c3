#include "engine/grading/uploads.h"

#include "engine/base/tr.h"
#include "engine/packs/format/pack_folder.h"
#include "engine/packs/sharing/archive.h"

#include <QRegularExpression>
#include <QTemporaryDir>

namespace duel {
namespace {

/// The column that gets the marks, and the points for 100%.
struct MarkColumn {
    qsizetype index = 0;
    double maximum = 0;
    QChar decimalSign = '.';

    QString pointsFor(int percent) const {
        constexpr double hundred = 100;
        return QString::number(std::round(maximum * percent) / hundred, 'f', 2).replace('.', decimalSign);
    }
};

/// Reads `100`, `12,50` and `1,000.00`. Both platforms put the decimal sign last.
MarkColumn markColumnWith(const Roster& roster, qsizetype index, const QString& maximum) {
    static const QRegularExpression number(R"(^(\d[\d\s\p{Zs}.,'’]*?)(?:([.,])(\d+))?$)");
    static const QRegularExpression noDigit(R"(\D)");
    const QRegularExpressionMatch match = number.match(maximum);
    const double value = (match.captured(1).remove(noDigit) + '.' + match.captured(3) + '0').toDouble();
    // Canvas writes two decimals, so `1,000` comes from a spreadsheet, and could mean either number.
    if (value <= 0 || (roster.platform == Platform::Canvas && match.captured(3).size() == 3))
        throw InputError(
            Tr::tr(
                "%1: \"%2\" cannot be used as the points possible for %3. Give the assignment its points, and download the file again.")
                .arg(roster.file, maximum, roster.headings[index]));
    return {index, value, match.captured(2) == "," ? ',' : '.'};
}

InputError notMarkedInPoints(const Roster& roster, const QString& example) {
    return InputError(
        Tr::tr(
            "%1: The assignment is marked on a scale or with letters, such as \"%2\". Set it to points, and download the file again.")
            .arg(roster.file, example.simplified()));
}

MarkColumn worksheetColumnOf(const Roster& roster) {
    const WorksheetColumns& columns = roster.worksheet;
    const QStringList& first = roster.students.at(0).cells;
    if (columns.grade < 0)
        throw InputError(
            Tr::tr(
                "%1: The worksheet's columns for the grade and its maximum were not found. Set the assignment to points, or download the worksheet in English.")
                .arg(roster.file));
    if (columns.maximum < 0)
        throw notMarkedInPoints(roster, first.value(columns.grade + 1));
    return markColumnWith(roster, columns.grade, first[columns.maximum]);
}

/// The student is excused, or Canvas takes no mark for them.
bool isClosedGradebookCell(const QString& cell) {
    return cell.compare("EX", Qt::CaseInsensitive) == 0 || cell == "N/A";
}

MarkColumn gradebookColumnOf(const Roster& roster, const QString& assignment) {
    static const QRegularExpression titleAndId(R"(^(?!Override Score)(.*) \((\d+)\)$)");
    static const QRegularExpression letter(R"(\p{L})");
    QStringList titles;
    std::vector<qsizetype> chosen;
    for (qsizetype index = 0; index < roster.headings.size(); ++index) {
        const QRegularExpressionMatch match = titleAndId.match(roster.headings[index]);
        if (!match.hasMatch() || roster.pointsPossible.value(index).contains(letter))
            continue;
        titles << match.captured();
        if (assignment.isEmpty() || match.capturedTexts().contains(assignment.trimmed(), Qt::CaseInsensitive))
            chosen.push_back(index);
    }
    if (titles.isEmpty())
        throw InputError(
            Tr::tr("%1 has no assignment. Publish it in Canvas, and export the gradebook again.").arg(roster.file));
    if (chosen.size() != 1)
        throw InputError(
            Tr::tr("Name the one assignment of %1 that gets the marks: %2").arg(roster.file, titles.join("; ")));
    for (const RosterStudent& student : roster.students)
        if (const QString& cell = student.cells[chosen[0]]; cell.contains(letter) && !isClosedGradebookCell(cell))
            throw notMarkedInPoints(roster, cell);
    return markColumnWith(roster, chosen[0], roster.pointsPossible.value(chosen[0]));
}

MarkColumn markColumnOf(const Roster& roster, const QString& assignment) {
    return roster.platform == Platform::Moodle ? worksheetColumnOf(roster) : gradebookColumnOf(roster, assignment);
}

using MarksById = std::map<QString, const ReturnedMark*>;

/// The date of the last change stays, so that Moodle still protects a mark that was changed after the download.
MarksUpload worksheetUpload(const Roster& roster, const MarkColumn& column, const MarksById& marks) {
    // PHP takes a quotation mark after a backslash for part of the cell.
    static const QRegularExpression backslash(R"(\\(?="|\z))");
    CsvTable table{{roster.headings}};
    for (const RosterStudent& student : roster.students) {
        const auto found = marks.find(student.id);
        if (found == marks.end())
            continue;
        const ReturnedMark& mark = *found->second;
        const bool hasComment = !mark.comment.isEmpty() && roster.worksheet.comment >= 0;
        if (!mark.percent && !hasComment)
            continue;
        // Moodle refuses a file whose rows differ in length.
        QStringList row = student.cells.first(roster.headings.size());
        row[column.index] = mark.percent ? column.pointsFor(*mark.percent) : QString();
        if (hasComment)
            row[roster.worksheet.comment] = "<p>" + mark.comment.toHtmlEscaped().replace('\n', "<br>") + "</p>";
        table.rows.push_back(row.replaceInStrings(backslash, "\\ "));
    }
    return {"\xEF\xBB\xBF" + csvBytesOf(table)};
}

/// Canvas takes an empty cell for a mark to delete, so a student without a mark gets no row.
MarksUpload gradebookUpload(const Roster& roster, const MarkColumn& column, const MarksById& marks) {
    CsvTable table{{{"Student", "ID", "Section", roster.headings[column.index]},
                    {"Points Possible", {}, {}, roster.pointsPossible[column.index]}},
                   roster.separator == ';' ? ';' : ','};
    MarksUpload upload;
    for (const RosterStudent& student : roster.students) {
        const auto found = marks.find(student.id);
        const std::optional<int> percent = found == marks.end() ? std::nullopt : found->second->percent;
        if (percent && isClosedGradebookCell(student.cells[column.index]))
            upload.remarks << Tr::tr("The mark of %1 is not in the upload, because the gradebook says \"%2\".")
                                  .arg(student.name, student.cells[column.index]);
        else if (percent)
            table.rows.push_back({student.name, student.id, student.cells.value(roster.headings.indexOf("Section")),
                                  column.pointsFor(*percent)});
    }
    upload.csv = csvBytesOf(table);
    return upload;
}

} // namespace

QString markColumnTitle(const Roster& roster, const QString& assignment) {
    return roster.headings[markColumnOf(roster, assignment).index];
}

MarksUpload marksUpload(const Roster& roster, const QString& assignment, const std::vector<ReturnedMark>& marks) {
    const MarkColumn column = markColumnOf(roster, assignment);
    MarksById byId;
    for (const ReturnedMark& mark : marks)
        if (mark.student.platform == roster.platform)
            byId.emplace(mark.student.id, &mark);
    return roster.platform == Platform::Moodle ? worksheetUpload(roster, column, byId)
                                               : gradebookUpload(roster, column, byId);
}

int writeFeedbackZip(const QString& file, const std::vector<ReturnedMark>& marks) {
    const QTemporaryDir innerZips(file + ".XXXXXX");
    if (!innerZips.isValid())
        throw InputError(Tr::tr("%1 cannot be written: %2").arg(file, innerZips.errorString()));
    std::map<QString, QString> sources;
    for (const ReturnedMark& mark : marks) {
        const QString& name = mark.student.feedbackUpload;
        if (name.isEmpty() || mark.feedbackPage.isEmpty() || sources.contains(name))
            continue;
        // Canvas gives the feedback the name of the student's file, so the answer to a zip must be a zip.
        sources[name] = isZipName(name) ? innerZips.filePath(QString::number(sources.size())) : mark.feedbackPage;
        if (isZipName(name))
            zipFromDisk(sources[name], {{"feedback.html", mark.feedbackPage}});
    }
    zipFromDisk(file, sources);
    return static_cast<int>(sources.size());
}

} // namespace duel
