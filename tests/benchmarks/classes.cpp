#include "tests/benchmarks/classes.h"

#include "engine/base/paths.h"
#include "engine/judge/subject_loader.h"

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

void writeProject(const test::TestFolder& project, int classes) {
    constexpr int methods = 6;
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
}

int numberOption(const QString& name, int usual) {
    const QStringList arguments = QCoreApplication::arguments();
    return arguments.contains(name) ? arguments.value(arguments.indexOf(name) + 1).toInt() : usual;
}

} // namespace duel::benchmark
