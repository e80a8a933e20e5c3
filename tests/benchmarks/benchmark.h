#pragma once

#include <QString>

#include <functional>
#include <vector>

namespace duel::benchmark {

/// Registers a benchmark under the name by which the command line picks it.
bool add(const QString& name, std::function<void()> run);

double millisecondsOf(const std::function<void()>& work);
double median(std::vector<double> values);
/// The peaks of this process and of its living descendants, added up.
double peakMegabytes();
void print(const QString& line);

/// The time of a `javac` of its own for a class and a test.
double coldCompile(const QString& source, const QString& test);
/// The same, and then the time of a JVM of its own that runs the test, which is `MyTest`.
double coldPair(const QString& source, const QString& test);

} // namespace duel::benchmark
