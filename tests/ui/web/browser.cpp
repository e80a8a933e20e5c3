#include "tests/ui/web/browser.h"

#include "engine/base/error.h"
#include "engine/base/files.h"

#include <QEventLoop>
#include <QJsonDocument>
#include <QNetworkProxy>
#include <QNetworkReply>
#include <QRegularExpression>
#include <QTcpServer>
#include <QTest>

#include <unistd.h>

namespace duel::test {
namespace {

constexpr int browsersPatience = 30'000;

/// Left to choose, chromedriver takes a port that is free for IPv6, and exits if that is in use for IPv4.
quint16 freePort() {
    QTcpServer probe;
    probe.setProxy(QNetworkProxy::NoProxy);
    probe.listen(QHostAddress::LocalHost);
    return probe.serverPort();
}

QJsonObject chromiumOptions(const QString& language) {
    QJsonArray arguments{"--headless",
                         "--disable-gpu",
                         "--disable-quic",
                         "--disable-component-update",
                         "--disable-dev-shm-usage",
                         "--no-proxy-server",
                         "--host-resolver-rules=MAP room.test 127.0.0.1, MAP * ~NOTFOUND",
                         "--accept-lang=" + language};
    if (geteuid() == 0)
        arguments << "--no-sandbox";
    return {{"goog:chromeOptions", QJsonObject{{"args", arguments}}},
            {"goog:loggingPrefs", QJsonObject{{"browser", "SEVERE"}}}};
}

QJsonObject firefoxOptions(const QString& language) {
    const QJsonObject preferences{
        {"intl.accept_languages", language}, {"network.dns.disabled", true}, {"network.proxy.type", 0}};
    return {{"moz:firefoxOptions", QJsonObject{{"args", QJsonArray{"-headless"}}, {"prefs", preferences}}}};
}

} // namespace

Browser::Browser(const QString& language) {
    static const QRegularExpression listening(R"((?:successfully on port |Listening on 127\.0\.0\.1:)(\d+)\D)");
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("HOME", folder_.path());
    driver_.setProcessEnvironment(environment);
    driver_.setStandardErrorFile(QProcess::nullDevice());
    driver_.start(isFirefox_ ? "geckodriver" : "chromedriver", {QString("--port=%1").arg(freePort())});
    QString said;
    while (!said.contains(listening)) {
        if (!driver_.waitForReadyRead(browsersPatience))
            throw EngineError(driver_.program() + " did not start: " + driver_.errorString() + '\n' + said);
        said += driver_.readAll();
    }
    network_.setProxy(QNetworkProxy::NoProxy);
    address_ = "http://127.0.0.1:" + listening.match(said).captured(1) + "/session";
    const QJsonObject wanted{{"alwaysMatch", isFirefox_ ? firefoxOptions(language) : chromiumOptions(language)}};
    address_ += '/' + command({}, {{"capabilities", wanted}})["sessionId"].toString();
    resize({1280, 720});
}

Browser::~Browser() {
    try {
        command({}, {}, "DELETE");
    } catch (const Error& error) {
        qWarning() << error.message();
    }
    driver_.terminate();
    driver_.waitForFinished();
}

QJsonValue Browser::command(const QString& path, const QJsonObject& body, const QByteArray& verb) {
    QNetworkRequest request(address_ + path);
    request.setHeader(QNetworkRequest::ContentTypeHeader, "application/json");
    request.setTransferTimeout(2 * browsersPatience);
    const std::unique_ptr<QNetworkReply> reply(
        network_.sendCustomRequest(request, verb, verb == "POST" ? QJsonDocument(body).toJson() : QByteArray()));
    QEventLoop waiting;
    QObject::connect(reply.get(), &QNetworkReply::finished, &waiting, &QEventLoop::quit);
    waiting.exec();
    const QJsonValue value = QJsonDocument::fromJson(reply->readAll())["value"];
    if (reply->error() != QNetworkReply::NoError)
        throw EngineError(path + ": " + value["message"].toString(reply->errorString()));
    return value;
}

void Browser::devTools(const QString& method, const QJsonObject& parameters) {
    command("/goog/cdp/execute", {{"cmd", method}, {"params", parameters}});
}

QJsonValue Browser::run(const QString& script, const QJsonArray& arguments) {
    return command("/execute/sync", {{"script", script}, {"args", arguments}});
}

void Browser::open(QString link) {
    command("/url", {{"url", isFirefox_ ? link : link.replace("//127.0.0.1:", "//room.test:")}});
}

void Browser::join(const QString& link, const QString& name) {
    open(link);
    waitFor("input[name=name]:focus");
    type(name + key::enter);
    waitUntil([&] { return run("return document.title").toString().contains("·"); }, "a seat");
}

QString Browser::openTab() {
    QString left = command("/window", {}, "GET").toString();
    switchTo(command("/window/new", {{"type", "tab"}})["handle"].toString());
    return left;
}

void Browser::resize(QSize size) {
    const QJsonValue frame = run("return [outerWidth - innerWidth, outerHeight - innerHeight]");
    command("/window/rect", {{"width", size.width() + frame[0].toInt()}, {"height", size.height() + frame[1].toInt()}});
}

void Browser::waitUntil(const std::function<bool()>& condition, const QString& what) {
    for (const QDeadlineTimer patience(browsersPatience); !condition(); QTest::qWait(30))
        if (patience.hasExpired())
            throw EngineError("Waited in vain for " + what + ". The page shows:\n" + text().simplified());
}

QJsonValue Browser::find(const QString& selector) {
    return run("return [...document.querySelectorAll(arguments[0])].find(each => each.checkVisibility() && "
               "!each.disabled) ?? null",
               {selector});
}

bool Browser::has(const QString& selector) {
    return find(selector).isObject();
}

void Browser::waitFor(const QString& selector) {
    waitUntil([&] { return has(selector); }, selector);
}

void Browser::click(const QString& selector) {
    QJsonObject element;
    waitUntil([&] { return !(element = find(selector).toObject()).isEmpty(); }, selector);
    command("/element/" + element.begin()->toString() + "/click");
}

void Browser::type(const QString& keys) {
    QJsonArray strokes;
    QJsonArray releases;
    for (const QString each : keys) {
        strokes << QJsonObject{{"type", "keyDown"}, {"value", each}};
        const bool staysDown = each == key::ctrl || each == key::shift || each == key::alt;
        (staysDown ? releases : strokes) << QJsonObject{{"type", "keyUp"}, {"value", each}};
    }
    for (const QJsonValue release : std::as_const(releases))
        strokes << release;
    command("/actions", {{"actions", QJsonArray{QJsonObject{{"type", "key"}, {"id", "keys"}, {"actions", strokes}}}}});
}

void Browser::tabTo(const QString& selector) {
    constexpr int mostStops = 40;
    waitFor(selector);
    // Firefox does not come round to the top of the page again.
    const bool isAbove =
        run("return Boolean(document.activeElement.compareDocumentPosition(arguments[0]) & 2)", {find(selector)})
            .toBool();
    for (int stops = 0; !has(selector + ":focus"); ++stops) {
        if (stops == mostStops)
            throw EngineError("Tab never reaches " + selector);
        if (has(".editor .cm-content:focus"))
            type(key::escape);
        type(isAbove ? key::shift + key::tab : key::tab);
    }
}

void Browser::write(const QString& draft, const QString& text) {
    const QString editor = "[data-draft='" + draft + "'] .cm-content";
    waitFor(editor);
    run("arguments[0].focus()", {find(editor)});
    type(key::ctrl + "a");
    run("const paste = new Event('paste', {bubbles: true, cancelable: true});"
        "paste.clipboardData = {getData: () => arguments[0]};"
        "document.activeElement.dispatchEvent(paste)",
        {text});
}

QString Browser::draft(const QString& name) {
    waitFor("[data-draft='" + name + "']");
    return run("return [...document.querySelectorAll(arguments[0])].map(line => line.textContent).join('\\n')",
               {"[data-draft='" + name + "'] .cm-line"})
        .toString();
}

QString Browser::text() {
    return run("return [document, ...[...document.querySelectorAll('iframe')].filter(each => each.checkVisibility())"
               ".map(each => each.contentDocument)].map(each => each?.body?.innerText).join('\\n')")
        .toString();
}

void Browser::waitToRead(const QString& wanted) {
    waitUntil([&] { return text().simplified().contains(wanted); }, '"' + wanted + '"');
}

void Browser::look(const QString& name) {
    if (!run("return 'axe' in window").toBool())
        run(QString::fromUtf8(contentsOfFile(DUEL_SOURCE_DIR "/ui/web/node_modules/axe-core/axe.min.js")));
    if (isFirefox_)
        return lookInScheme(name + "-firefox");
    for (const QString scheme : {"dark", "light"}) {
        devTools("Emulation.setEmulatedMedia",
                 {{"features", QJsonArray{QJsonObject{{"name", "prefers-color-scheme"}, {"value", scheme}}}}});
        lookInScheme(scheme == "dark" ? name + "-dark" : name);
    }
    for (const QJsonValue entry : command("/se/log", {{"type", "browser"}}).toArray())
        if (const QString message = entry["message"].toString(); !message.contains("WebSocket connection to"))
            throw EngineError(name + ": the browser has logged " + message);
}

void Browser::lookInScheme(const QString& name) {
    if (const QString folder = qEnvironmentVariable("DUEL_SCREENSHOTS"); !folder.isEmpty())
        replaceFile(folder + '/' + name + ".png",
                    QByteArray::fromBase64(command("/screenshot", {}, "GET").toString().toLatin1()));
    // A frame runs no script, so axe-core cannot look into it. A test opens its page alone.
    const QJsonValue flaws = run(R"(
        const outside = each => {
          const [own, room] = [each, each.closest('.card, .bar, footer') ?? document.body].map(e => e.getBoundingClientRect());
          return own.right > room.right + 1 || own.bottom > room.bottom + 1 || own.right > innerWidth || own.bottom > innerHeight;
        };
        const cut = [...document.querySelectorAll('button:not(.scrolled *, .cm-tooltip *), .card')].filter(outside);
        return axe.run({iframes: false, preload: false, resultTypes: ['violations']}).then(({violations}) => [
          ...violations.map(({id, nodes}) => `${id} at ${nodes[0].target}: ${nodes[0].failureSummary}`),
          ...cut.map(each => `does not fit: ${each.innerText.slice(0, 40)}`)].join('\n')))");
    if (!flaws.toString().isEmpty())
        throw EngineError(name + ": " + flaws.toString());
}

} // namespace duel::test
