#pragma once

#include "engine/assist/assistant.h"

// The assistant's findings as a browser's editor takes them. ui/web/src/protocol.ts has the types.

namespace duel {

QJsonObject usageAnswer(TestUsage usage, const Options& options);
QJsonObject checkAnswer(Assistant& assistant, const EditorContext& editing, const QString& text);
/// Those that match the word so far, the best first, each with the edits that write it.
QJsonObject suggestionsAnswer(Assistant& assistant, const EditorContext& editing, const QString& text, WordSite site,
                              int caret);

} // namespace duel
