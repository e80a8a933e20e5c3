#pragma once

#include <QString>

namespace duel {

/// The Maven build of an exported game, with every library that a test may use.
QString mavenPom(int java);

} // namespace duel
