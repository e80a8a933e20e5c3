#include "engine/room/browser/site.h"

#include "engine/base/files.h"
#include "engine/base/html.h"
#include "engine/base/language.h"
#include "engine/base/tr.h"
#include "engine/room/browser/labels.h"
#include "engine/room/limits.h"
#include "engine/room/protocol.h"

namespace duel {
namespace {

/// Browsers name the most wanted first.
QString languageAmong(const QString& accepted) {
    for (const QString& each : accepted.split(','))
        if (QString code = each.section(';', 0, 0).section('-', 0, 0).trimmed().toLower(); languages().contains(code))
            return code;
    return languages().front();
}

/// The nonce is for the styles that the editor adds to the page, and those of the debrief and the feedback.
SiteFile boardPage(const QString& language) {
    constexpr int nonceLength = 28;
    const LanguageScope scope(language);
    const QString nonce = randomCode(nonceLength);
    const QJsonObject settings{{"version", roomProtocolVersion},
                               {"nonce", nonce},
                               {"longestChatLine", maxChatLength},
                               {"labels", browserLabels()}};
    const Html page("board.html",
                    {{"language", language},
                     {"icon", QString("data:image/svg+xml;base64," + contentsOfFile(":/mutant-duel.svg").toBase64())},
                     {"settings", QString(QJsonDocument(settings).toJson(QJsonDocument::Compact))},
                     {"noScript", Tr::tr("The board needs JavaScript. Allow it for this page.")}});
    return {"text/html; charset=utf-8",
            page.toUtf8(),
            {{"Content-Security-Policy",
              "default-src 'none'; script-src 'self'; style-src 'self' 'nonce-" + nonce.toLatin1() +
                  "'; img-src data:; connect-src 'self'; frame-src blob:; base-uri 'none'; form-action 'none'; "
                  "frame-ancestors 'self'"}}};
}

SiteFile builtFile(const QString& name, const QByteArray& type, bool compresses) {
    if (!compresses)
        return {type, contentsOfFile(":/web/" + name)};
    constexpr int lengthBytes = 4; // Qt puts them before the zlib stream.
    thread_local std::map<QString, QByteArray> compressed;
    if (!compressed.contains(name))
        compressed[name] = qCompress(contentsOfFile(":/web/" + name), 9).mid(lengthBytes);
    return {type, compressed[name], {{"Content-Encoding", "deflate"}}};
}

} // namespace

SiteFile siteFile(const QString& name, const QString& acceptedLanguages, const QString& acceptedEncodings) {
    static const std::map<QString, QByteArray> types{{"board.js", "text/javascript; charset=utf-8"},
                                                     {"board.css", "text/css; charset=utf-8"}};
    SiteFile file = types.contains(name) ? builtFile(name, types.at(name), acceptedEncodings.contains("deflate"))
                                         : boardPage(languageAmong(acceptedLanguages));
    // The link holds the room's code, so no page that a task links to may learn it.
    file.headers.append({{"Referrer-Policy", "no-referrer"},
                         {"X-Content-Type-Options", "nosniff"},
                         {"Cache-Control", "no-store"},
                         {"Connection", "close"}});
    return file;
}

} // namespace duel
