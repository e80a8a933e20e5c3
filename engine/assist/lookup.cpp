#include "engine/assist/lookup.h"

#include "engine/base/tr.h"
#include "engine/java/limits.h"
#include "engine/jvm/compiler.h"

#include <QRegularExpression>

namespace duel {
namespace {

enum class LookupKind { Names, Overloads, Declaration, Contents };

struct LookupPlace {
    int source = 0;
    int start = 0;
    int end = 0;
    DUEL_JSON(source, start, end)
};

struct LookupOutput {
    std::vector<JavaName> names{};
    std::optional<LookupPlace> declaration{};
    DUEL_JSON(names, declaration)
};

struct LookupInput {
    static constexpr WorkerJob job = WorkerJob::Lookup;
    using Output = LookupOutput;

    LookupKind question = LookupKind::Names;
    QStringList sources{};
    bool test = false;
    int level = 0;
    int offset = 0;
    QString home{}; ///< The package or type whose contents are asked for.
    DUEL_JSON(question, sources, test, level, offset, home)
};

LookupOutput lookUp(Worker& worker, LookupKind kind, const NameQuestion& question, const std::stop_token& stop,
                    const QString& home = {}) {
    const int level = Compiler(worker, question.level).checkedLevel(stop);
    std::optional<LookupOutput> output = worker.ask(
        LookupInput{kind, question.sources, question.isTest, level, question.offset, home}, compileTime, stop);
    // Callers remember the contents of a package, so a timeout must not look like an empty package.
    if (!output && kind == LookupKind::Contents)
        throw EngineError(Tr::tr("The Java worker did not answer in time."));
    return std::move(output).value_or(LookupOutput());
}

} // namespace

QStringList JavaName::parameters() const {
    QStringList all;
    for (qsizetype index = 0; index < parameterTypes.size(); ++index) {
        QString text = shortType(parameterTypes[index]);
        if (varargs && index + 1 == parameterTypes.size() && text.endsWith("[]"))
            text = text.chopped(2) + "...";
        const QString& named = parameterNames.at(index);
        all << (named == "arg" + QString::number(index) ? text : text + ' ' + named);
    }
    return all;
}

Symbol JavaName::symbol() const {
    return {kind, name, owner, kind == SymbolKind::Method ? '(' + parameterTypes.join(',') + ')' + type : type};
}

bool isLibraryType(const QString& name) {
    static const QRegularExpression homes(
        R"(^(javax?|junit|com\.google|org\.(junit|opentest4j|hamcrest|assertj|mockito))\.)");
    return homes.match(name).hasMatch();
}

QString shortType(const QString& type) {
    static const QRegularExpression qualifiers(R"((?<![\w$.])(\p{Ll}[\w$]*\.(?!\.))+|capture#\d+ of )",
                                               QRegularExpression::UseUnicodePropertiesOption);
    static const QRegularExpression commas(R"(,(?=[\w?]))");
    return QString(type).remove(qualifiers).replace(commas, ", ");
}

std::vector<JavaName> namesAt(Worker& worker, const NameQuestion& question, const std::stop_token& stop) {
    return lookUp(worker, LookupKind::Names, question, stop).names;
}

std::vector<JavaName> overloadsAt(Worker& worker, const NameQuestion& question, const std::stop_token& stop) {
    return lookUp(worker, LookupKind::Overloads, question, stop).names;
}

std::optional<Declared> declarationAt(Worker& worker, const NameQuestion& question, const std::stop_token& stop) {
    const std::optional<LookupPlace> place = lookUp(worker, LookupKind::Declaration, question, stop).declaration;
    if (!place || place->source < 0 || place->source >= question.sources.size())
        return std::nullopt;
    const int size = static_cast<int>(question.sources[place->source].size());
    const int start = std::clamp(place->start, 0, size);
    return Declared{place->source, {start, std::clamp(place->end, start, size)}};
}

std::vector<JavaName> contentsOf(Worker& worker, const QString& home, int level, const std::stop_token& stop) {
    return lookUp(worker, LookupKind::Contents, {{QString()}, true, 0, level}, stop, home).names;
}

} // namespace duel
