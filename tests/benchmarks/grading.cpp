#include "engine/grading/grading.h"
#include "engine/packs/authoring/authoring.h"
#include "engine/packs/sharing/archive.h"
#include "tests/benchmarks/benchmark.h"
#include "tests/benchmarks/classes.h"
#include "tests/benchmarks/figures.h"
#include "tests/support/processes.h"

#include <QCoreApplication>
#include <QRandomGenerator>
#include <QTemporaryDir>

namespace duel::benchmark {
namespace {

constexpr int gradedMutants = 40;
constexpr int methodsOfAStudent = 8;

const char* const postage = R"(public class Postage {
    private int sold;

    public int price(int grams, int zone) {
        if (grams <= 0 || zone < 1 || zone > 3) {
            return -1;
        }
        int price = 80;
        for (int left = grams - 100; left > 0; left -= 250) {
            price += 35 * zone;
        }
        return Math.min(price, 900);
    }

    public int sell(int grams, int zone) {
        int price = price(grams, zone);
        if (price > 0) {
            sold += price;
        }
        return sold;
    }
}
)";

/// Every student's file is different, and passes on the class.
QString studentsSuite(int student, int junit) {
    QRandomGenerator random(student);
    QString text = junit == 4
                       ? "import static org.junit.Assert.*; import org.junit.Test;\n"
                       : "import static org.junit.jupiter.api.Assertions.*; import org.junit.jupiter.api.Test;\n";
    text += "public class MyTest {\n";
    for (int method = 0; method < methodsOfAStudent; ++method) {
        const int grams = random.bounded(-200, 3000);
        const int zone = random.bounded(1, 5);
        const int price = grams <= 0 || zone > 3 ? -1 : std::min(900, 80 + 35 * zone * ((grams + 149) / 250));
        const bool sells = random.bounded(4) == 0;
        text += QString("@Test public void case%1() { assertEquals(%2, new Postage().%3(%4, %5)); }\n")
                    .arg(method)
                    .arg(sells ? std::max(0, price) : price)
                    .arg(sells ? "sell" : "price")
                    .arg(grams)
                    .arg(zone);
    }
    return text + "}\n";
}

Pack postagePack() {
    Worker worker;
    Exercise exercise{.name = "postage", .title = "Postage", .classUnderTest = {"Postage.java", postage}};
    const std::vector<OfferedMutant> offers = generateMutants(exercise, worker);
    for (std::size_t index = 0; index < gradedMutants; ++index)
        exercise.mutants.push_back(offers.at(index * offers.size() / gradedMutants).file);
    return {.name = "benchmark", .title = "Benchmark", .chapters = {{.exercises = {exercise}}}};
}

void gradeAClass(const Pack& pack, int students, int junit, double compile, double jvm) {
    const QTemporaryDir folder;
    ZipFiles files;
    for (int student = 0; student < students; ++student)
        files[QString("Student %1_%1_assignsubmission_file_/MyTest.java").arg(student)] =
            studentsSuite(student, junit).toUtf8();
    writeZip(folder.filePath("all.zip"), std::exchange(files, {}));

    Worker worker;
    GradeSheet sheet;
    QStringList memory;
    const auto measure = [&](int done, int, const QString&) {
        if (done == students / 4 || done == students / 2 || done == students)
            memory << QString("%1 (%2)")
                          .arg(peakMegabytes(), 0, 'f', 0)
                          .arg(test::peakMemory(QCoreApplication::applicationPid()) >> 20);
    };
    const double time = millisecondsOf([&] {
        sheet = grade({pack, {}, folder.filePath("all.zip"), folder.filePath("out")}, worker, measure);
    });
    int kills = 0;
    for (const StudentGrade& student : sheet.students) {
        if (!notesOf(student, sheet.exercises).isEmpty())
            throw EngineError(notesOf(student, sheet.exercises));
        kills += student.grades.front().points;
    }
    const int pairs = students * sheet.exercises.front().outOf;
    const auto share = [&](double baseline) {
        return QString("%1% of %2 s").arg(100 * time / baseline, 0, 'f', 2).arg(baseline / 1000, 0, 'f', 0);
    };
    print(QString("| %1 | %2 of %3 | %4 s | %5 | %6 | %7 |")
              .arg(junit)
              .arg(kills)
              .arg(pairs)
              .arg(time / 1000, 0, 'f', 1)
              .arg(share(students * compile + pairs * methodsOfAStudent * jvm), share(students * compile + pairs * jvm),
                   memory.join(", ")));
    report({QString("Grading, JUnit %1").arg(junit), time / 1000, "s", "a cold JVM for each test and mutant",
            (students * compile + pairs * methodsOfAStudent * jvm) / 1000, timesFaster(100)});
    report({QString("Grading, JUnit %1").arg(junit), time / 1000, "s", "a cold JVM for each file and mutant",
            (students * compile + pairs * jvm) / 1000, timesFaster(100)});
}

void grading() {
    const int students = numberOption("--students", 200);
    const Pack pack = postagePack();
    const double compile = coldBaseline(postage, studentsSuite(0, 4), 0);
    const double jvm = (coldBaseline(postage, studentsSuite(0, 4), 1000) - compile) / 1000;
    print(QString("%1 students with %2 tests each, by %3 mutants. A cold javac takes %4 ms, and a cold JVM %5 ms.\n")
              .arg(students)
              .arg(methodsOfAStudent)
              .arg(gradedMutants)
              .arg(compile, 0, 'f', 0)
              .arg(jvm, 0, 'f', 0));
    print("| JUnit | Kills | Time | A JVM for each test and mutant | A JVM for each file and mutant | "
          "Peak MB (without the JVM) at a quarter, half and all |\n|---|---|---|---|---|---|");
    for (const int junit : {4, 5})
        gradeAClass(pack, students, junit, compile, jvm);
}

const bool gradingAdded = add("grading", grading);

} // namespace
} // namespace duel::benchmark
