#pragma once

#include <QString>

namespace duel {

/// What a dropped, chosen or named path is.
struct OpenedPath {
    enum class Kind { JavaClass, PackZip, PackFolder, Project };

    Kind kind = Kind::JavaClass;
    QString path{}; ///< Absolute. For a pack's manifest, that of its folder.
};

/// Reads the disk, so it blocks. Throws `InputError` for what the window cannot open.
OpenedPath examinePath(const QString& path);

} // namespace duel
