#include "engine/analysis/report/report_sarif.h"

#include "engine/analysis/report/report_html.h"
#include "engine/base/json_array.h"
#include "engine/base/tr.h"

#include <QDir>
#include <QJsonDocument>
#include <QUrl>

#include <set>

namespace duel {
namespace {

QJsonObject sarifMessage(const QString& text) {
    return {{"text", text}};
}

/// In the message of a result, braces mark a placeholder and square brackets a link.
QString escapedForSarif(QString text) {
    return text.replace('{', "{{").replace('}', "}}").replace('[', "\\[").replace(']', "\\]");
}

QJsonObject sarifResult(const QString& uri, const AnalysedFile& file, const LineMap& lines,
                        const AnalysedMutant& mutant) {
    const Range range = mutant.edit.range;
    const QJsonObject region{{"startLine", lines.lineAt(range.start)},
                             {"startColumn", columnAt(lines, range.start)},
                             {"endLine", lines.lineAt(range.end)},
                             {"endColumn", columnAt(lines, range.end)}};
    const QJsonObject place{{"artifactLocation", QJsonObject{{"uri", uri}}}, {"region", region}};
    const QString after = changedLinesOf(file, lines, mutant).after.simplified().left(200);
    QStringList text{warningFor(mutant), adviceOn(mutant.result.status)};
    if (!after.isEmpty())
        text.insert(1, Tr::tr("The mutant reads: %1").arg(after));
    return {{"ruleId", mutant.operatorId},
            {"level", "warning"},
            {"message", sarifMessage(escapedForSarif(text.join('\n')))},
            {"locations", QJsonArray{QJsonObject{{"physicalLocation", place}}}}};
}

} // namespace

QByteArray reportSarif(const AnalysisReport& report) {
    std::set<QString> operatorIds;
    QJsonArray results;
    for (const AnalysedFile& file : report.files) {
        const LineMap lines(file.source);
        const QString uri = QUrl::toPercentEncoding(QDir::cleanPath("./" + report.folder + '/' + file.path), "/");
        for (const AnalysedMutant& mutant : file.mutants)
            if (isSurvivor(mutant.result.status)) {
                operatorIds.insert(mutant.operatorId);
                results << sarifResult(uri, file, lines, mutant);
            }
    }
    const auto rule = [](const QString& id) {
        return QJsonObject{{"id", id},
                           {"shortDescription", sarifMessage(Tr::tr("The tests miss a mutant: %1").arg(id))}};
    };
    const auto notification = [](const QString& caveat) {
        return QJsonObject{{"level", "note"}, {"message", sarifMessage(escapedForSarif(caveat))}};
    };
    const QJsonObject driver{{"name", "Mutant Duel"}, {"rules", jsonArrayOf(operatorIds, rule)}};
    const QJsonObject invocation{{"executionSuccessful", !report.partial},
                                 {"toolExecutionNotifications", jsonArrayOf(caveatsOf(report), notification)}};
    const QJsonObject run{{"tool", QJsonObject{{"driver", driver}}},
                          {"invocations", QJsonArray{invocation}},
                          {"columnKind", "utf16CodeUnits"},
                          {"results", results}};
    return QJsonDocument(QJsonObject{{"version", "2.1.0"}, {"runs", QJsonArray{run}}}).toJson(QJsonDocument::Compact) +
           '\n';
}

} // namespace duel
