#include "tests/support/suite.h"

#include "engine/base/language.h"

#include <QFileInfo>
#include <QTemporaryDir>
#include <QTest>

#include <map>

namespace duel::test {
namespace {

/// Makes the tests, and the programs that they start, use English on any system. Qt reads these variables at start-up.
[[maybe_unused]] const bool hasPlainLocale = qputenv("LC_ALL", "C.UTF-8") && qunsetenv("LANGUAGE");
/// The system's Ant may be too old to start on the JDK that JAVA_HOME names.
[[maybe_unused]] const bool antHasSystemJava = qputenv("JAVACMD", "/usr/bin/java");

auto& suites() {
    static std::map<QString, std::function<std::unique_ptr<QObject>()>> all;
    return all;
}

} // namespace

bool registerSuite(const char* file, std::function<std::unique_ptr<QObject>()> make) {
    return suites().emplace(QFileInfo(file).baseName(), std::move(make)).second;
}

int runSuites() {
    installLanguage();
    // Analyses leave files there.
    const QTemporaryDir data;
    qputenv("XDG_DATA_HOME", data.path().toUtf8());
    if (!qEnvironmentVariableIsSet("RC_PARAMS"))
        qputenv("RC_PARAMS", "seed=1");

    QStringList arguments = QCoreApplication::arguments();
    const QString wanted = arguments.size() > 1 ? arguments.takeAt(1) : QString();
    if (!wanted.isEmpty() && !suites().contains(wanted)) {
        qCritical() << "There is no suite" << wanted;
        return 2;
    }
    bool failed = false;
    for (const auto& [name, make] : suites())
        if (wanted.isEmpty() || name == wanted)
            failed |= QTest::qExec(make().get(), arguments) != 0;
    return failed ? 1 : 0;
}

} // namespace duel::test
