#pragma once

#include "engine/game/setup.h"
#include "engine/jvm/worker.h"
#include "tests/support/test_folder.h"

namespace duel::benchmark {

/// The `.java` files named on the command line or, if there are none, the bundled classes.
std::vector<Subject> classesToMeasure(Worker& worker);

/// A project of small classes, with 42 mutants each, and their tests.
void writeProject(const test::TestFolder& project, int classes);

/// The number after `--name` on the command line.
int numberOption(const QString& name, int usual);

} // namespace duel::benchmark
