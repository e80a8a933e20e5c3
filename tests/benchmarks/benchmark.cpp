#include "tests/benchmarks/benchmark.h"

#include "engine/base/error.h"
#include "engine/base/language.h"
#include "engine/java/installation.h"
#include "tests/support/processes.h"

#include <QElapsedTimer>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTextStream>

#include <algorithm>
#include <map>

namespace duel::benchmark {
namespace {

auto& benchmarks() {
    static std::map<QString, std::function<void()>> all;
    return all;
}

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
        static const QRegularExpression type(R"(class (\w+) \{)");
        QFile file(folder.filePath(type.match(source).captured(1) + ".java"));
        if (!file.open(QIODevice::WriteOnly) || file.write(source.toUtf8()) < 0)
            throw EngineError(file.errorString());
        arguments << file.fileName();
    }
    return timeOfProcess(java.jdk + "/bin/javac", arguments);
}

} // namespace

bool add(const QString& name, std::function<void()> run) {
    return benchmarks().emplace(name, std::move(run)).second;
}

double millisecondsOf(const std::function<void()>& work) {
    QElapsedTimer timer;
    timer.start();
    work();
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

double median(std::vector<double> values) {
    std::ranges::sort(values);
    return values.at(values.size() / 2);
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
    const QStringList jars =
        (java.testJars + java.workerJars)
            .filter(QRegularExpression(test.contains("mock") ? "junit4|hamcrest|mockito|byte-buddy|objenesis"
                                                             : "junit4|hamcrest"));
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

/// Runs the benchmarks that the arguments name, or all.
int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    duel::installLanguage("en");
    const QStringList wanted = QCoreApplication::arguments().mid(1);
    try {
        for (const auto& [name, run] : duel::benchmark::benchmarks()) {
            if (wanted.isEmpty() || wanted.contains(name)) {
                duel::benchmark::print("\n## " + name + '\n');
                run();
            }
        }
    } catch (const std::exception& error) {
        qCritical("%s", error.what());
        return 1;
    }
}
