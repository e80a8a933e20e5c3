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

/// The time of a `javac` of its own for some sources.
double coldCompile(const QStringList& sources);
/// The time of one `javac` for a class and a test, and of a JVM of its own for each of `runs` runs of the test, which
/// is `MyTest` in JUnit 4. Each is the median of five.
double coldBaseline(const QString& source, const QString& test, int runs);

} // namespace duel::benchmark
