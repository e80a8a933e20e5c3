#pragma once

#include <QLoggingCategory>

namespace duel {

// Debug lines are off until QT_LOGGING_RULES turns them on, as with `duel.jvm.debug=true`. They hold no player's code.
Q_DECLARE_LOGGING_CATEGORY(logAnalysis) ///< `duel.analysis`: stages, shared state, and each run of tests.
Q_DECLARE_LOGGING_CATEGORY(logGame)     ///< `duel.game`: requests, and what came of them.
Q_DECLARE_LOGGING_CATEGORY(logJvm)      ///< `duel.jvm`: workers that start and die, and their requests.
Q_DECLARE_LOGGING_CATEGORY(logProcess)  ///< `duel.process`: programs that are started, and how they end.
Q_DECLARE_LOGGING_CATEGORY(logStore)    ///< `duel.store`: opening and migrating the database.

} // namespace duel
