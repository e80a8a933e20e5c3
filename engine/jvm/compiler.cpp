#include "engine/jvm/compiler.h"

#include "engine/base/phrases.h"
#include "engine/base/tr.h"
#include "engine/java/limits.h"
#include "engine/java/renaming.h"

#include <QRandomGenerator>
#include <QRegularExpression>

#include <algorithm>

namespace duel {
namespace {

struct CompileUnit {
    QString text{};
    SourceRole role = SourceRole::Plain;
    DUEL_JSON(text, role)
};

struct CompileOutput {
    std::vector<JavacProblem> problems{};
    bool tooLarge = false;
    Classes classes{};
    std::vector<QJsonValue> trees{}; ///< `SyntaxTree` reads each.
    DUEL_JSON(problems, tooLarge, classes, trees)
};

struct CompileInput {
    static constexpr WorkerJob job = WorkerJob::Compile;
    using Output = CompileOutput;

    std::vector<CompileUnit> sources{};
    ClassBytes classes{};
    std::size_t trees = 0; ///< So many of the first sources get their syntax trees.
    int maxDepth = 0;
    QString marks{}; ///< A regular expression for what to take out of the names in the class files.
    int level = 0;
    bool hideConstants = false;
    DUEL_JSON(sources, classes, trees, maxDepth, marks, level, hideConstants)
};

CompileError errorOf(const JavacProblem& problem, const std::vector<Source>& sources) {
    constexpr int shownAround = 100;
    const int source = std::max(problem.source, 0);
    const QString& text = sources.at(source).text;
    const auto offset = [&](int given) { return std::clamp(given, 0, static_cast<int>(text.size())); };
    const LineMap lines(text);
    const int position = offset(problem.position);
    const int line = lines.lineAt(position);
    const Range whole = lines.rangeOf(line);

    // What is underlined stays on the line and is never empty, even where javac points behind the line's end.
    Range range{std::max(offset(problem.start), whole.start), std::min(offset(problem.end), whole.end)};
    if (range.length() <= 0) {
        range.end = std::min(position + 1, whole.end);
        range.start = std::max(range.end - 1, whole.start);
    }
    const int from = std::max(whole.start, position - shownAround);
    const QString shown = text.mid(from, std::min(whole.end, position + shownAround) - from).replace('\t', ' ');
    return {source,
            {line, range, problem.message},
            problem.code,
            atLine(line, problem.message) + '\n' + shown + '\n' + QString(position - from, ' ') + '^',
            position};
}

/// A mark is this, a number and a dollar sign. It is random, because marks are also taken out of string literals.
const QString& markStart() {
    static const QString start = '$' + QString::number(QRandomGenerator::system()->generate64(), 36) + '$';
    return start;
}

const QRegularExpression& anyMark() {
    static const QRegularExpression mark(QRegularExpression::escape(markStart()) + R"(\d+\$)");
    return mark;
}

CompileOutput askJavac(const Compiler& compiler, const std::vector<Source>& sources, const Classes& against,
                       std::size_t trees, const QString& marks, const std::stop_token& stop) {
    CompileInput input{
        {}, plainBytesOf(against), trees, maxTreeDepth, marks, compiler.checkedLevel(stop), compiler.hidesConstants};
    for (const Source& source : sources)
        input.sources.push_back({source.text, source.role});
    return compiler.worker.ask(input, compileTime, stop).value_or(CompileOutput{.tooLarge = true});
}

/// Compiles the sources in one run of javac. The result is empty if any of them does not compile.
std::vector<Compilation> compileMarked(const Compiler& compiler, std::vector<Source> sources, const Classes& against,
                                       WithTree withTree, const std::stop_token& stop) {
    for (int number = 0; Source & source : sources)
        source.text = withTypesRenamed(source.text, markStart() + QString::number(number++) + '$');
    CompileOutput output =
        askJavac(compiler, sources, against, withTree == WithTree::Yes ? sources.size() : 0, anyMark().pattern(), stop);
    if (output.tooLarge || !output.problems.empty())
        return {};
    std::vector<Compilation> compilations(sources.size());
    for (ClassFile& file : output.classes) {
        Classes& ofItsSource = compilations.at(std::exchange(file.source, 0)).classes;
        ofItsSource.push_back(std::move(file));
    }
    for (std::size_t index = 0; index < output.trees.size(); ++index)
        compilations.at(index).tree =
            std::make_shared<SyntaxTree>(sources.at(index).text, output.trees[index].toObject());
    return compilations;
}

} // namespace

ClassBytes plainBytesOf(const Classes& classes) {
    ClassBytes bytes;
    for (const ClassFile& file : classes)
        bytes[file.name] = file.plain;
    return bytes;
}

std::vector<const SyntaxTree*> Compilation::trees() const {
    std::vector<const SyntaxTree*> all{tree.get()};
    for (const auto& other : otherTrees)
        all.push_back(other.get());
    return all;
}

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
    CompileOutput output =
        askJavac(compiler, sources, against,
                 withTree == WithTree::All ? sources.size() : std::size_t{withTree == WithTree::Yes}, {}, stop);
    Compilation compilation{.tooLarge = output.tooLarge, .classes = std::move(output.classes)};
    for (const JavacProblem& problem : output.problems)
        compilation.errors.push_back(errorOf(problem, sources));
    for (std::size_t index = 0; const QJsonValue& json : output.trees) {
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
