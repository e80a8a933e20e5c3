#pragma once

#include "engine/game/setup.h"

namespace duel {

struct TestTemplate {
    QString source{};
    int cursor = 0; ///< Where the player starts to type.
    DUEL_JSON(source, cursor)
};

/// An empty JUnit 5 test that compiles, with the imports of the libraries that the game allows.
TestTemplate testTemplate(const Subject& subject, const TestLimits& limits);

} // namespace duel
