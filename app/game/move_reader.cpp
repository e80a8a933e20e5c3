#include "app/game/move_reader.h"

#include "engine/base/tr.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace duel {
namespace {

constexpr qsizetype longestLineMebibytes = 16;
constexpr qsizetype longestLine = longestLineMebibytes * 1024 * 1024;

/// A longer line is cut to one byte more than the limit.
std::optional<QByteArray> nextLine(std::FILE* input) {
    QByteArray line;
    int byte = 0;
    while ((byte = getc_unlocked(input)) != EOF && byte != '\n')
        if (line.size() <= longestLine)
            line += static_cast<char>(byte);
    return byte == EOF && line.isEmpty() ? std::nullopt : std::optional(line);
}

Rejection badRequest(const QString& message) {
    return {Reason::BadRequest, message};
}

bool isJavaText(const QJsonValue& value) {
    return value.isString() && value.toString().isValidUtf16();
}

ReadMove requestFrom(const QJsonObject& json) {
    const std::optional<MoveKind> kind = fromName<MoveKind>(json["move"].toString());
    if (!kind || kind == MoveKind::TimeUp)
        return badRequest(Tr::tr("\"move\" must be one of: attack, defend, claim, accept, prove, hint, pass, end."));
    Request request{*kind};

    if (bringsJava(*kind)) {
        if (!isJavaText(json["source"]))
            return badRequest(Tr::tr("This move needs \"source\": the Java text, as a string of valid Unicode."));
        request.source = json["source"].toString();
    }
    if (const QJsonValue witness = json["witness"]; kind == MoveKind::Attack && !witness.isUndefined()) {
        if (!witness.isNull() && !isJavaText(witness))
            return badRequest(Tr::tr("\"witness\" must be the text of a test, as a string of valid Unicode."));
        request.witness = witness.toString();
    }
    if (namesMutant(*kind)) {
        const QJsonValue mutant = json["mutant"];
        if (!mutant.isDouble() || mutant.toInt() != mutant.toDouble())
            return badRequest(Tr::tr("This move needs \"mutant\": a mutant's number, without quotes."));
        request.mutant = MutantId{mutant.toInt()};
    }
    return request;
}

ReadLine parseLine(const QByteArray& line) {
    QJsonParseError error{};
    const QJsonDocument document = QJsonDocument::fromJson(line, &error);
    if (error.error != QJsonParseError::NoError)
        return badRequest(Tr::tr("The line is not JSON in UTF-8: %1 at byte %2. Send one whole move a line.")
                              .arg(error.errorString(), QString::number(error.offset)));
    if (!document.isObject())
        return badRequest(Tr::tr("A move is a JSON object, such as {\"move\":\"pass\"}."));
    return document.object();
}

} // namespace

ReadMove moveOn(const ReadLine& line) {
    const auto* json = std::get_if<QJsonObject>(&line);
    return json ? requestFrom(*json) : std::get<Rejection>(line);
}

std::optional<ReadLine> readLine(std::FILE* input) {
    while (std::optional<QByteArray> line = nextLine(input)) {
        if (line->size() > longestLine)
            return Rejection{Reason::TooLarge, Tr::tr("A line may have at most %1 MiB.").arg(longestLineMebibytes)};
        if (line->startsWith("\xef\xbb\xbf"))
            line->remove(0, 3);
        if (!line->trimmed().isEmpty())
            return parseLine(*line);
    }
    return std::nullopt;
}

} // namespace duel
