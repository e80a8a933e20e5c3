// Times whole `analyse` processes.
//   benchmarks analysis-scale
//   benchmarks analysis --pit CLASSPATH [--jvm-arg ARG] --project FOLDER [--project FOLDER]...
// A project has Maven's layout, and needs no libraries but JUnit 4, Hamcrest and Mockito.

#include "engine/analysis/java/libraries.h"
#include "engine/analysis/report/report_json.h"
#include "engine/base/files.h"
#include "tests/benchmarks/benchmark.h"
#include "tests/support/processes.h"
#include "tests/support/workroom.h"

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

    QString row(const QString& title, qsizetype mutants) const {
        return QString("| %1 | %2 | %3 s | %4 | %5 s | %6 MB |")
            .arg(title)
            .arg(mutants)
            .arg(seconds, 0, 'f', 1)
            .arg(static_cast<double>(mutants) / seconds, 0, 'f', 1)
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

void timeAnalysis(const QString& title, const QString& project, const QStringList& options) {
    const test::Workroom out;
    const ProcessCost cost = costOf(
        QStringList{QCoreApplication::applicationDirPath() + "/mutant-duel", "analyse", "--out", out.path()} + options,
        project);
    print(cost.row(title, tallyOf(readReport(out.path())).mutants));
}

/// PIT gets the classes ready compiled, and a network of its own, since its processes talk over sockets.
void timePit(const QString& pit, const QString& project, const QString& libraries, const QStringList& jvmArguments) {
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
    const ProcessCost cost = costOf(command, project);
    print(cost.row("PIT", contentsOfFile(work.filePath("mutations.xml")).count("<mutation ")));
}

void againstPit() {
    const QString libraries = bundledLibraries()
                                  .filter(QRegularExpression("/(junit4|hamcrest|mockito|byte-buddy|objenesis)[^/]*$"))
                                  .join(':');
    QStringList options{"--classpath", libraries};
    for (const QString& argument : valuesAfter("--jvm-arg"))
        options << "--jvm-arg=" + argument;
    for (const QString& project : valuesAfter("--project")) {
        print(QDir(project).dirName() + "\n\n" + costHeader);
        timeAnalysis("Mutant Duel", project, options);
        timeAnalysis("Mutant Duel, without proofs", project, options + QStringList{"--no-proofs"});
        for (const QString& pit : valuesAfter("--pit"))
            timePit(pit, project, libraries, valuesAfter("--jvm-arg"));
        print({});
    }
}

void atScale() {
    constexpr int methods = 6;
    print(costHeader);
    for (const int classes : {20, 200}) {
        const test::Workroom project;
        for (int c = 0; c < classes; ++c) {
            QString code = QString("public class C%1 { static final int[] TABLE = {1, 2, 3};\n").arg(c);
            QString tests = QString("public class C%1Test {\n").arg(c);
            for (int m = 0; m < methods; ++m) {
                code += QString("int m%1(int n) {\n int sum = 0;\n for (int i = 0; i < n; i++) {\n"
                                "  sum += TABLE[i % 3] * 2;\n }\n return sum;\n}\n")
                            .arg(m);
                tests += QString("@org.junit.Test public void m%1() { assert new C%2().m%1(4) %3; }\n")
                             .arg(m)
                             .arg(c)
                             .arg(m == 0 ? "> 0" : "== 14");
            }
            project.write(QString("src/main/java/C%1.java").arg(c), code.toUtf8() + '}');
            project.write(QString("src/test/java/C%1Test.java").arg(c), tests.toUtf8() + '}');
        }
        timeAnalysis(QString("%1 classes").arg(classes), project.path(), {});
    }
}

const bool analysisAdded = add("analysis", againstPit) && add("analysis-scale", atScale);

} // namespace
} // namespace duel::benchmark
