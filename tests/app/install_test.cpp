#include "tests/support/suite.h"
#include "tests/support/test_folder.h"

#include <QCoreApplication>
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

namespace duel::test {

/// `cmake --install`, into a prefix that is then moved.
class InstallTest : public QObject {
    Q_OBJECT

    QString installed(const QString& arguments, const QString& environment = {}) const {
        return room_.shell(environment + " XDG_DATA_HOME=\"$PWD/data\" 'moved trée/bin/mutant-duel' " + arguments);
    }

    const QString build_ = QDir::cleanPath(QCoreApplication::applicationDirPath() + "/..");
    TestFolder room_;

private slots:
    void initTestCase() { room_.shell("cmake --install '" + build_ + "' --prefix first; mv first 'moved trée'"); }

    void theTreeFindsItsWorkerAndExercises() {
        const QJsonObject report = QJsonDocument::fromJson(installed("doctor --json").toUtf8()).object();
        QMap<QString, QString> messages;
        for (const auto& check : report["checks"].toArray())
            messages[check.toObject().value("name").toString()] = check.toObject().value("message").toString();
        QVERIFY(report["ok"].toBool());
        DUEL_VERIFY_HOLDS(messages.value("jars"), "/moved trée/share/mutant-duel/jars");
        DUEL_VERIFY_HOLDS(messages.value("exercises"), "/moved trée/share/mutant-duel/exercises");
    }

    void theTreeFindsItsTranslations() {
        DUEL_VERIFY_HOLDS(installed("--help"), "Show this help");
        DUEL_VERIFY_HOLDS(installed("--help", "LANGUAGE=de LC_ALL=de_DE.UTF-8"), "Hilfe");
    }

    void nothingLeadsBackToTheBuild() {
        const QString targets = room_.shell("ldd 'moved trée/bin/mutant-duel'; find . -type l -printf '%l\\n'");
        DUEL_VERIFY_HOLDS(targets, "SyntaxHighlighting");
        QVERIFY2(!targets.contains(build_ + '/') && !targets.contains("not found"), qPrintable(targets));
    }

    void theDesktopsFilesAreValid() {
        const auto inShare = [&](const QString& script) { return room_.shell("cd 'moved trée/share'; " + script); };
        QCOMPARE(inShare("desktop-file-validate applications/mutant-duel.desktop"), "");
        QCOMPARE(inShare("man --warnings -l man/man1/mutant-duel.1 2>&1 >/dev/null"), "");
        DUEL_VERIFY_HOLDS(inShare("appstreamcli validate --no-net metainfo/*"), "successful");
        QCOMPARE(inShare("ls icons/hicolor/*/apps/$(sed -n 's/^Icon=//p' applications/*).* | wc -l"), "3");
    }
};

DUEL_TEST(InstallTest)

} // namespace duel::test

#include "install_test.moc"
