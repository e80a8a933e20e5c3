#pragma once

#include "engine/jvm/worker.h"

namespace duel::test {

/// What is alive in a worker after a full collection.
struct Census {
    int classes = 0; ///< Each class loader that was kept adds at least two.
    double heapMegabytes = 0;
};

Census censusOf(Worker& worker);

} // namespace duel::test
