#include "ui/shell/system_scheme.h"

#include <QDBusPendingCallWatcher>
#include <QDBusPendingReply>
#include <QGuiApplication>
#include <QStyleHints>

namespace duel {
namespace {

constexpr auto portalService = "org.freedesktop.portal.Desktop";
constexpr auto portalPath = "/org/freedesktop/portal/desktop";
constexpr auto portalInterface = "org.freedesktop.portal.Settings";
constexpr auto appearanceGroup = "org.freedesktop.appearance";
constexpr auto schemeKey = "color-scheme";

enum class PortalScheme { NoPreference, Dark, Light };

} // namespace

SystemScheme::SystemScheme(QDBusConnection bus) {
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    const auto takeHint = [this] {
        if (const Qt::ColorScheme hint = QGuiApplication::styleHints()->colorScheme(); hint != Qt::ColorScheme::Unknown)
            emit changed(hint == Qt::ColorScheme::Dark ? Scheme::Dark : Scheme::Light);
    };
    connect(QGuiApplication::styleHints(), &QStyleHints::colorSchemeChanged, this, takeHint);
    QMetaObject::invokeMethod(this, takeHint, Qt::QueuedConnection);
#endif
    qRegisterMetaType<QDBusVariant>(); // The slot is looked up by the names of its types.
    bus.connect({}, portalPath, portalInterface, "SettingChanged", this,
                SLOT(takeSetting(QString, QString, QDBusVariant)));
    QDBusMessage read = QDBusMessage::createMethodCall(portalService, portalPath, portalInterface, "Read");
    read << QString(appearanceGroup) << QString(schemeKey);
    const auto answered = [this](const QDBusPendingCallWatcher* call) {
        // The portal wraps this answer twice. With no preference, the palette decides.
        const auto value = QDBusPendingReply<QDBusVariant>(*call).value().variant().value<QDBusVariant>();
        if (PortalScheme{value.variant().toInt()} != PortalScheme::NoPreference)
            takeSetting(appearanceGroup, schemeKey, value);
    };
    connect(new QDBusPendingCallWatcher(bus.asyncCall(read), this), &QDBusPendingCallWatcher::finished, this, answered);
}

void SystemScheme::takeSetting(const QString& group, const QString& key, const QDBusVariant& value) {
    // GNOME goes from dark back to no preference, by which it means light.
    if (group == appearanceGroup && key == schemeKey)
        emit changed(PortalScheme{value.variant().toInt()} == PortalScheme::Dark ? Scheme::Dark : Scheme::Light);
}

} // namespace duel
