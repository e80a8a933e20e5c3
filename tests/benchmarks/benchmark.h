#pragma once

#include <QString>

#include <functional>
#include <map>
#include <vector>

namespace duel::benchmark {

/// Registers a benchmark under the name by which the command line picks it.
bool add(const QString& name, std::function<void()> run);
std::map<QString, std::function<void()>>& registered();

double millisecondsOf(const std::function<void()>& work);
double median(std::vector<double> values);
double percentile95(std::vector<double> values);
/// The median of the results of `count` calls, which get their number.
double medianOf(int count, const std::function<double(int)>& measure);
/// The peaks of this process and of its living descendants, added up.
double peakMegabytes();
void print(const QString& line);

/// The time of a `javac` of its own for some sources.
double coldCompile(const QStringList& sources);
/// The time of one `javac` for a class and a test, and of a JVM of its own for each of `runs` runs of the test, which
/// is `MyTest` in JUnit 4. Each is the median of five.
double coldBaseline(const QString& source, const QString& test, int runs);

} // namespace duel::benchmark
