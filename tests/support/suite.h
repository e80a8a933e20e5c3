#pragma once

#include <QObject>

#include <functional>
#include <memory>

namespace duel::test {

bool registerSuite(const char* file, std::function<std::unique_ptr<QObject>()> make);

/// Runs the suite whose file name (`ledger_test`) is the first argument, passing the rest to Qt Test, or all suites.
/// Properties get a fixed seed, unless RC_PARAMS names another.
int runSuites();

} // namespace duel::test

/// Registers a Qt Test class under the name of its file.
#define DUEL_TEST(Suite)                                                                                               \
    const bool registered##Suite = duel::test::registerSuite(__FILE__, [] { return std::make_unique<Suite>(); });
