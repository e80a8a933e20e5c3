#include "engine/jvm/compiler.h"

#include "engine/base/phrases.h"
#include "engine/base/tr.h"
#include "engine/java/limits.h"
#include "engine/java/renaming.h"

#include <QJsonArray>
#include <QRandomGenerator>
#include <QRegularExpression>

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
            json["code"].toString(),
            atLine(line, message) + '\n' + shown + '\n' + QString(position - from, ' ') + '^'};
}

/// It is followed by a number and a dollar sign. Marks are taken out of strings too, so no source must be able to spell
/// one.
const QString& markStart() {
    static const QString start = '$' + QString::number(QRandomGenerator::system()->generate64(), 36) + '$';
    return start;
}

const QRegularExpression& anyMark() {
    static const QRegularExpression mark(QRegularExpression::escape(markStart()) + R"(\d+\$)");
    return mark;
}

/// Nothing if it is too much for the compiler. `trees` is for how many of the first sources they are wanted.
std::optional<QJsonObject> askJavac(const Compiler& compiler, const std::vector<Source>& sources,
                                    const Classes& against, std::size_t trees, const QString& marks,
                                    const std::stop_token& stop) {
    static const QStringList roles{"PLAIN", "PROBED", "TEST"};
    QJsonArray units;
    for (const Source& source : sources)
        units << QJsonObject{{"text", source.text}, {"role", roles.at(static_cast<int>(source.role))}};
    QJsonObject classes;
    for (const ClassFile& file : against)
        classes[file.name] = QLatin1String(file.plain);
    const QJsonObject input{{"sources", units},
                            {"classes", classes},
                            {"trees", static_cast<int>(trees)},
                            {"maxDepth", maxTreeDepth},
                            {"marks", marks},
                            {"level", compiler.checkedLevel(stop)},
                            {"hideConstants", compiler.hidesConstants}};
    const std::optional<QJsonObject> output = compiler.worker.ask("compile", input, compileTime, stop);
    return output && !(*output)["tooLarge"].toBool() ? output : std::nullopt;
}

/// None if any of them does not compile.
std::vector<Compilation> compileMarked(const Compiler& compiler, std::vector<Source> sources, const Classes& against,
                                       WithTree withTree, const std::stop_token& stop) {
    for (int number = 0; Source & source : sources)
        source.text = withTypesRenamed(source.text, markStart() + QString::number(number++) + '$');
    const std::optional<QJsonObject> output =
        askJavac(compiler, sources, against, withTree == WithTree::Yes ? sources.size() : 0, anyMark().pattern(), stop);
    if (!output || !(*output)["problems"].toArray().isEmpty())
        return {};
    std::vector<Compilation> compilations(sources.size());
    for (const auto& json : (*output)["classes"].toArray()) {
        ClassFile file = readClassFile(json.toObject());
        Classes& ofItsSource = compilations.at(std::exchange(file.source, 0)).classes;
        ofItsSource.push_back(std::move(file));
    }
    const QJsonArray trees = (*output)["trees"].toArray();
    for (qsizetype index = 0; index < trees.size(); ++index)
        compilations.at(index).tree = std::make_shared<SyntaxTree>(sources.at(index).text, trees[index].toObject());
    return compilations;
}

} // namespace

int Compiler::checkedLevel(const std::stop_token& stop) const {
    const int newest = worker.javaLevel(stop);
    if (level > newest)
        throw EngineError(Tr::tr("This needs Java %1, and the JDK in use has Java %2. Install JDK %1 or later and, if "
                                 "JAVA_HOME is set, point it there.")
                              .arg(level)
                              .arg(newest));
    return level == 0 ? newest : level;
}

Compilation compile(const Compiler& compiler, const std::vector<Source>& sources, const Classes& against,
                    WithTree withTree, const std::stop_token& stop) {
    const std::optional<QJsonObject> output =
        askJavac(compiler, sources, against,
                 withTree == WithTree::All ? sources.size() : std::size_t{withTree == WithTree::Yes}, {}, stop);
    if (!output)
        return {.tooLarge = true};

    Compilation compilation;
    for (const auto& problem : (*output)["problems"].toArray())
        compilation.errors.push_back(readError(problem.toObject(), sources));
    for (const auto& file : (*output)["classes"].toArray())
        compilation.classes.push_back(readClassFile(file.toObject()));
    for (std::size_t index = 0; const auto& json : (*output)["trees"].toArray()) {
        auto& tree = index == 0 ? compilation.tree : compilation.otherTrees.emplace_back();
        tree = std::make_shared<SyntaxTree>(sources.at(index++).text, json.toObject());
    }
    return compilation;
}

void compileEach(const Compiler& compiler, const std::vector<Source>& sources, const Classes& against,
                 WithTree withTree, const std::stop_token& stop,
                 const std::function<void(std::size_t, const Compilation&)>& take) {
    // A batch must end soon, or stopping it would cost the warm JVM.
    constexpr std::size_t sourcesABatch = 25;
    constexpr qsizetype charactersABatch = 30'000;
    for (std::size_t first = 0; first < sources.size();) {
        std::vector<Source> batch{sources[first]};
        qsizetype characters = batch.front().text.size();
        for (std::size_t next = first + 1; next < sources.size() && batch.size() < sourcesABatch; ++next) {
            characters += sources[next].text.size();
            if (characters > charactersABatch)
                break;
            batch.push_back(sources[next]);
        }
        const std::vector<Compilation> together =
            batch.size() > 1 ? compileMarked(compiler, batch, against, withTree, stop) : std::vector<Compilation>();
        for (std::size_t index = 0; index < batch.size(); ++index) {
            const Compilation& compilation =
                together.empty() ? compile(compiler, {batch[index]}, against, withTree, stop) : together[index];
            if (compilation.tooLarge)
                throw EngineError(rejectionFor(compilation).message);
            take(first++, compilation);
        }
    }
}

QString realNameOf(QString name) {
    return name.remove(anyMark());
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
