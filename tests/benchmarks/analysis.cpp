// Times whole `analyse` processes.
//   benchmarks analysis-scale
//   benchmarks analysis [--pit VERSION] --project FOLDER [--project FOLDER]...
//   benchmarks pit --pit VERSION --project FOLDER [--project FOLDER]...
// Each is a Maven project on which `mvn test` and PIT's plug-in have run before, so that nothing needs downloading.
// Give a copy: two of its sources are changed for a while.

#include "engine/analysis/project_files.h"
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
#include <QRandomGenerator>
#include <QRegularExpression>
#include <QScopeGuard>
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

/// `data` holds what one run remembers for the next, and gets the report.
ProcessCost timeAnalysis(const QString& title, const QString& project,
                         const test::TestFolder& data = test::TestFolder(), const QStringList& options = {}) {
    ProcessCost cost = costOf(QStringList{"env", "XDG_DATA_HOME=" + data.path(),
                                          QCoreApplication::applicationDirPath() + "/mutant-duel", "analyse", "--out",
                                          data.path("report")} +
                                  options,
                              project);
    cost.mutants = tallyOf(readReport(data.path("report"))).mutants;
    print(cost.row(title));
    return cost;
}

/// Adds a harmless statement at one of the places where the pattern ends, drawn with a fixed seed. Returns what undoes
/// it.
auto changeOnePlace(const QString& folder, const QRegularExpression& pattern) {
    std::vector<std::pair<QString, qsizetype>> places;
    for (const QString& file : filesUnder(folder, ".", {"*.java"}))
        for (const QRegularExpressionMatch& match :
             pattern.globalMatch(QString::fromLatin1(contentsOfFile(folder + '/' + file))))
            places.emplace_back(folder + '/' + file, match.capturedEnd());
    const auto [path, offset] = places.at(QRandomGenerator(1).bounded(static_cast<int>(places.size())));
    const QByteArray before = contentsOfFile(path);
    replaceFile(path, QByteArray(before).insert(offset, R"( "".length(); )"));
    return qScopeGuard([file = path, before] { replaceFile(file, before); });
}

/// Returns the cost of the first run.
ProcessCost timeAnalysesOfChanges(const QString& project) {
    const QString name = QDir(project).dirName();
    const test::TestFolder data;
    const ProcessCost first = timeAnalysis("Mutant Duel", project, data);
    const auto undoTest = changeOnePlace(project + "/src/test/java",
                                         QRegularExpression(R"(\n\s*@Test\s+(public )?void \w+\(\)[\w\s,.]*\{)"));
    const ProcessCost afterTest = timeAnalysis("After a test has changed", project, data);
    const auto undoMethod =
        changeOnePlace(project + "/src/main/java", QRegularExpression(R"([;{]\s*\n\s*(?=return |if \())"));
    const ProcessCost afterMethod = timeAnalysis("After a method has changed", project, data);
    const QByteArray reused = data.read("report/mutation-report.json");
    timeAnalysis("The same with --no-reuse", project, data, {"--no-reuse"});
    print(reused == data.read("report/mutation-report.json") ? "The last two reports are the same."
                                                             : "The last two reports DIFFER.");
    report({"Analysing " + name + " after a test has changed", afterTest.seconds, "s", "the first run", first.seconds,
            timesFaster(5)});
    report({"Analysing " + name + " after a method has changed", afterMethod.seconds, "s", "the first run",
            first.seconds, timesFaster(5)});
    return first;
}

/// PIT gets a network of its own, since its processes talk over sockets.
ProcessCost timePit(const QString& version, const QString& project) {
    const QTemporaryDir reports;
    ProcessCost cost =
        costOf({"bwrap", "--dev-bind", "/", "/", "--unshare-net", "mvn", "-B", "-o", "test-compile",
                "org.pitest:pitest-maven:" + version + ":mutationCoverage", "-DoutputFormats=XML",
                "-DreportsDirectory=" + reports.path(), "-Dthreads=" + QString::number(QThread::idealThreadCount())},
               project);
    cost.mutants = contentsOfFile(reports.filePath("mutations.xml")).count("<mutation ");
    print(cost.row("PIT"));
    return cost;
}

void againstPit() {
    if (valuesAfter("--project").isEmpty())
        print("Left out: it needs --project.");
    for (const QString& project : valuesAfter("--project")) {
        const QString name = QDir(project).dirName();
        print(name + "\n\n" + costHeader);
        const ProcessCost first = timeAnalysesOfChanges(project);
        for (const QString& version : valuesAfter("--pit")) {
            const ProcessCost peer = timePit(version, project);
            report({"Analysing " + name, first.rate(), "mutants a second", "PIT", peer.rate(), atLeast(6)});
            report({"Analysing " + name + ": memory", first.megabytes(), "MB", "PIT", peer.megabytes(), atMost(1)});
        }
        print({});
    }
}

/// PIT takes far longer, and its figures stay the same while the analyser is worked on.
void pitAlone() {
    for (const QString& project : valuesAfter("--project")) {
        print(QDir(project).dirName() + "\n\n" + costHeader);
        timePit(valuesAfter("--pit").value(0), project);
    }
}

void atScale() {
    print(costHeader);
    const auto costWith = [](int classes) {
        const test::TestFolder project;
        writeProject(project, classes);
        return timeAnalysis(QString("%1 classes").arg(classes), project.path());
    };
    const ProcessCost small = costWith(20);
    const ProcessCost large = costWith(200);
    report({"Analysing 200 classes", large.seconds, "s", "20 classes", small.seconds, atMost(10)});
    report({"Analysing 200 classes: memory", large.megabytes(), "MB", "20 classes", small.megabytes(), atMost(10)});
}

const bool analysisAdded = add("analysis", againstPit) && add("pit", pitAlone) && add("analysis-scale", atScale);

} // namespace
} // namespace duel::benchmark
