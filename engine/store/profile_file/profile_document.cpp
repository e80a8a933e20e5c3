#include "engine/store/profile_file/profile_document.h"

#include "engine/base/error.h"
#include "engine/base/files.h"
#include "engine/base/tr.h"
#include "engine/store/profile_file/profile_file.h"

#include <QFileInfo>
#include <QJsonDocument>

namespace duel {

QJsonObject readProfileDocument(const QString& file) {
    const QFileInfo info(file);
    if (!info.isFile())
        throw InputError(Tr::tr("%1 is not a file.").arg(file));
    if (info.size() > maxProfileBytes)
        throw InputError(Tr::tr("%1 is too large for a profile, which may have %2 MB.")
                             .arg(file, QString::number(maxProfileBytes / 1'000'000)));
    QJsonParseError error;
    const QJsonObject top = QJsonDocument::fromJson(contentsOfFile(file), &error).object();
    if (error.error != QJsonParseError::NoError)
        throw InputError(
            Tr::tr("%1 is not an exported profile, or is damaged: it is not JSON in UTF-8 (%2, at byte %3).")
                .arg(file, error.errorString(), QString::number(error.offset)));
    if (top["kind"] != QJsonValue(profileFileKind) || top["format"].toDouble() < 1 || top["uid"].toString().isEmpty())
        throw InputError(Tr::tr("%1 is not an exported profile of Mutant Duel: its \"kind\", \"format\" or \"uid\" is "
                                "missing or wrong.")
                             .arg(file));
    if (top["format"].toDouble() > profileFileFormat)
        throw InputError(Tr::tr("%1 is from a newer version of Mutant Duel. Update the program.").arg(file));
    return top;
}

QJsonObject sealedGame(const QJsonObject& game) {
    return {{"sealed", QString::fromLatin1(QJsonDocument(game).toJson(QJsonDocument::Compact).toBase64())}};
}

QJsonObject unsealedGame(const QJsonValue& game) {
    if (!game["sealed"].isString())
        return game.toObject();
    return QJsonDocument::fromJson(QByteArray::fromBase64(game["sealed"].toString().toLatin1())).object();
}

} // namespace duel
