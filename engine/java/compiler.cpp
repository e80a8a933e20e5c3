#include "engine/java/compiler.h"

#include "engine/base/phrases.h"
#include "engine/base/tr.h"
#include "engine/java/limits.h"

#include <QJsonArray>

#include <algorithm>

namespace duel {
namespace {

ClassFile readClassFile(const QJsonObject& json) {
    ClassFile file{json["name"].toString(),
                   json["source"].toInt(),
                   json["plain"].toString().toLatin1(),
                   json["runnable"].toString().toLatin1(),
                   json["code"].toString(),
                   json["linkage"].toString()};
    const QJsonObject constants = json["constants"].toObject();
    for (auto each = constants.begin(); each != constants.end(); ++each)
        file.constants[each.key()] = each.value().toString();
    return file;
}

CompileError readError(const QJsonObject& json, const std::vector<Source>& sources) {
    constexpr int shownAround = 100;
    const int source = json["source"].toInt();
    const QString& text = sources.at(source).text;
    const auto offset = [&](const char* key) {
        return std::clamp(json[key].toInt(), 0, static_cast<int>(text.size()));
    };
    const LineMap lines(text);
    const int position = offset("position");
    const int line = lines.lineAt(position);
    const Range whole = lines.rangeOf(line);

    // What is underlined stays on the line and is never empty, even where javac points behind the line's end.
    Range range{std::max(offset("start"), whole.start), std::min(offset("end"), whole.end)};
    if (range.length() <= 0) {
        range.end = std::min(position + 1, whole.end);
        range.start = std::max(range.end - 1, whole.start);
    }
    const int from = std::max(whole.start, position - shownAround);
    const QString shown = text.mid(from, std::min(whole.end, position + shownAround) - from).replace('\t', ' ');
    const QString message = json["message"].toString();
    return {source,
            {line, range, message},
            atLine(line, message) + '\n' + shown + '\n' + QString(position - from, ' ') + '^'};
}

} // namespace

Compilation compile(Worker& worker, const std::vector<Source>& sources, const Classes& against, WithTree withTree,
                    const std::stop_token& stop) {
    static const QStringList roles{"PLAIN", "PROBED", "TEST"};
    QJsonArray units;
    for (const Source& source : sources)
        units << QJsonObject{{"text", source.text}, {"role", roles.at(static_cast<int>(source.role))}};
    QJsonObject classes;
    for (const ClassFile& file : against)
        classes[file.name] = QLatin1String(file.plain);

    const std::optional<QJsonObject> output = worker.ask(
        "compile",
        {{"sources", units}, {"classes", classes}, {"tree", withTree == WithTree::Yes}, {"maxDepth", maxTreeDepth}},
        compileTime, stop);
    if (!output || (*output)["tooLarge"].toBool())
        return {.tooLarge = true};

    Compilation compilation;
    for (const auto& problem : (*output)["problems"].toArray())
        compilation.errors.push_back(readError(problem.toObject(), sources));
    for (const auto& file : (*output)["classes"].toArray())
        compilation.classes.push_back(readClassFile(file.toObject()));
    if (output->contains("tree"))
        compilation.tree = std::make_shared<SyntaxTree>(sources.front().text, (*output)["tree"].toObject());
    return compilation;
}

Rejection rejectionFor(const Compilation& failed) {
    if (failed.tooLarge)
        return {Reason::TooLarge,
                Tr::tr("This code is too much for the compiler: it nests more than %1 levels deep, has a "
                       "method near Java's size limit, or needs over %2 seconds or %3 MB to compile.")
                    .arg(maxTreeDepth)
                    .arg(compileTime.count())
                    .arg(heapMegabytes)};
    Rejection rejection{Reason::CompileError};
    QStringList reports;
    for (const CompileError& error : failed.errors) {
        if (error.source == 0)
            rejection.problems.push_back(error.problem);
        reports << (error.source == 0 ? error.report : Tr::tr("In a helper class: %1").arg(error.report));
    }
    rejection.message = reports.join('\n');
    return rejection;
}

} // namespace duel
