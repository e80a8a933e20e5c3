#pragma once

#include "tests/support/test_folder.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QNetworkAccessManager>
#include <QProcess>
#include <QSize>

namespace duel::test {

/// WebDriver's names for keys. In `Browser::type`, Ctrl, Shift and Alt stay down to the end of the text.
namespace key {
inline const QString tab = "\uE004", enter = "\uE007", shift = "\uE008", ctrl = "\uE009", alt = "\uE00A",
                     escape = "\uE00C", end = "\uE010", down = "\uE015", f8 = "\uE038";
}

/// Uses a real headless Chromium as a person would, or Firefox where DUEL_BROWSER says so, with a profile of its own.
/// Controls are found by CSS selectors. Whatever it waits for in vain throws, with all that the page shows.
class Browser {
public:
    explicit Browser(const QString& language = "en");
    ~Browser();
    Q_DISABLE_COPY_MOVE(Browser)

    /// Chromium reaches loopback under a name, so that the page has no more rights than plain HTTP gives it on a
    /// network.
    void open(QString link);
    void join(const QString& link, const QString& name);
    void reload() { command("/refresh"); }
    /// Goes to a new tab, and gives the name of the one that it left.
    QString openTab();
    void switchTo(const QString& tab) { command("/window", {{"handle", tab}}); }
    void resize(QSize size);

    /// Waits until the control is visible and enabled.
    void click(const QString& selector);
    void clickButton(const QString& name) { click("button[name=" + name + ']'); }
    /// Presses keys wherever the focus is.
    void type(const QString& keys);
    /// Presses Tab until the control has the focus.
    void tabTo(const QString& selector);
    /// Pastes over all of an editor's text.
    void write(const QString& draft, const QString& text);
    QString draft(const QString& name);

    bool has(const QString& selector);
    void waitFor(const QString& selector);
    /// All that the page and its frames show.
    QString text();
    void waitToRead(const QString& wanted);
    void waitUntil(const std::function<bool()>& condition, const QString& what);
    QJsonValue run(const QString& script, const QJsonArray& arguments = {});

    /// Checks in both schemes that the page fits and passes axe-core, and that the browser has logged no error. Where
    /// DUEL_SCREENSHOTS names a folder, it saves pictures there.
    void look(const QString& name);

private:
    QJsonValue command(const QString& path, const QJsonObject& body = {}, const QByteArray& verb = "POST");
    void devTools(const QString& method, const QJsonObject& parameters);
    QJsonValue find(const QString& selector);
    void lookInScheme(const QString& name);

    bool isFirefox_ = qEnvironmentVariable("DUEL_BROWSER") == "firefox";
    TestFolder folder_;
    QProcess driver_;
    QNetworkAccessManager network_;
    QString address_;
};

} // namespace duel::test
