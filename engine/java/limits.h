#pragma once

#include <QtGlobal>

#include <chrono>

namespace duel {

// The limits of docs/limits.md.

/// Limits on source texts. A mutant may be a little longer than the longest class.
constexpr int maxClassLines = 10'000;
constexpr int maxClassBytes = 1'000'000;
constexpr int maxSubmissionLines = 11'000;
constexpr int maxSubmissionLength = 1'100'000;
constexpr int maxHelpers = 200;
constexpr int maxHelperBytes = 2'000'000;
constexpr int maxTreeDepth = 1000;

/// A solo game has two workers. With both heaps full, the program must stay under 900 MB.
constexpr int heapMegabytes = 208;
constexpr std::chrono::seconds compileTime{60};

/// A test's budget on the original class.
constexpr qint64 maxStepsOnClass = 50'000'000;
constexpr qint64 maxBytesOnClass = qint64{2} << 30;
constexpr std::chrono::seconds timeOnClass{20};

/// A test's budget on a mutant: this many times what it used on the class, and at least the minimum.
constexpr int budgetFactor = 100;
constexpr qint64 minSteps = 1'000'000;
/// The smaller budget of the runs that confirm that a mutant never ends.
constexpr int confirmingFactor = 10;
constexpr qint64 minConfirmingSteps = 10'000;
constexpr qint64 minBytes = qint64{heapMegabytes} << 20;
constexpr std::chrono::seconds minTime{5};
constexpr std::chrono::seconds maxTime{60};

} // namespace duel
