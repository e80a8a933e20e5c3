#include "app/console.h"

#include "engine/base/tr.h"
#include "engine/jvm/worker.h"

#include <QJsonDocument>
#include <QRegularExpression>

#include <cerrno>
#include <cstdio>
#include <map>

namespace duel {
namespace {

bool writeLine(std::FILE* stream, const QString& line) {
    const QByteArray bytes = line.toUtf8() + '\n';
    return std::fwrite(bytes.constData(), bytes.size(), 1, stream) == 1 && std::fflush(stream) == 0;
}

QString withoutControlCharacters(QString text) {
    static const QRegularExpression control(R"((?![\n\t])[\p{Cc}\x{202a}-\x{202e}\x{2066}-\x{2069}])");
    // A regular expression matches nothing in a text with half a surrogate pair, which the round trip replaces.
    return QString::fromUtf8(text.remove('\r').toUtf8()).replace(control, "?");
}

} // namespace

void print(const QString& line) {
    printExactly(withoutControlCharacters(line));
}

void printExactly(const QString& line) {
    if (!writeLine(stdout, line)) {
        const QString cause = qt_error_string(errno);
        throw EngineError(Tr::tr("The output could not be written: %1").arg(cause));
    }
}

void printJson(const QJsonObject& object) {
    printExactly(QString::fromUtf8(QJsonDocument(object).toJson(QJsonDocument::Compact)));
}

QStringList tableLines(const std::vector<QStringList>& rows, const QString& indent) {
    std::map<qsizetype, qsizetype> widths;
    for (const QStringList& row : rows)
        for (qsizetype column = 0; column < row.size(); ++column)
            widths[column] = std::max(widths[column], row[column].simplified().size());
    QStringList lines;
    for (const QStringList& row : rows) {
        QString line;
        for (qsizetype column = 0; column < row.size(); ++column)
            line += row[column].simplified().leftJustified(widths[column] + 2);
        lines << indent + line.trimmed();
    }
    return lines;
}

void warn(const QString& line) {
    writeLine(stderr, withoutControlCharacters(line));
}

QString explain(const Error& error) {
    if (dynamic_cast<const SandboxUnavailable*>(&error) == nullptr)
        return error.message();
    return error.message() + '\n' +
           Tr::tr("If you trust the code, --no-sandbox runs it with all your own rights instead.");
}

} // namespace duel
