#pragma once

#include "engine/base/error.h"

#include <QDeadlineTimer>
#include <QUrl>

#include <stop_token>

namespace duel {

/// A server of the OpenAI-style chat protocol, as Ollama and llama.cpp are.
struct LanguageModel {
    QString address{}; ///< As `http://localhost:11434/v1`. With none, no model is asked.
    QString name{};
    QString key{}; ///< It goes only into requests: never into a file, a log or a message.

    bool isOn() const { return !address.isEmpty(); }
    /// What its mutants name as their origin.
    QString label() const { return name.isEmpty() ? QUrl(address).host() : name; }
};

/// The key in `MUTANT_DUEL_MODEL_KEY`. The first call takes it out of the environment, so that no child process gets
/// it.
QString modelKeyFromEnvironment();

/// Why an address cannot be used, or nothing.
QString problemWith(const LanguageModel& model);

class ModelError : public EngineError {
public:
    using EngineError::EngineError;
};

/// The model's answer to one question. Throws `ModelError` if it gives none in time, and `Cancelled`.
QString askModel(const LanguageModel& model, const QString& instructions, const QString& question, quint32 seed,
                 QDeadlineTimer deadline, const std::stop_token& stop);

} // namespace duel
