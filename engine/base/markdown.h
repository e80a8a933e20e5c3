#pragma once

#include <QString>

namespace duel {

/// Markdown that shows a plain text as it is.
QString asMarkdown(QString text);

} // namespace duel
