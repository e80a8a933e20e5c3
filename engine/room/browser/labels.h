#pragma once

#include <QJsonObject>

namespace duel {

/// The fixed texts of the board for browsers, by their English wording.
QJsonObject browserLabels();

} // namespace duel
