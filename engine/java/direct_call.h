#pragma once

#include "engine/java/test_run.h"

namespace duel {

/// As `runTest`, but where JUnit would only call the test methods, they are called without it, which is much quicker.
/// Then a skipped test counts as failed, and `Run::unpassed` stays empty. It is for tests that JUnit has run before.
Run callTest(Worker& worker, const Classes& program, const TestClass& test, const Budget& budget,
             const std::stop_token& stop);

} // namespace duel
