#pragma once

#include "engine/base/tr.h"

#include <chrono>

namespace duel {

/// As "Line 12: ';' expected".
inline QString atLine(qsizetype line, const QString& message) {
    return Tr::tr("Line %1: %2").arg(QString::number(line), message);
}

/// As "12:40". A second that has begun counts.
inline QString clockText(std::chrono::milliseconds time) {
    const auto seconds = std::chrono::ceil<std::chrono::seconds>(time).count();
    return QString("%1:%2").arg(seconds / 60).arg(seconds % 60, 2, 10, QChar('0'));
}

} // namespace duel
