#include "engine/base/paths.h"

#include <QCoreApplication>
#include <QDir>
#include <QStandardPaths>

namespace duel {

QString shareFolder() {
    return QDir::cleanPath(QCoreApplication::applicationDirPath() + "/../share/mutant-duel");
}

QString libraryFolder() {
    return QDir::cleanPath(QCoreApplication::applicationDirPath() + "/../lib/mutant-duel");
}

QString dataFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/mutant-duel";
}

} // namespace duel
