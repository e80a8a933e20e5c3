#include "tests/support/suite.h"
#include "ui/shell/system_scheme.h"

#include <QDBusMessage>
#include <QDBusServer>
#include <QTemporaryDir>
#include <QTest>

namespace duel::test {

/// A desktop's settings portal that prefers dark.
class DarkPortal : public QObject {
    Q_OBJECT
    Q_CLASSINFO("D-Bus Interface", "org.freedesktop.portal.Settings")

public slots:
    QDBusVariant Read(const QString& group, const QString& key) {
        const uint preference = group == "org.freedesktop.appearance" && key == "color-scheme" ? 1 : 0;
        return QDBusVariant(QVariant::fromValue(QDBusVariant(preference)));
    }

signals:
    // NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): moc defines it.
    void SettingChanged(const QString& group, const QString& key, const QDBusVariant& value);
};

class SystemSchemeTest : public QObject {
    Q_OBJECT

private slots:
    void thePortalIsAskedAndThenFollowed() {
        const QTemporaryDir folder;
        DarkPortal portal;
        QDBusServer desktop("unix:path=" + folder.filePath("bus"));
        bool isServed = false;
        connect(&desktop, &QDBusServer::newConnection, this, [&](QDBusConnection peer) {
            isServed =
                peer.registerObject("/org/freedesktop/portal/desktop", &portal, QDBusConnection::ExportAllContents);
        });
        const QDBusConnection bus = QDBusConnection::connectToPeer(desktop.address(), "desktop");
        QTRY_VERIFY(isServed);

        const SystemScheme system(bus);
        QList<Scheme> heard;
        connect(&system, &SystemScheme::changed, this, [&](Scheme scheme) { heard << scheme; });
        QTRY_COMPARE(heard, QList{Scheme::Dark});
        emit portal.SettingChanged("org.freedesktop.appearance", "contrast", QDBusVariant(1U));
        emit portal.SettingChanged("org.freedesktop.appearance", "color-scheme", QDBusVariant(0U));
        QTRY_COMPARE(heard, QList({Scheme::Dark, Scheme::Light}));
        QDBusConnection::disconnectFromPeer("desktop");
    }
};

DUEL_TEST(SystemSchemeTest)

} // namespace duel::test

#include "system_scheme_test.moc"
