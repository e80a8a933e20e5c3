#include "engine/analysis/report/report_html.h"

#include "engine/analysis/ignore_comments.h"
#include "engine/analysis/report/report_files.h"
#include "engine/base/language.h"
#include "engine/base/tr.h"
#include "engine/git/diff.h"

#include <algorithm>

namespace duel {
namespace {

QJsonObject ratedFigure(const QString& label, std::optional<int> value, const QString& unit = {}) {
    const char* rating = !value ? "" : *value >= goodScore ? "good" : *value >= poorScore ? "fair" : "poor";
    return {{"label", label}, {"value", value ? QString::number(*value) + unit : "–"}, {"rating", rating}};
}

/// The score, the coverage, and a count for each status that the whole report has.
QJsonArray figuresOf(const MutantTally& tally, const MutantTally& whole) {
    QJsonArray figures{ratedFigure(Tr::tr("Mutation score, of 100"), tally.score()),
                       ratedFigure(Tr::tr("Line coverage"), tally.lineCoverage(), "%")};
    for (const auto& [status, count] : whole.statuses)
        figures << QJsonObject{{"label", wordFor(status)}, {"value", tally.count(status)}, {"rating", ""}};
    return figures;
}

QJsonObject mutantValues(const AnalysisReport& report, const AnalysedMutant& mutant, const ChangedLines& change) {
    const MutantResult& result = mutant.result;
    std::vector<DiffRow> rows = Diff(change.before.split('\n'), change.after.split('\n')).changesOnly();
    std::erase_if(rows,
                  [](const DiffRow& row) { return row.kind == DiffRow::Kind::Added && row.text.trimmed().isEmpty(); });
    return {{"status", wordFor(result.status)},
            {"rating", isDetected(result.status)   ? "good"
                       : isSurvivor(result.status) ? "poor"
                                                   : "faint"},
            {"description", mutant.description},
            {"diff", diffValues(rows, " ")},
            {"killer", result.killedBy ? Tr::tr("Found by %1").arg(report.tests.at(*result.killedBy)) : ""},
            {"reason", result.reason}};
}

QJsonObject survivorValues(QJsonObject values, const AnalysisReport& report, const MutantResult& result, int line) {
    constexpr int shown = 50;
    const int count = static_cast<int>(result.coveredBy.size());
    QJsonArray tests;
    for (int i = 0; i < std::min(count, shown); ++i)
        tests << report.tests.at(result.coveredBy[i]);
    if (count > shown)
        tests << Tr::tr("%n more, which the JSON report lists", nullptr, count - shown);
    values["place"] = Tr::tr("Line %1").arg(line);
    values["advice"] = isSurvivor(result.status) ? adviceOn(result.status) : result.reason;
    values["reached"] = count > 0 ? Tr::tr("Reached by %n test(s)", nullptr, count) : "";
    values["tests"] = tests;
    return values;
}

QJsonObject fileValues(const AnalysisReport& report, const AnalysedFile& file, qsizetype index,
                       const MutantTally& whole) {
    const LineMap lineMap(file.source);
    QJsonArray survivors;
    std::map<int, QJsonArray> mutantsByLine;
    for (const AnalysedMutant& mutant : file.mutants) {
        const ChangedLines change = changedLinesOf(file, lineMap, mutant);
        QJsonObject values = mutantValues(report, mutant, change);
        mutantsByLine[change.first] << values;
        values["comment"] = !isSurvivor(mutant.result.status)
                                ? QString()
                                : Tr::tr("To set it aside, end the line with this comment and your reason: %1")
                                      .arg(ignoreCommentFor(file, mutant));
        if (isSurvivor(mutant.result.status) || mutant.result.status == MutantStatus::Ignored)
            survivors << survivorValues(values, report, mutant.result, change.first);
    }
    QJsonArray lines;
    for (int number = 0; const QString& text : file.source.split('\n')) {
        const auto known = file.lines.find(++number);
        const char* coverage = known == file.lines.end() ? "" : known->second ? "ran" : "missed";
        lines << QJsonObject{
            {"number", number}, {"text", text}, {"coverage", coverage}, {"mutants", mutantsByLine[number]}};
    }
    return {{"index", index},
            {"path", file.path},
            {"figures", figuresOf(tallyOf(file), whole)},
            {"survivors", survivors},
            {"lines", lines}};
}

} // namespace

QStringList caveatsOf(const AnalysisReport& report) {
    QStringList caveats;
    if (report.partial)
        caveats << Tr::tr(
            "This report is partial: not every mutant was run, and the score counts only those that were.");
    if (report.shard.count > 1)
        caveats << Tr::tr("This is shard %1 of %2.").arg(report.shard.number).arg(report.shard.count);
    if (!report.since.isEmpty())
        caveats << Tr::tr("Only lines that changed since %1 were mutated.").arg(report.since);
    if (!report.flakyTests.isEmpty())
        caveats << Tr::tr("Left out as flaky, since they pass on some runs and fail on others: %1")
                       .arg(report.flakyTests.join(", "));
    return caveats + report.notes;
}

QString warningFor(const AnalysedMutant& mutant) {
    return (wordFor(mutant.result.status) + ": " + mutant.description + " [" + nameInComments(mutant) + ']')
        .simplified();
}

QString adviceOn(MutantStatus survivor) {
    return survivor == MutantStatus::NoCoverage
               ? Tr::tr("No test runs this code. Either a test is missing, or the code is not needed.")
               : Tr::tr("The tests pass with this change. Either a test is missing, or the code is not needed.");
}

Html reportHtml(const AnalysisReport& report) {
    const MutantTally whole = tallyOf(report);
    QJsonArray columns{Tr::tr("File"), Tr::tr("Score"), Tr::tr("Line coverage")};
    for (const auto& [status, count] : whole.statuses)
        columns << wordFor(status);
    QJsonArray files;
    for (const AnalysedFile& file : report.files)
        files << fileValues(report, file, files.size(), whole);
    return {"report.html",
            {{"page", "report"},
             {"language", currentLanguage()},
             {"title", Tr::tr("Mutation report: %1").arg(report.project)},
             {"caveats", QJsonArray::fromStringList(caveatsOf(report))},
             {"figures", figuresOf(whole, whole)},
             {"columns", columns},
             {"files", files},
             {"sourceTitle", Tr::tr("The source with all its mutants")}}};
}

} // namespace duel
