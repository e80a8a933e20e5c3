#pragma once

#include "engine/base/error.h"

#include <stop_token>

namespace duel {

inline void throwIfStopped(const std::stop_token& stop) {
    if (stop.stop_requested())
        throw Cancelled();
}

} // namespace duel
