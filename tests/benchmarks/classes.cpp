#include "tests/benchmarks/classes.h"

#include "engine/base/paths.h"
#include "engine/match/subject_loader.h"

#include <QCoreApplication>
#include <QDir>

namespace duel::benchmark {

std::vector<Subject> classesToMeasure(Worker& worker) {
    QStringList paths = QCoreApplication::arguments().filter(".java");
    if (paths.isEmpty())
        for (const QFileInfo& file : QDir(shareFolder() + "/exercises/classes").entryInfoList({"*.java"}))
            paths << file.filePath();
    std::vector<Subject> subjects;
    for (const QString& path : paths)
        subjects.push_back(loadSubject(path, worker));
    return subjects;
}

int numberOption(const QString& name, int usual) {
    const QStringList arguments = QCoreApplication::arguments();
    return arguments.contains(name) ? arguments.value(arguments.indexOf(name) + 1).toInt() : usual;
}

} // namespace duel::benchmark
