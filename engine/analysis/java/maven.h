#pragma once

#include "engine/analysis/scratch_copy.h"

namespace duel {

struct MavenAnswer {
    QStringList classPath{}; ///< Of the tests.
    QString encoding{};
    QString failure{}; ///< Why Maven could not tell, if so.
};

/// Asks Maven, offline: on the user's repository, and then on Debian's. It leaves the copy as it was.
MavenAnswer askMaven(ScratchCopy& copy, const std::stop_token& stop);

} // namespace duel
