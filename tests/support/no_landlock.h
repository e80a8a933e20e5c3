#pragma once

#include <functional>

namespace duel::test {

/// Runs the work in a thread to which, as to all that it starts, the kernel seems to have no Landlock.
void withoutLandlock(const std::function<void()>& work);

} // namespace duel::test
