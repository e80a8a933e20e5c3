#pragma once

#include <QStringList>

#include <vector>

namespace duel {

/// The statements that lead from each format version to the next; their count is today's version. Add to the end, and
/// never change a migration that has been released.
const std::vector<QStringList>& migrations();

} // namespace duel
