#pragma once

#include <QString>

#include <optional>

namespace duel {

struct Mismatch {
    QString expected{};
    QString actual{};
};

/// The expected and actual values in a failure message of JUnit 4 or 5, Hamcrest, AssertJ or Mockito, if it has them.
std::optional<Mismatch> mismatchIn(const QString& message);

} // namespace duel
