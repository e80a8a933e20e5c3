#pragma once

#include <QtGlobal>

#include <chrono>

namespace duel {

// The limits of docs/limits.md.

/// Of one source text: the class, a helper, a mutant or a test. A mutant may be a little longer than the longest class.
constexpr int maxClassLines = 10'000;
constexpr int maxClassBytes = 1'000'000;
constexpr int maxSubmissionLines = 11'000;
constexpr int maxSubmissionLength = 1'100'000;
constexpr int maxHelpers = 200;
constexpr int maxHelperBytes = 2'000'000;
constexpr int maxTreeDepth = 1000;

/// A solo game has two workers, and with both heaps full the whole must stay under 900 MB.
constexpr int heapMegabytes = 208;
constexpr std::chrono::seconds compileTime{60};

/// What a test may use on the class.
constexpr qint64 maxStepsOnClass = 50'000'000;
constexpr qint64 maxBytesOnClass = qint64{2} << 30;
constexpr std::chrono::seconds timeOnClass{20};

/// On a mutant it may use this many times what it used on the class, and at least the minimum.
constexpr int budgetFactor = 100;
constexpr qint64 minSteps = 1'000'000;
/// The runs that confirm that it never ends get less.
constexpr int confirmingFactor = 10;
constexpr qint64 minConfirmingSteps = 10'000;
constexpr qint64 minBytes = qint64{heapMegabytes} << 20;
constexpr std::chrono::seconds minTime{5};
constexpr std::chrono::seconds maxTime{60};

} // namespace duel
