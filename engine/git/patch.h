#pragma once

#include "engine/git/diff.h"

namespace duel {

inline QString unifiedHunks(const QByteArray& before, const QByteArray& after) {
    return diffText(hunkRows(before, after));
}

} // namespace duel
