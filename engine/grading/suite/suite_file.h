#pragma once

#include "engine/game/setup.h"

#include <set>

namespace duel {

/// A part of a student's work that does not count. All its texts are plain.
struct LeftOut {
    QString place{};     ///< A file's path, or an attempt's number in words.
    int line = 0;        ///< 0 for the whole of it.
    QString code{};      ///< That line, as the student wrote it.
    QString name{};      ///< Of a test, a helper or a field. It may be empty.
    QString reason{};    ///< It may have several lines.
    bool isFault = true; ///< False for a test that is disabled or skipped.
    DUEL_JSON(place, line, code, name, reason, isFault)
};

/// A type or a package whose members a file imported, in a way that cannot be written in the class's package.
struct LostImport {
    QString owner{};
    std::set<QString> names{};
};

/// One of a student's files on its way through the compiler. No change to the text moves a line.
struct SuiteFile {
    const SourceFile* sent = nullptr;
    QString text{};
    std::vector<LostImport> lostImports{};

    LeftOut leftOutAt(int line, const QString& name, const QString& reason) const {
        constexpr int longestCode = 300;
        return {sent->path, line,
                line == 0 ? QString() : sent->text.section('\n', line - 1, line - 1).trimmed().left(longestCode), name,
                reason};
    }
};

} // namespace duel
