#include "engine/referee/search/java_spelling.h"

#include <QRegularExpression>

namespace duel {
namespace {

QString quoted(const QString& text, QChar quote) {
    static const std::map<QChar, const char*> escapes{{'\n', "\\n"}, {'\t', "\\t"}, {'\r', "\\r"}, {'\\', "\\\\"}};
    QString literal = quote;
    for (const QChar c : text) {
        if (escapes.contains(c))
            literal += escapes.at(c);
        else if (c == quote)
            literal += QString('\\') + c;
        else if (c.unicode() < 127 ? c.isPrint() : c.isLetter() && c.unicode() < 0x250)
            literal += c;
        else
            literal += QString("\\u%1").arg(static_cast<uint>(c.unicode()), 4, 16, QChar('0'));
    }
    return literal + quote;
}

QString numberLiteral(const QString& type, const QString& text) {
    static const std::map<QString, const char*> named{{"Integer 2147483647", "MAX_VALUE"},
                                                      {"Integer -2147483648", "MIN_VALUE"},
                                                      {"Long 9223372036854775807", "MAX_VALUE"},
                                                      {"Long -9223372036854775808", "MIN_VALUE"},
                                                      {"Double 1.7976931348623157E308", "MAX_VALUE"},
                                                      {"Double 4.9E-324", "MIN_VALUE"}};
    if (const auto found = named.find(type + ' ' + text); found != named.end())
        return type + '.' + found->second;
    if (text == "NaN" || text.endsWith("Infinity"))
        return type + (text == "NaN" ? ".NaN" : text.startsWith('-') ? ".NEGATIVE_INFINITY" : ".POSITIVE_INFINITY");
    if (type == "Byte" || type == "Short")
        return '(' + type.toLower() + ") " + text;
    return text + (type == "Long" ? "L" : type == "Float" ? "f" : "");
}

} // namespace

JavaSpelling::JavaSpelling(const CompiledSubject& subject) : package_(subject.subject().package) {
    for (const ClassFile& file : subject.program())
        if (file.name.section('.', 0, -2) == package_)
            meanings_[file.name.section('.', -1)] = file.name;
}

QString JavaSpelling::name(const QString& qualified) {
    static const QRegularExpression dotted(R"([\w$]+(\.[\w$]+)+)", QRegularExpression::UseUnicodePropertiesOption);
    std::vector<Edit> edits;
    for (const QRegularExpressionMatch& match : dotted.globalMatch(qualified))
        edits.push_back({{static_cast<int>(match.capturedStart()), static_cast<int>(match.capturedEnd())},
                         shortened(match.captured())});
    return edited(qualified, edits);
}

QString JavaSpelling::shortened(const QString& qualified) {
    const QStringList parts = qualified.split('.');
    const qsizetype known = qualified.startsWith(package_ + '.') ? package_.count('.') + 1 : 0;
    const auto type =
        std::find_if(parts.begin() + known, parts.end(), [](const QString& part) { return part.front().isUpper(); });
    if (type == parts.begin() || type == parts.end())
        return qualified;
    const QString package = QStringList(parts.begin(), type).join('.');
    const QString whole = package + '.' + *type;
    if (meanings_.try_emplace(*type, whole).first->second != whole)
        return qualified;
    if (package != package_ && package != "java.lang")
        imports_.insert(whole);
    return qualified.mid(package.size() + 1);
}

QString JavaSpelling::literal(const QString& javaClass, const QString& text) {
    const QString type = javaClass.section('.', -1);
    if (type == "String" || type == "Character")
        return quoted(text, type == "String" ? '"' : '\'');
    if (javaClass.startsWith("java.math."))
        return "new " + name(javaClass) + '(' + quoted(text, '"') + ')';
    if (javaClass.startsWith("java.time."))
        return name(javaClass) + ".parse(" + quoted(text, '"') + ')';
    return numberLiteral(type, text);
}

QString JavaSpelling::imported(const QString& type, const QString& method) {
    staticImports_.insert(type + '.' + method);
    return method;
}

QString JavaSpelling::imports() const {
    QString lines;
    for (const QString& member : staticImports_)
        lines += "import static " + member + ";\n";
    if (!lines.isEmpty())
        lines += '\n';
    for (const QString& type : imports_)
        lines += "import " + type + ";\n";
    return lines;
}

} // namespace duel
