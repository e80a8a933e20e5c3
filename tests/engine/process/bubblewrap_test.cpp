#include "engine/base/files.h"
#include "engine/process/bubblewrap.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>
#include <QTest>

namespace duel::test {

class BubblewrapTest : public QObject {
    Q_OBJECT

private slots:
    void theCureFitsTheKernelsSettings_data() {
        QTest::addColumn<QString>("cure");
        QTest::newRow("kernel/apparmor_restrict_unprivileged_userns=1") << "\nsudo apparmor_parser -r";
        QTest::newRow("kernel/apparmor_restrict_unprivileged_userns=0") << "container";
        QTest::newRow("kernel/unprivileged_userns_clone=0") << "\necho kernel.unprivileged_userns_clone=1";
        QTest::newRow("kernel/unprivileged_userns_clone=1") << "container";
        QTest::newRow("user/max_user_namespaces=0") << "\necho user.max_user_namespaces=10000";
    }

    void theCureFitsTheKernelsSettings() {
        QFETCH(QString, cure);
        const QTemporaryDir settings;
        const QByteArrayList setting = QByteArray(QTest::currentDataTag()).split('=');
        replaceFile(settings.filePath(setting[0]), setting[1] + '\n');
        const QString message = whyNoSandbox("bwrap: no %1", settings.path());
        QVERIFY2(message.contains("(bwrap: no %1)") && message.contains(cure), qPrintable(message));
    }
};

DUEL_TEST(BubblewrapTest)

} // namespace duel::test

#include "bubblewrap_test.moc"
