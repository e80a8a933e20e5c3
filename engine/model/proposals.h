#pragma once

#include "engine/model/chat.h"

namespace duel {

/// The class with one line as the model rewrites it. It may be unchanged, or anything else: the caller must compile
/// it, hold it to the rules, and find a test that kills it. Throws as `askModel` does.
QString proposedMutant(const LanguageModel& model, const QString& source, int line, quint32 seed,
                       QDeadlineTimer deadline, const std::stop_token& stop);

} // namespace duel
