#pragma once

#include "engine/referee/search/test_dialect.h"

#include <QStringList>

namespace duel {

struct ExistingTests {
    /// How to write a new one: with the framework that most of the nearest tests use, with Mockito if any of those
    /// does, and under a name that no file of the project mentions.
    TestDialect dialect{};
    QStringList sources{}; ///< Of those that name the class; its own first.
};

/// `path` is that of a Java file.
ExistingTests testsFor(const QString& project, const QString& path);

} // namespace duel
