#pragma once

#include "engine/game/setup.h"
#include "engine/jvm/worker.h"

namespace duel {

/// Reads a `.java` file and the helper classes that it names from its source folder, and checks that they compile.
/// Throws `InputError`, with the cause and its line, for a class that cannot be played.
Subject loadSubject(const QString& path, Worker& worker, const std::stop_token& stop = {});

} // namespace duel
