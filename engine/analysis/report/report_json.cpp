#include "engine/analysis/report/report_json.h"

#include "engine/analysis/report/report_files.h"
#include "engine/base/files.h"
#include "engine/base/json.h"
#include "engine/base/json_array.h"
#include "engine/base/tr.h"

#include <QDir>
#include <QJsonDocument>

namespace duel {
namespace {

QJsonObject positionJson(const LineMap& lines, int offset) {
    return {{"line", lines.lineAt(offset)}, {"column", columnAt(lines, offset)}};
}

QJsonObject mutantJson(const AnalysedMutant& mutant, const LineMap& lines) {
    const MutantResult& result = mutant.result;
    QJsonObject json{{"id", mutant.id},
                     {"mutatorName", mutant.operatorId},
                     {"description", mutant.description},
                     {"location", QJsonObject{{"start", positionJson(lines, mutant.edit.range.start)},
                                              {"end", positionJson(lines, mutant.edit.range.end)}}},
                     {"replacement", mutant.edit.text},
                     {"status", identifierOf(result.status)},
                     {"coveredBy", jsonArrayOf(result.coveredBy, [](int test) { return QString::number(test); })},
                     {"killedBy", result.killedBy ? QJsonArray{QString::number(*result.killedBy)} : QJsonArray()}};
    if (!result.reason.isEmpty())
        json["statusReason"] = result.reason;
    if (mutant.numberInLine > 0)
        json["numberInLine"] = mutant.numberInLine;
    if (!mutant.ignoredBecause.isEmpty())
        json["ignoredBecause"] = mutant.ignoredBecause;
    return json;
}

QJsonObject fileJson(const AnalysedFile& file) {
    const LineMap lines(file.source);
    QJsonArray covered;
    QJsonArray uncovered;
    for (const auto& [line, ran] : file.lines)
        (ran ? covered : uncovered) << line;
    return {{"language", file.language},
            {"source", file.source},
            {"mutants", jsonArrayOf(file.mutants, [&](const AnalysedMutant& each) { return mutantJson(each, lines); })},
            {"coveredLines", covered},
            {"uncoveredLines", uncovered}};
}

// The schema allows unknown keys, so a report is read key by key. Each function throws `JsonError`.

template <typename T = QJsonValue>
T requiredKey(const QJsonValue& object, const QString& key) {
    if (object[key].isUndefined())
        throw JsonError(Tr::tr("The key \"%1\" is missing.").arg(key));
    return json::at<T>(object, key);
}

template <typename T>
T optionalKey(const QJsonValue& object, const QString& key) {
    return object[key].isUndefined() ? T() : json::at<T>(object, key);
}

int inRange(qint64 number, qint64 least, qint64 most, const QString& key) {
    if (number < least || number > most)
        throw JsonError(Tr::tr("The value is no whole number from %1 to %2.").arg(least).arg(most)).within(key);
    return static_cast<int>(number);
}

int offsetFrom(const QJsonValue& position, const LineMap& lines) {
    const Range line = lines.rangeOf(requiredKey<int>(position, "line"));
    return line.start + inRange(requiredKey<int>(position, "column"), 1, line.length() + 1, "column") - 1;
}

AnalysedMutant mutantFrom(const QJsonValue& json, const LineMap& lines, qsizetype tests) {
    const QJsonValue location = requiredKey(json, "location");
    const int end = offsetFrom(requiredKey(location, "end"), lines);
    const int start = inRange(offsetFrom(requiredKey(location, "start"), lines), 0, end, "start");
    const qsizetype status = json::indexIn(requiredKey<QString>(json, "status"), identifiersOf<MutantStatus>());
    AnalysedMutant mutant{requiredKey<QString>(json, "mutatorName"),
                          optionalKey<QString>(json, "description"),
                          {{start, end}, optionalKey<QString>(json, "replacement")},
                          requiredKey<QString>(json, "id"),
                          {static_cast<MutantStatus>(status), optionalKey<QString>(json, "statusReason")},
                          optionalKey<int>(json, "numberInLine"),
                          optionalKey<QString>(json, "ignoredBecause")};
    for (const QString& test : optionalKey<QStringList>(json, "coveredBy"))
        mutant.result.coveredBy.push_back(inRange(test.toInt(), 0, tests - 1, "coveredBy"));
    for (const QString& test : optionalKey<QStringList>(json, "killedBy"))
        mutant.result.killedBy = inRange(test.toInt(), 0, tests - 1, "killedBy");
    return mutant;
}

AnalysisReport reportFrom(const QJsonValue& json) {
    using Array = std::vector<QJsonValue>;
    const QJsonValue config = requiredKey(json, "config");
    const int shards = requiredKey<int>(config, "shards");
    AnalysisReport report{.project = requiredKey<QString>(config, "project"),
                          .flakyTests = requiredKey<QStringList>(config, "flakyTests"),
                          .shard = {inRange(requiredKey<int>(config, "shard"), 1, shards, "shard"), shards},
                          .since = requiredKey<QString>(config, "since"),
                          .partial = requiredKey<bool>(config, "partial"),
                          .notes = optionalKey<QStringList>(config, "notes"),
                          .folder = optionalKey<QString>(config, "folder")};
    for (const QJsonValue& test : optionalKey<Array>(json["testFiles"][""], "tests"))
        report.tests << requiredKey<QString>(test, "name");
    for (const auto& [path, value] : requiredKey<std::map<QString, QJsonValue>>(json, "files")) {
        AnalysedFile file{path, requiredKey<QString>(value, "language"), requiredKey<QString>(value, "source")};
        const LineMap lines(file.source);
        for (const QJsonValue& mutant : requiredKey<Array>(value, "mutants"))
            file.mutants.push_back(mutantFrom(mutant, lines, report.tests.size()));
        for (const bool ran : {true, false})
            for (const int line : optionalKey<std::vector<int>>(value, ran ? "coveredLines" : "uncoveredLines"))
                file.lines[line] = ran;
        report.files.push_back(std::move(file));
    }
    return report;
}

} // namespace

QByteArray reportJson(const AnalysisReport& report) {
    QJsonObject files;
    for (const AnalysedFile& file : report.files)
        files[file.path] = fileJson(file);
    QJsonArray tests;
    for (const QString& name : report.tests)
        tests << QJsonObject{{"id", QString::number(tests.size())}, {"name", name}};
    const QJsonObject json{{"schemaVersion", "2"},
                           {"thresholds", QJsonObject{{"high", goodScore}, {"low", poorScore}}},
                           {"framework", QJsonObject{{"name", "Mutant Duel"}}},
                           {"config", QJsonObject{{"project", report.project},
                                                  {"folder", report.folder},
                                                  {"partial", report.partial},
                                                  {"shard", report.shard.number},
                                                  {"shards", report.shard.count},
                                                  {"since", report.since},
                                                  {"notes", QJsonArray::fromStringList(report.notes)},
                                                  {"flakyTests", QJsonArray::fromStringList(report.flakyTests)}}},
                           {"files", files},
                           // The empty name is how the format says that tests are not told apart by file.
                           {"testFiles", QJsonObject{{"", QJsonObject{{"tests", tests}}}}}};
    return QJsonDocument(json).toJson(QJsonDocument::Compact) + '\n';
}

AnalysisReport readReport(const QString& path) {
    const QString file = QFileInfo(path).isDir() ? QDir(path).filePath(jsonReportName) : path;
    constexpr qint64 mostMegabytes = 1000;
    if (QFileInfo(file).size() > mostMegabytes * 1'000'000)
        throw InputError(Tr::tr("%1 is larger than %2 MB.").arg(file, QString::number(mostMegabytes)));
    try {
        return reportFrom(QJsonDocument::fromJson(decodeText(contentsOfFile(file)).orThrow(file).toUtf8()).object());
    } catch (const JsonError& error) {
        throw InputError(Tr::tr("%1 is not a report that Mutant Duel wrote, or it is damaged.").arg(file) + ' ' +
                         error.message());
    }
}

} // namespace duel
