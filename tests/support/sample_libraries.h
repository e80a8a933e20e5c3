#pragma once

#include "engine/base/paths.h"

#include <QDir>

namespace duel::test {

/// The jars that the build has copied for sample projects. The worker's pom.xml names the sets, such as `testng`.
inline QStringList sampleLibraries(const QString& set) {
    QStringList jars;
    for (const QFileInfo& jar : QDir(shareFolder() + "/../../sample-libraries/" + set).entryInfoList({"*.jar"}))
        jars << jar.canonicalFilePath();
    return jars;
}

} // namespace duel::test
