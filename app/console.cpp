#include "app/console.h"

#include "engine/base/tr.h"
#include "engine/java/worker.h"

#include <QJsonDocument>

#include <cerrno>
#include <cstdio>
#include <map>

namespace duel {
namespace {

bool writeLine(std::FILE* stream, const QString& line) {
    const QByteArray bytes = line.toUtf8() + '\n';
    return std::fwrite(bytes.constData(), bytes.size(), 1, stream) == 1 && std::fflush(stream) == 0;
}

} // namespace

void print(const QString& line) {
    if (!writeLine(stdout, line)) {
        const QString cause = qt_error_string(errno);
        throw EngineError(Tr::tr("The output could not be written: %1").arg(cause));
    }
}

void printJson(const QJsonObject& object) {
    print(QString::fromUtf8(QJsonDocument(object).toJson(QJsonDocument::Compact)));
}

void printTable(const std::vector<QStringList>& rows) {
    std::map<qsizetype, qsizetype> widths;
    for (const QStringList& row : rows)
        for (qsizetype column = 0; column < row.size(); ++column)
            widths[column] = std::max(widths[column], row[column].size());
    for (const QStringList& row : rows) {
        QString line;
        for (qsizetype column = 0; column < row.size(); ++column)
            line += row[column].leftJustified(widths[column] + 2);
        print(line.trimmed());
    }
}

void warn(const QString& line) {
    writeLine(stderr, line);
}

QString explain(const Error& error) {
    if (dynamic_cast<const SandboxUnavailable*>(&error) == nullptr)
        return error.message();
    return error.message() + '\n' +
           Tr::tr("If you trust the code, --no-sandbox runs it with all your own rights instead.");
}

} // namespace duel
