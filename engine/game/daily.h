#pragma once

#include "engine/game/setup.h"

#include <QDate>

namespace duel {

// The daily challenge depends only on its date, and a stored game is known as one by its options.

Options dailyOptions(QDate day);

/// One of the names, which must be sorted.
QString dailyClass(QDate day, const QStringList& classes);

/// The day whose challenge has these options, or an invalid date.
QDate dayOfChallenge(const Options& options);

} // namespace duel
