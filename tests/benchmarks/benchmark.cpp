#include "tests/benchmarks/benchmark.h"

#include "engine/base/error.h"
#include "engine/jvm/installation.h"
#include "tests/support/processes.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTextStream>

#include <algorithm>

namespace duel::benchmark {
namespace {

double timeOfProcess(const QString& program, const QStringList& arguments) {
    QProcess process;
    process.setProcessChannelMode(QProcess::MergedChannels);
    const double time = millisecondsOf([&] {
        process.start(program, arguments);
        process.waitForFinished(-1);
    });
    if (process.exitCode() != 0)
        throw EngineError(QString::fromUtf8(process.readAll()));
    return time;
}

double compileInto(const QTemporaryDir& folder, const JavaInstallation& java, const QStringList& sources) {
    QStringList arguments{"-proc:none", "-cp", java.testJars.join(':'), "-d", folder.path()};
    for (const QString& source : sources) {
        static const QRegularExpression type(R"(class (\w+)(<\w+>)? \{)");
        QFile file(folder.filePath(type.match(source).captured(1) + ".java"));
        if (!file.open(QIODevice::WriteOnly) || file.write(source.toUtf8()) < 0)
            throw EngineError(file.errorString());
        arguments << file.fileName();
    }
    return timeOfProcess(java.jdk + "/bin/javac", arguments);
}

} // namespace

std::map<QString, std::function<void()>>& registered() {
    static std::map<QString, std::function<void()>> all;
    return all;
}

bool add(const QString& name, std::function<void()> run) {
    return registered().emplace(name, std::move(run)).second;
}

double millisecondsOf(const std::function<void()>& work) {
    QElapsedTimer timer;
    timer.start();
    work();
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

double percentile95(std::vector<double> values) {
    std::ranges::sort(values);
    return values.at(values.size() * 95 / 100);
}

double median(std::vector<double> values) {
    std::ranges::sort(values);
    return values.at(values.size() / 2);
}

double medianOf(int count, const std::function<double(int)>& measure) {
    std::vector<double> values(count);
    std::ranges::generate(values, [&, call = 0]() mutable { return measure(call++); });
    return median(values);
}

double peakMegabytes() {
    qint64 bytes = 0;
    for (const qint64 process : test::processTree(QCoreApplication::applicationPid()))
        bytes += test::peakMemory(process);
    return static_cast<double>(bytes) / (1 << 20);
}

void print(const QString& line) {
    QTextStream(stdout) << line << Qt::endl;
}

double coldCompile(const QStringList& sources) {
    return compileInto(QTemporaryDir(), JavaInstallation::find(), sources);
}

double coldBaseline(const QString& source, const QString& test, int runs) {
    const QTemporaryDir folder;
    const JavaInstallation java = JavaInstallation::find();
    // JUnit 4's own runner, with no jar that it does not need, is the quickest way to start a test cold.
    const QStringList jars = java.testJars.filter(QRegularExpression(
        test.contains("mock") ? "junit-4|hamcrest|mockito|byte-buddy|objenesis" : "junit-4|hamcrest"));
    std::vector<double> compiles;
    std::vector<double> jvms;
    while (compiles.size() < 5) {
        compiles.push_back(compileInto(folder, java, {source, test}));
        jvms.push_back(timeOfProcess(java.jdk + "/bin/java", {"-cp", folder.path() + ':' + jars.join(':'),
                                                              "org.junit.runner.JUnitCore", "MyTest"}));
    }
    return median(compiles) + runs * median(jvms);
}

} // namespace duel::benchmark
