// Times whole `analyse` processes.
//   benchmarks analysis-scale
//   benchmarks analysis --pit CLASSPATH [--jvm-arg ARG] --project FOLDER [--project FOLDER]...
// A project has Maven's layout, and needs no libraries but JUnit 4, Hamcrest and Mockito.

#include "engine/analysis/java/libraries.h"
#include "engine/analysis/report/report_json.h"
#include "engine/base/files.h"
#include "tests/benchmarks/benchmark.h"
#include "tests/benchmarks/classes.h"
#include "tests/benchmarks/figures.h"
#include "tests/support/processes.h"
#include "tests/support/test_folder.h"

#include <QCoreApplication>
#include <QDir>
#include <QElapsedTimer>
#include <QProcess>
#include <QRegularExpression>
#include <QThread>

#include <unistd.h>

namespace duel::benchmark {
namespace {

const QString costHeader =
    "| Run | Mutants | Wall time | Mutants a second | CPU time | Peak memory |\n|---|---|---|---|---|---|";

struct ProcessCost {
    double seconds = 0;
    double cpuSeconds = 0;
    qint64 bytes = 0;
    qsizetype mutants = 0;

    double rate() const { return static_cast<double>(mutants) / seconds; }
    double megabytes() const { return static_cast<double>(bytes >> 20); }

    QString row(const QString& title) const {
        return QString("| %1 | %2 | %3 s | %4 | %5 s | %6 MB |")
            .arg(title)
            .arg(mutants)
            .arg(seconds, 0, 'f', 1)
            .arg(rate(), 0, 'f', 1)
            .arg(cpuSeconds, 0, 'f', 1)
            .arg(bytes >> 20);
    }
};

/// Memory is the largest sum of the peaks of the processes that are alive at one time.
ProcessCost costOf(const QStringList& command, const QString& folder) {
    constexpr int userTimeField = 11;
    QProcess process;
    process.setWorkingDirectory(folder);
    process.setProcessChannelMode(QProcess::MergedChannels);
    QElapsedTimer timer;
    timer.start();
    process.start(command.first(), command.sliced(1));
    ProcessCost cost;
    std::map<qint64, double> ticks;
    while (!process.waitForFinished(200) && process.state() == QProcess::Running) {
        qint64 bytes = 0;
        for (const qint64 id : test::processTree(process.processId())) {
            bytes += test::peakMemory(id);
            if (QFile status(QString("/proc/%1/stat").arg(id)); status.open(QFile::ReadOnly)) {
                const QStringList fields = QString(status.readAll()).section(") ", -1).split(' ');
                ticks[id] = std::max(ticks[id], fields.value(userTimeField).toDouble() +
                                                    fields.value(userTimeField + 1).toDouble());
            }
        }
        cost.bytes = std::max(cost.bytes, bytes);
    }
    cost.seconds = static_cast<double>(timer.elapsed()) / 1000;
    if (process.error() == QProcess::FailedToStart || process.exitCode() != 0)
        throw std::runtime_error(command.first().toStdString() +
                                 " failed: " + process.readAll().right(3000).toStdString());
    for (const auto& [id, each] : ticks)
        cost.cpuSeconds += each / static_cast<double>(sysconf(_SC_CLK_TCK));
    return cost;
}

QStringList valuesAfter(const QString& option) {
    QStringList values;
    const QStringList arguments = QCoreApplication::arguments();
    for (qsizetype i = 1; i < arguments.size(); ++i)
        if (arguments[i - 1] == option)
            values << arguments[i];
    return values;
}

ProcessCost timeAnalysis(const QString& title, const QString& project, const QStringList& options) {
    const test::TestFolder out;
    ProcessCost cost = costOf(
        QStringList{QCoreApplication::applicationDirPath() + "/mutant-duel", "analyse", "--out", out.path()} + options,
        project);
    cost.mutants = tallyOf(readReport(out.path())).mutants;
    print(cost.row(title));
    return cost;
}

/// PIT gets the classes ready compiled, and a network of its own, since its processes talk over sockets.
ProcessCost timePit(const QString& pit, const QString& project, const QString& libraries,
                    const QStringList& jvmArguments) {
    const QTemporaryDir work;
    const QString main = work.filePath("main");
    const QString path = QStringList{main, work.filePath("test"), "src/test/resources", libraries}.join(':');
    for (const QString part : {"main", "test"})
        costOf({"sh", "-c", R"(find "src/$0/java" -name '*.java' -exec javac -g -encoding UTF-8 -cp "$1" -d "$2" {} +)",
                part, path, work.filePath(part)},
               project);
    QStringList package;
    for (QDir folder(main); folder.entryList(QDir::AllEntries | QDir::NoDotAndDotDot).size() == 1 &&
                            folder.cd(folder.entryList(QDir::AllEntries | QDir::NoDotAndDotDot).first());)
        package << folder.dirName();
    QStringList command{"bwrap",
                        "--dev-bind",
                        "/",
                        "/",
                        "--unshare-net",
                        "java",
                        "-cp",
                        pit + ':' + path,
                        "org.pitest.mutationtest.commandline.MutationCoverageReport",
                        "--reportDir=" + work.path(),
                        "--targetClasses=" + package.join('.') + ".*",
                        "--sourceDirs=src/main/java",
                        "--mutableCodePaths=" + main,
                        "--outputFormats=XML",
                        "--threads=" + QString::number(QThread::idealThreadCount())};
    if (!jvmArguments.isEmpty())
        command << "--jvmArgs=" + jvmArguments.join(',');
    ProcessCost cost = costOf(command, project);
    cost.mutants = contentsOfFile(work.filePath("mutations.xml")).count("<mutation ");
    print(cost.row("PIT"));
    return cost;
}

void againstPit() {
    const QString libraries = bundledLibraries()
                                  .filter(QRegularExpression("/(junit4|hamcrest|mockito|byte-buddy|objenesis)[^/]*$"))
                                  .join(':');
    QStringList options{"--classpath", libraries};
    for (const QString& argument : valuesAfter("--jvm-arg"))
        options << "--jvm-arg=" + argument;
    if (valuesAfter("--project").isEmpty())
        print("Left out: it needs --project and --pit.");
    for (const QString& project : valuesAfter("--project")) {
        const QString name = QDir(project).dirName();
        print(name + "\n\n" + costHeader);
        const ProcessCost ours = timeAnalysis("Mutant Duel", project, options);
        timeAnalysis("Mutant Duel, without proofs", project, options + QStringList{"--no-proofs"});
        for (const QString& pit : valuesAfter("--pit")) {
            const ProcessCost peer = timePit(pit, project, libraries, valuesAfter("--jvm-arg"));
            report({"Analysing " + name, ours.rate(), "mutants a second", "PIT", peer.rate(), atLeast(5)});
            report({"Analysing " + name + ": memory", ours.megabytes(), "MB", "PIT", peer.megabytes(), atMost(1)});
        }
        print({});
    }
}

void atScale() {
    print(costHeader);
    const auto costWith = [](int classes) {
        const test::TestFolder project;
        writeProject(project, classes);
        return timeAnalysis(QString("%1 classes").arg(classes), project.path(), {});
    };
    const ProcessCost small = costWith(20);
    const ProcessCost large = costWith(200);
    report({"Analysing 200 classes", large.seconds, "s", "20 classes", small.seconds, atMost(10)});
    report({"Analysing 200 classes: memory", large.megabytes(), "MB", "20 classes", small.megabytes(), atMost(10)});
}

const bool analysisAdded = add("analysis", againstPit) && add("analysis-scale", atScale);

} // namespace
} // namespace duel::benchmark
