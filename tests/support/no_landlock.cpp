#include "tests/support/no_landlock.h"

#include <QTest>

#include <future>
#include <seccomp.h>

namespace duel::test {

void withoutLandlock(const std::function<void()>& work) {
    std::async(std::launch::async, [&] {
        const std::unique_ptr<void, decltype(&seccomp_release)> filter(seccomp_init(SCMP_ACT_ALLOW), seccomp_release);
        QCOMPARE(seccomp_rule_add(filter.get(), SCMP_ACT_ERRNO(ENOSYS), SCMP_SYS(landlock_create_ruleset), 0), 0);
        QCOMPARE(seccomp_load(filter.get()), 0);
        work();
    }).get();
}

} // namespace duel::test
