#include "tests/support/census.h"

#include "engine/jvm/test_run.h"
#include "tests/support/playground.h"

namespace duel::test {

/// The worker runs any code, so it needs no job for this.
Census censusOf(Worker& worker) {
    const QString census = testWith(R"(
        System.gc();
        System.out.print(java.lang.management.ManagementFactory.getClassLoadingMXBean().getLoadedClassCount() + " " +
            java.lang.management.ManagementFactory.getMemoryPoolMXBeans().stream()
                .filter(pool -> pool.getCollectionUsage() != null)
                .mapToLong(pool -> pool.getCollectionUsage().getUsed()).sum());)");
    const TestClass code{"MyTest", Framework::JUnit5,
                         compile(worker, {{census, SourceRole::Test}}, {}, WithTree::No, {}).classes};
    const Run run = runTest(worker, {}, code, Budget::onClass(), {});
    if (run.end != RunEnd::Passed)
        throw EngineError("the worker's classes could not be counted: " + run.message);
    return {run.output.section(' ', 0, 0).toInt(), run.output.section(' ', 1).toDouble() / (1 << 20)};
}

} // namespace duel::test
