#include "app/analysis/summary.h"

#include "engine/analysis/report/report_files.h"
#include "engine/analysis/report/report_html.h"
#include "engine/analysis/report/report_json.h"
#include "engine/base/json.h"
#include "engine/base/tr.h"

#include <QDir>

namespace duel {
namespace {

/// From the working folder if the file is below it, so that an IDE finds the file.
QString pathToFollow(const QString& project, const QString& path) {
    const QString whole = QDir(QDir(project).canonicalPath()).filePath(path);
    const QString relative = QDir::current().relativeFilePath(whole);
    return relative.startsWith("../") ? whole : relative;
}

/// Where each mutant is, with the changed code on one line before and one line after. Survivors and ignored mutants are
/// written as a compiler writes warnings and notes; IDEs know those two words only in English.
QStringList changeLines(const AnalysisReport& report, const QString& project, bool survivorsOnly) {
    constexpr int longest = 200;
    QStringList text;
    for (const AnalysedFile& file : report.files) {
        const LineMap lines(file.source);
        const QString path = pathToFollow(project, file.path).replace('\n', ' ');
        for (const AnalysedMutant& mutant : file.mutants) {
            const ChangedLines change = changedLinesOf(file, lines, mutant);
            const QString place = path + ':' + QString::number(change.first) + ':';
            const QString column = QString::number(columnAt(lines, mutant.edit.range.start));
            if (mutant.result.status == MutantStatus::Ignored)
                text << place + column + ": note: " + warningFor(mutant) + ' ' + mutant.result.reason.simplified();
            if (survivorsOnly && !isSurvivor(mutant.result.status))
                continue;
            text << place + (survivorsOnly ? column + ": warning: " + warningFor(mutant)
                                           : ' ' + mutant.description.simplified());
            text << "  - " + change.before.simplified().left(longest);
            if (!change.after.trimmed().isEmpty())
                text << "  + " + change.after.simplified().left(longest);
        }
    }
    return text;
}

QString figureText(std::optional<int> value, const QString& unit = {}) {
    return value ? QString::number(*value) + unit : "-";
}

QStringList tallyRow(const QString& name, const MutantTally& tally) {
    return {name, figureText(tally.score()), figureText(tally.lineCoverage(), "%"), QString::number(tally.mutants),
            QString::number(tally.count(MutantStatus::Survived) + tally.count(MutantStatus::NoCoverage))};
}

} // namespace

void printSummary(const AnalysisReport& report, const AnalysisOptions& options, const CliCall& call) {
    const QString& folder = options.out;
    const MutantTally whole = tallyOf(report);
    const QString page = QDir(folder).absoluteFilePath(htmlReportName);
    QJsonObject statuses;
    for (const QString& name : identifiersOf<MutantStatus>())
        statuses[name] = whole.count(fromIdentifier<MutantStatus>(name).value());
    std::vector<QStringList> rows{
        {Tr::tr("File"), Tr::tr("Score"), Tr::tr("Line coverage"), Tr::tr("Mutants"), Tr::tr("Survivors")}};
    for (const AnalysedFile& file : report.files)
        if (!file.mutants.empty())
            rows.push_back(tallyRow(file.path, tallyOf(file)));
    rows.push_back(tallyRow(Tr::tr("All"), whole));
    QStringList counts;
    for (const auto& [status, count] : whole.statuses)
        counts << wordFor(status) + ": " + QString::number(count);
    const QString score = whole.mutants == 0
                              ? Tr::tr("There was nothing to mutate.")
                              : Tr::tr("Score: %1 of 100 (%2)").arg(figureText(whole.score()), counts.join(", "));
    call.reply({{"score", toJson(whole.score())},
                {"lineCoverage", toJson(whole.lineCoverage())},
                {"mutants", whole.mutants},
                {"statuses", statuses},
                {"partial", report.partial},
                {"flakyTests", toJson(report.flakyTests)},
                {"notes", toJson(report.notes)},
                {"html", page},
                {"json", QDir(folder).absoluteFilePath(jsonReportName)},
                {"sarif", QDir(folder).absoluteFilePath(sarifReportName)}},
               changeLines(report, options.project, true)
                   << "" << tableLines(rows) << "" << caveatsOf(report) << score << Tr::tr("Report: %1").arg(page));
}

void printMutants(const AnalysisReport& report, const QString& project, bool json) {
    if (json)
        printExactly(QString::fromUtf8(reportJson(report).trimmed()));
    else
        print((changeLines(report, project, false)
               << report.notes << Tr::tr("%n mutant(s)", nullptr, tallyOf(report).mutants))
                  .join('\n'));
}

} // namespace duel
