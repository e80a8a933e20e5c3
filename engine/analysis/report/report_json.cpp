#include "engine/analysis/report/report_json.h"

#include "engine/analysis/report/report_files.h"
#include "engine/base/error.h"
#include "engine/base/files.h"
#include "engine/base/tr.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace duel {
namespace {

QJsonObject positionJson(const LineMap& lines, int offset) {
    const int line = lines.lineAt(offset);
    return {{"line", line}, {"column", offset - lines.rangeOf(line).start + 1}};
}

QJsonObject mutantJson(const AnalysedMutant& mutant, const LineMap& lines) {
    const MutantResult& result = mutant.result;
    QJsonArray coveredBy;
    for (const int test : result.coveredBy)
        coveredBy << QString::number(test);
    QJsonObject json{{"id", mutant.id},
                     {"mutatorName", mutant.operatorId},
                     {"description", mutant.description},
                     {"location", QJsonObject{{"start", positionJson(lines, mutant.edit.range.start)},
                                              {"end", positionJson(lines, mutant.edit.range.end)}}},
                     {"replacement", mutant.edit.text},
                     {"status", identifierOf(result.status)},
                     {"coveredBy", coveredBy},
                     {"killedBy", result.killedBy ? QJsonArray{QString::number(*result.killedBy)} : QJsonArray()}};
    if (!result.reason.isEmpty())
        json["statusReason"] = result.reason;
    return json;
}

QJsonObject fileJson(const AnalysedFile& file) {
    const LineMap lines(file.source);
    QJsonArray mutants;
    for (const AnalysedMutant& mutant : file.mutants)
        mutants << mutantJson(mutant, lines);
    QJsonArray covered;
    QJsonArray uncovered;
    for (const auto& [line, ran] : file.lines)
        (ran ? covered : uncovered) << line;
    return {{"language", file.language},
            {"source", file.source},
            {"mutants", mutants},
            {"coveredLines", covered},
            {"uncoveredLines", uncovered}};
}

/// Thrown while reading a report that is not as `reportJson` writes it.
struct Malformed {};

int offsetFrom(const QJsonValue& position, const LineMap& lines) {
    const Range line = lines.rangeOf(position["line"].toInt());
    const int column = position["column"].toInt();
    if (column < 1 || column > line.length() + 1)
        throw Malformed{};
    return line.start + column - 1;
}

AnalysedMutant mutantFrom(const QJsonValue& json, const LineMap& lines, qsizetype tests) {
    const auto testFrom = [&](const QJsonValue& id) {
        const int test = id.toString().toInt();
        return test >= 0 && test < tests ? test : throw Malformed{};
    };
    const Range range{offsetFrom(json["location"]["start"], lines), offsetFrom(json["location"]["end"], lines)};
    const std::optional<MutantStatus> status = fromIdentifier<MutantStatus>(json["status"].toString());
    if (!status || range.length() < 0)
        throw Malformed{};
    AnalysedMutant mutant{json["mutatorName"].toString(),
                          json["description"].toString(),
                          {range, json["replacement"].toString()},
                          json["id"].toString(),
                          {*status, json["statusReason"].toString()}};
    for (const auto& test : json["coveredBy"].toArray())
        mutant.result.coveredBy.push_back(testFrom(test));
    for (const auto& test : json["killedBy"].toArray())
        mutant.result.killedBy = testFrom(test);
    return mutant;
}

AnalysisReport reportFrom(const QJsonValue& json) {
    const QJsonValue config = json["config"];
    AnalysisReport report{.project = config["project"].toString(),
                          .flakyTests = config["flakyTests"].toVariant().toStringList(),
                          .shard = {config["shard"].toInt(), config["shards"].toInt()},
                          .since = config["since"].toString(),
                          .partial = config["partial"].toBool()};
    if (report.shard.number < 1 || report.shard.number > report.shard.count)
        throw Malformed{};
    for (const auto& test : json["testFiles"][""]["tests"].toArray())
        report.tests << test.toObject().value("name").toString();
    const QJsonObject files = json["files"].toObject();
    for (auto each = files.begin(); each != files.end(); ++each) {
        const QJsonValue value = each.value();
        AnalysedFile file{each.key(), value["language"].toString(), value["source"].toString()};
        const LineMap lines(file.source);
        for (const auto& mutant : value["mutants"].toArray())
            file.mutants.push_back(mutantFrom(mutant, lines, report.tests.size()));
        for (const bool ran : {true, false})
            for (const auto& line : value[ran ? "coveredLines" : "uncoveredLines"].toArray())
                file.lines[line.toInt()] = ran;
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
                                                  {"partial", report.partial},
                                                  {"shard", report.shard.number},
                                                  {"shards", report.shard.count},
                                                  {"since", report.since},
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
        return reportFrom(QJsonDocument::fromJson(contentsOfFile(file)).object());
    } catch (const Malformed&) {
        throw InputError(Tr::tr("%1 is not a report that Mutant Duel wrote, or it is damaged.").arg(file));
    }
}

} // namespace duel
