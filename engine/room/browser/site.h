#pragma once

#include <QByteArray>
#include <QList>
#include <QString>

namespace duel {

struct SiteFile {
    QByteArray type{};
    QByteArray contents{};
    QList<std::pair<QByteArray, QByteArray>> headers{};
};

/// A file of the board for browsers, by the last part of its path, so that a proxy may put any path before it. Every
/// other name gives the page, which so tells nobody whether a code is right. The other arguments are the request's
/// headers.
SiteFile siteFile(const QString& name, const QString& acceptedLanguages, const QString& acceptedEncodings);

} // namespace duel
