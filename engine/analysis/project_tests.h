#pragma once

#include "engine/referee/search/test_dialect.h"

namespace duel {

/// How to write a new test for the Java file at `path`: with the framework that most of the nearest tests use, with
/// Mockito if any of those does, and under a name that no file of the project mentions.
TestDialect dialectOfTestsFor(const QString& project, const QString& path);

} // namespace duel
