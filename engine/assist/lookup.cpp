#include "engine/assist/lookup.h"

#include "engine/base/tr.h"
#include "engine/java/limits.h"
#include "engine/jvm/compiler.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace duel {
namespace {

QJsonObject lookUp(Worker& worker, const char* kind, const NameQuestion& question, const std::stop_token& stop,
                   const QString& home = {}) {
    const QJsonObject input{{"question", kind},          {"sources", QJsonArray::fromStringList(question.sources)},
                            {"test", question.isTest},   {"level", Compiler(worker, question.level).checkedLevel(stop)},
                            {"offset", question.offset}, {"home", home}};
    const std::optional<QJsonObject> output = worker.ask("lookup", input, compileTime, stop);
    if (!output && !home.isEmpty()) // What a package holds is asked only once, so no answer must not pass for nothing.
        throw EngineError(Tr::tr("The Java worker did not answer in time."));
    return output.value_or(QJsonObject());
}

std::vector<JavaName> readNames(const QJsonObject& output) {
    std::vector<JavaName> names;
    for (const QJsonValue each : output["names"].toArray()) {
        const QJsonObject json = each.toObject();
        const auto at = [&](const char* key) { return json[QLatin1String(key)]; };
        names.push_back({fromName<SymbolKind>(at("kind").toString().replace('_', '-')).value_or(SymbolKind::Other),
                         at("name").toString(), at("owner").toString(), at("type").toString(),
                         at("parameterTypes").toVariant().toStringList(),
                         at("parameterNames").toVariant().toStringList(), at("isStatic").toBool(),
                         at("deprecated").toBool(), at("generic").toBool(), at("varargs").toBool(), at("fit").toInt(),
                         at("comment").toString()});
    }
    return names;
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
    return readNames(lookUp(worker, "NAMES", question, stop));
}

std::vector<JavaName> overloadsAt(Worker& worker, const NameQuestion& question, const std::stop_token& stop) {
    return readNames(lookUp(worker, "OVERLOADS", question, stop));
}

std::optional<Declared> declarationAt(Worker& worker, const NameQuestion& question, const std::stop_token& stop) {
    const QJsonObject output = lookUp(worker, "DECLARATION", question, stop);
    const int source = output["source"].toInt(-1);
    if (source < 0 || source >= question.sources.size())
        return std::nullopt;
    const auto offset = [&](const char* key) {
        return std::clamp(output[key].toInt(), 0, static_cast<int>(question.sources[source].size()));
    };
    return Declared{source, {offset("start"), std::max(offset("start"), offset("end"))}};
}

std::vector<JavaName> contentsOf(Worker& worker, const QString& home, int level, const std::stop_token& stop) {
    return readNames(lookUp(worker, "CONTENTS", {{QString()}, true, 0, level}, stop, home));
}

} // namespace duel
