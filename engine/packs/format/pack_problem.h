#pragma once

#include <QString>

#include <functional>
#include <vector>

namespace duel {

/// Something wrong at one place of a pack.
struct PackProblem {
    QString file{}; ///< Below the pack's folder.
    int line = 1;
    QString message{};  ///< Plain text, without the file and the line.
    QString exercise{}; ///< Its name; empty for a problem of the whole pack.

    bool operator==(const PackProblem&) const = default;
};

using PackProblems = std::vector<PackProblem>;

/// As "exercises/tides/exercise.toml:4: …".
QString describe(const PackProblem& problem);
/// One problem on each line.
QString describe(const PackProblems& problems);

/// The progress callback for work on a pack: `done` of `total` steps are finished, and the next is about `what`. It is
/// called on the working thread, and may be empty.
using OnPackProgress = std::function<void(int done, int total, const QString& what)>;

} // namespace duel
