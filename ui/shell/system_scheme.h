#pragma once

#include "ui/theme/theme.h"

#include <QDBusConnection>
#include <QDBusVariant>

namespace duel {

/// Reports whether the desktop is light or dark: from Qt where it can tell, which is from 6.5 on, and from the
/// desktop's settings portal. It emits nothing if neither source has an answer.
class SystemScheme : public QObject {
    Q_OBJECT

public:
    explicit SystemScheme(QDBusConnection bus);

signals:
    void changed(duel::Scheme scheme);

private slots:
    void takeSetting(const QString& group, const QString& key, const QDBusVariant& value);
};

} // namespace duel
