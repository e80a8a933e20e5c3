#pragma once

#include <QString>

namespace duel {

/// The hunks of a unified diff between two texts, from the first `@@` on, with three lines of context.
QString unifiedHunks(const QByteArray& before, const QByteArray& after);

} // namespace duel
