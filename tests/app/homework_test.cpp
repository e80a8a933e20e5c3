#include "tests/app/program.h"
#include "tests/support/suite.h"

#include <QFile>
#include <QJsonArray>
#include <QTest>

using namespace duel::test;

class HomeworkTest : public QObject {
    Q_OBJECT

private slots:
    void aNewPackIsCheckedPlayedHandedInAndGraded() {
        const Program program;
        QCOMPARE(program.run({"pack", "new", "Week 1", "--json"}).json()["pack"], "week-1");
        const Finished checked = program.run({"pack", "check", "Week 1", "--json"});
        QCOMPARE(checked.status, 0);
        QCOMPARE(fields(checked.json()["exercises"][0].toObject(), "name kind"), "full-lift defender");
        QCOMPARE(program.run({"hand-in", "Week 1", "ada.zip"}).status, 2);

        QCOMPARE(program.run({"game", "new", "--exercise", "Week 1/full-lift", "--json"}).json()["game"], 1);
        QCOMPARE(fields(program.show("1")["mutants"][0].toObject(), "given state points"), "true alive 0");
        QFile solution(program.path("Week 1/exercises/full-lift/teacher/solutions/full-load.java"));
        QVERIFY(solution.open(QIODevice::ReadOnly));
        QCOMPARE(scoreOf(program.play("1").send({{"move", "defend"}, {"source", QString(solution.readAll())}})), "0:1");
        program.write("class/bo.java", "class LiftTest {");
        QCOMPARE(program.run({"hand-in", "Week 1", "class/a.zip", "--name", "Ada"}).status, 0);

        QCOMPARE(program.run({"check-files", "Week 1", "class/a.zip", "--json"}).json()["exercises"][0]["points"], 1);
        QCOMPARE(program.run({"check-files", "Week 1", "class/bo.java"}).status, 1);

        const Finished graded =
            program.run({"grade", "--exercise", "Week 1/full-lift", "class", "--out", "class/marks", "--json"});
        QVERIFY2(graded.status == 0, qPrintable(graded.err));
        const QJsonArray students = graded.json()["students"].toArray();
        QCOMPARE(students.size(), 2);
        QCOMPARE(fields(students[0].toObject(), "name percent"), "Ada 100");
        QCOMPARE(students[1]["grades"][0]["state"], "broken");
        QVERIFY(QFile::exists(students[0]["feedback"].toString()) &&
                QFile::exists(program.path("class/marks/grades.csv")));
    }

    void aProblemFailsTheCheckAndBadUsageIsNamed() {
        const Program program;
        program.run({"pack", "new", "p"});
        program.write("p/exercises/full-lift/exercise.toml",
                      "kind = \"defender\"\ntitel = \"A\"\nclass = \"Lift.java\"\n");
        const Finished checked = program.run({"pack", "check", "p", "--json"});
        QCOMPARE(checked.status, 1);
        QCOMPARE(fields(checked.json()["problems"][0].toObject(), "file line"), "exercises/full-lift/exercise.toml 2");
        for (const auto& [words, cause] :
             {std::pair("grade --pack p . --out o", "titel"), std::pair("grade . --out o", "--pack"),
              std::pair("grade . --out o --pack p --weight a=1.5", "whole number"),
              std::pair("game new --exercise nothing/x", "nothing"), std::pair("pack check nothing", "nothing"),
              std::pair("pack new p", "not an empty folder")}) {
            const Finished refused = program.run(QString(words).split(' '));
            QVERIFY2(refused.status == 2 && refused.err.contains(cause), qPrintable(refused.err));
        }
        const QJsonValue builtIn = program.run({"pack", "list", "--json"}).json()["packs"][0];
        QCOMPARE(fields(builtIn.toObject(), "origin problems"), "built-in []");
    }
};

DUEL_TEST(HomeworkTest)
#include "homework_test.moc"
