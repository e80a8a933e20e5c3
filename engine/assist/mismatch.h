#pragma once

#include <QString>

#include <optional>

namespace duel {

struct Mismatch {
    QString expected{};
    QString actual{};
};

/// The two values in the message of a failed assertion of JUnit 4 or 5, Hamcrest, AssertJ or Mockito, if it names two.
std::optional<Mismatch> mismatchIn(const QString& message);

} // namespace duel
