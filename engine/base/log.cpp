#include "engine/base/log.h"

namespace duel {

Q_LOGGING_CATEGORY(logAnalysis, "duel.analysis", QtWarningMsg)
Q_LOGGING_CATEGORY(logGame, "duel.game", QtWarningMsg)
Q_LOGGING_CATEGORY(logJvm, "duel.jvm", QtWarningMsg)
Q_LOGGING_CATEGORY(logProcess, "duel.process", QtWarningMsg)
Q_LOGGING_CATEGORY(logStore, "duel.store", QtWarningMsg)

} // namespace duel
