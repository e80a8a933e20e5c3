#include "engine/model/chat.h"

#include "engine/base/tr.h"

#include <QEventLoop>
#include <QHostAddress>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QNetworkAccessManager>
#include <QNetworkReply>
#include <QTimer>

namespace duel {
namespace {

constexpr qint64 longestAnswer = 1 << 20;
constexpr int mostTokens = 80;

QNetworkRequest chatRequest(const LanguageModel& model) {
    QUrl url(model.address);
    const QString path = url.adjusted(QUrl::StripTrailingSlash).path();
    url.setPath((path.size() <= 1 ? QString("/v1") : path) + "/chat/completions");
    QNetworkRequest request(url);
    request.setHeader(QNetworkRequest::ContentTypeHeader, "application/json");
    // The class and the key go only where the user said.
    request.setAttribute(QNetworkRequest::RedirectPolicyAttribute, QNetworkRequest::ManualRedirectPolicy);
    if (!model.key.isEmpty())
        request.setRawHeader("Authorization", "Bearer " + model.key.trimmed().toUtf8());
    return request;
}

} // namespace

QString modelKeyFromEnvironment() {
    static const QString key = qEnvironmentVariable("MUTANT_DUEL_MODEL_KEY");
    static const bool removed = qunsetenv("MUTANT_DUEL_MODEL_KEY");
    return removed ? key : QString();
}

QString problemWith(const LanguageModel& model) {
    const QUrl url(model.address);
    if (!model.isOn())
        return {};
    if ((url.scheme() != "http" && url.scheme() != "https") || url.host().isEmpty())
        return Tr::tr("A model's address begins with http:// or https://, as in http://localhost:11434/v1.");
    if (!url.userInfo().isEmpty() || url.hasQuery())
        return Tr::tr("A model's address may hold no password or key. Give the key by itself.");
    if (!model.key.isEmpty() && url.scheme() == "http" && url.host() != "localhost" &&
        !QHostAddress(url.host()).isLoopback())
        return Tr::tr("A key is sent to another machine only over https.");
    return {};
}

QString askModel(const LanguageModel& model, const QString& instructions, const QString& question, quint32 seed,
                 QDeadlineTimer deadline, const std::stop_token& stop) {
    if (const QString problem = problemWith(model); !problem.isEmpty())
        throw ModelError(problem);
    const QJsonArray messages{QJsonObject{{"role", "system"}, {"content", instructions}},
                              QJsonObject{{"role", "user"}, {"content", question}}};
    const QJsonObject body{
        {"model", model.name}, {"messages", messages}, {"seed", qint64(seed / 2)}, {"max_tokens", mostTokens}};

    QEventLoop waiting;
    QNetworkAccessManager network;
    QNetworkReply* reply = network.post(chatRequest(model), QJsonDocument(body).toJson(QJsonDocument::Compact));
    QObject::connect(reply, &QNetworkReply::finished, &waiting, &QEventLoop::quit);
    QObject::connect(reply, &QNetworkReply::readyRead, &waiting, [&] {
        if (reply->bytesAvailable() > longestAnswer)
            waiting.quit();
    });
    QTimer::singleShot(std::chrono::milliseconds(deadline.remainingTime()), Qt::PreciseTimer, &waiting,
                       &QEventLoop::quit);
    const std::stop_callback onStop(
        stop, [&] { QMetaObject::invokeMethod(&waiting, &QEventLoop::quit, Qt::QueuedConnection); });
    waiting.exec();

    if (stop.stop_requested())
        throw Cancelled();
    // The server's own words are left out, since they may quote the key.
    const QString failed = Tr::tr("The language model at %1 cannot be used: %2");
    if (!reply->isFinished() && reply->bytesAvailable() <= longestAnswer)
        throw ModelError(failed.arg(model.address, Tr::tr("it did not answer in time.")));
    const QVariant status = reply->attribute(QNetworkRequest::HttpStatusCodeAttribute);
    if (status != 200)
        throw ModelError(
            failed.arg(model.address, status.isValid() ? "HTTP " + status.toString() : reply->errorString()));
    const QJsonValue text = QJsonDocument::fromJson(reply->read(longestAnswer))["choices"][0]["message"]["content"];
    if (!text.isString())
        throw ModelError(failed.arg(model.address, Tr::tr("its answer is not one of the chat protocol.")));
    return text.toString();
}

} // namespace duel
