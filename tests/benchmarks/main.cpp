// benchmarks [NAME...] [OPTION...]
// Runs the named benchmarks, or all, and ends with a table of their figures. See docs/figures.md.

#include "engine/base/error.h"
#include "engine/base/language.h"
#include "tests/benchmarks/benchmark.h"
#include "tests/benchmarks/figures.h"

#include <QApplication>
#include <QProcess>
#include <QTemporaryFile>

namespace duel::benchmark {
namespace {

/// Names the file to which a benchmark that is one of several adds its rows.
constexpr auto rowsVariable = "DUEL_FIGURES";

void runHere(const QString& name) {
    registered().at(name)();
    if (QFile rows(qEnvironmentVariable(rowsVariable)); rows.exists() && rows.open(QFile::Append))
        rows.write((reportedRows().join('\n') + '\n').toUtf8());
    else if (!reportedRows().isEmpty())
        print('\n' + tableOf(reportedRows()));
}

/// Each gets a process of its own, so that none inherits a peak of memory or a warm JVM.
void runEach(const QStringList& names, const QStringList& options) {
    QTemporaryFile rows;
    if (!rows.open())
        throw EngineError(rows.errorString());
    qputenv(rowsVariable, QFile::encodeName(rows.fileName()));
    QStringList failed;
    for (const QString& name : names) {
        print("\n## " + name + '\n');
        if (QProcess::execute(QCoreApplication::applicationFilePath(), QStringList{name} + options) != 0)
            failed << name;
    }
    print("\n## All figures\n\n" + tableOf(QString::fromUtf8(rows.readAll()).split('\n', Qt::SkipEmptyParts)));
    if (!failed.isEmpty())
        throw EngineError("These did not run to their end: " + failed.join(", "));
}

void runNamed(QStringList arguments) {
    QStringList known;
    for (const auto& [name, run] : registered())
        known << name;
    QStringList names;
    while (!arguments.isEmpty() && !arguments.first().startsWith('-') && !arguments.first().endsWith(".java")) {
        if (!known.contains(arguments.first()))
            throw InputError(QString("There is no benchmark %1, only %2.").arg(arguments.first(), known.join(", ")));
        names << arguments.takeFirst();
    }
    if (names.size() == 1)
        runHere(names.first());
    else
        runEach(names.isEmpty() ? known : names, arguments);
}

} // namespace
} // namespace duel::benchmark

int main(int argc, char** argv) {
    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    duel::installLanguage("en");
    try {
        duel::benchmark::runNamed(QCoreApplication::arguments().mid(1));
    } catch (const std::exception& error) {
        qCritical("%s", error.what());
        return 1;
    }
}
