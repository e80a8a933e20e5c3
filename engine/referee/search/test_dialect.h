#pragma once

#include <QString>

namespace duel {

enum class TestFramework { Jupiter, JUnit4, TestNG, JUnit3 };

/// How to write a test for a user's own project. Such a test uses only Java 8, and no assertion that is missing from
/// older releases of its framework.
struct TestDialect {
    TestFramework framework = TestFramework::Jupiter;
    bool mockito = false;
    QString className{};
};

} // namespace duel
