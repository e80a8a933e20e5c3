#include "engine/room/client/seat_file.h"

#include "engine/base/files.h"
#include "engine/base/tr.h"
#include "engine/room/protocol.h"

#include <QCryptographicHash>
#include <QDir>

namespace duel {
namespace {

QString fileNameFor(const QString& text) {
    constexpr int length = 24;
    return QCryptographicHash::hash(text.toUtf8(), QCryptographicHash::Sha256).toHex().left(length);
}

QUrl checkedLink(const QString& link) {
    const QUrl url =
        QUrl(link.contains("://") ? link.trimmed() : "http://" + link.trimmed()).adjusted(QUrl::StripTrailingSlash);
    if (!url.isValid() || url.host().isEmpty() || url.fileName().isEmpty() ||
        (url.scheme() != "http" && url.scheme() != "https"))
        throw InputError(
            Tr::tr("\"%1\" is not the link of a room. One looks like http://192.168.1.20:7412/k7m2xq.").arg(link));
    return url;
}

} // namespace

QUrl Invitation::socketUrl() const {
    QUrl url = checkedLink(link).adjusted(QUrl::RemoveFilename | QUrl::RemoveQuery | QUrl::RemoveFragment |
                                          QUrl::RemoveUserInfo);
    url.setScheme(url.scheme() == "https" ? "wss" : "ws");
    return url;
}

QString Invitation::code() const {
    return (personalCode.trimmed().isEmpty() ? checkedLink(link).fileName() : personalCode.trimmed()).toLower();
}

SeatFile::SeatFile(const QString& dataFolder, const Invitation& invitation)
    : folder_(dataFolder + "/seats/" +
              fileNameFor(QStringList{invitation.socketUrl().toString(), invitation.code(),
                                      invitation.name.simplified().toCaseFolded()}
                              .join('\n'))) {
    constexpr int tokenLength = 32;
    const QString file = folder_ + "/token";
    if (!QFile::exists(file)) {
        QDir().mkpath(dataFolder + "/seats");
        QDir().mkdir(folder_, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        replaceFile(file, randomCode(tokenLength).toUtf8());
    }
    token_ = QString::fromUtf8(contentsOfFile(file));
}

QString SeatFile::fileOf(const QString& board) const {
    return folder_ + '/' + fileNameFor(board) + ".json";
}

Drafts SeatFile::drafts(const QString& board) const {
    if (!QFile::exists(fileOf(board)))
        return {};
    return fromJson<Drafts>(QJsonDocument::fromJson(contentsOfFile(fileOf(board))).object());
}

void SeatFile::saveDraft(const QString& board, const QString& editor, const QString& text) {
    const std::scoped_lock lock(saving_);
    Drafts all = drafts(board);
    all[editor] = text;
    std::erase_if(all, [](const auto& draft) { return draft.second.isEmpty(); });
    replaceFile(fileOf(board), QJsonDocument(toJson(all).toObject()).toJson());
}

} // namespace duel
