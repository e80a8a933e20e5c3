#include "engine/analysis/analysis.h"
#include "engine/analysis/java/libraries.h"
#include "tests/support/sample_project.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>
#include <QRegularExpression>
#include <QTest>

namespace duel {

/// Random classes with static state, caches and initialisers, whose tests depend on each other. To try more of them,
/// set DUEL_SEEDS to their number.
class RandomStateTest : public QObject {
    Q_OBJECT

    class Writer {
        static constexpr int methods = 10;
        static constexpr int holders = 4;
        QRandomGenerator random_;

        QString below(int count) { return QString::number(random_.bounded(count)); }
        QString oneOf(const QStringList& texts) { return texts[random_.bounded(int(texts.size()))]; }
        QString holder() { return 'H' + below(holders); }

        /// It calls only the first `callable` methods.
        QString value(int callable) {
            const QString call = callable > 0 ? 'm' + below(callable) + '(' + below(4) + ')' : "2";
            return oneOf({"1", "3", "5", call, call, holder() + ".FIXED", holder() + ".FIXED", holder() + ".count",
                          holder() + ".list.size()", holder() + ".cached(" + below(2) + ')', "E.X.n", "L.local.get()"});
        }
        QString sum(int callable) {
            return value(callable) + oneOf({" + ", " - ", " * "}) + oneOf({"1", "2", value(callable)});
        }

    public:
        explicit Writer(quint32 seed) : random_(seed) {}

        QString method(int number) {
            const QString effect =
                oneOf({"", "", "", "", holder() + ".count++;", holder() + ".count = x + 1;", holder() + ".list.add(x);",
                       holder() + ".list.clear();", "L.local.set(x * 2);"});
            return QString("static int m%1(int x) { %2 return x + %3; }")
                .arg(number)
                .arg(oneOf({effect, "if (x > " + below(4) + ") { " + effect + " }"}), sum(number));
        }

        QStringList lines() {
            QStringList all{
                "import java.util.*; public class Shapes {",
                "static class L { static final ThreadLocal<Integer> local = ThreadLocal.withInitial(() -> 1); }",
                "enum E { X; final int n = 4 + " + oneOf({"1", "2", "pure(1)"}) +
                    "; } static int pure(int x) { return x * 3; }"};
            for (int number = 0; number < holders; ++number)
                all << QString(
                           "static class H%1 { static int count; static final List<Integer> list = new ArrayList<>(); "
                           "static final Map<Integer, Integer> memo = new HashMap<>(); static final int FIXED = pure(%2); "
                           "static int cached(int x) { return memo.computeIfAbsent(x, key -> key + pure(2)); } }")
                           .arg(number)
                           .arg(oneOf({"1", "2", sum(methods)}));
            for (int number = 0; number < methods; ++number)
                all << method(number);
            return all << "}";
        }

        /// `is` stands for an assertion, whose value is yet to be found.
        QString tests() {
            QString text =
                "import org.junit.*; @FixMethodOrder(org.junit.runners.MethodSorters.NAME_ASCENDING) public class ShapesTest {";
            for (char name = 'a'; name < 'm'; ++name)
                text += QString("\n@Test public void %1() { %2Shapes.m%3(%4)); }")
                            .arg(QString(name), oneOf({"Math.abs(", QString("is('%1', ").arg(name)}), below(methods),
                                 below(4));
            return text +
                   "\nstatic void is(char name, int value) { System.out.println(\" \" + name + '=' + value); } }";
        }
    };

    static QString classPath() {
        return "export CLASSPATH='" + bundledLibraries().filter(QRegularExpression("junit-4|hamcrest")).join(':') +
               "'; ";
    }

    static void write(const test::SampleProject& project, const QStringList& lines, QString tests) {
        const test::TestFolder trial;
        project.write("src/main/java/Shapes.java", lines.join('\n').toUtf8());
        trial.write("Shapes.java", lines.join('\n').toUtf8());
        trial.write("ShapesTest.java", tests.toUtf8());
        const QString printed =
            trial.shell(classPath() + "javac -J-XX:TieredStopAtLevel=1 -proc:none *.java && "
                                      "java -cp \"$CLASSPATH:.\" org.junit.runner.JUnitCore ShapesTest");
        for (const QRegularExpressionMatch& each : QRegularExpression(R"( (\w)=(-?\d+))").globalMatch(printed))
            tests.replace("is('" + each.captured(1) + '\'', "Assert.assertEquals(" + each.captured(2));
        project.write("src/test/java/ShapesTest.java", tests.toUtf8());
    }

    static QString disagreementsWithEachAlone(const test::SampleProject& project, const AnalysisReport& report) {
        const test::SampleProject alone;
        alone.copyIn("syntax");
        const AnalysedFile& file = report.files.at(0);
        QString folders;
        for (std::size_t i = 0; i < file.mutants.size(); ++i) {
            alone.write(QString::number(i) + "/Shapes.java", file.sourceOf(file.mutants[i]).toUtf8());
            folders += ' ' + QString::number(i);
        }
        const QStringList slow =
            alone
                .shell(classPath() + "javac -J-XX:TieredStopAtLevel=1 -proc:none -d tests '" + project.path() +
                       "'/src/*/java/*.java; java -XX:TieredStopAtLevel=1 reference/EachAlone.java" + folders)
                .split('\n');
        QStringList found;
        for (int i = 0; const AnalysedMutant& mutant : file.mutants)
            if ((isSurvivor(mutant.result.status) || mutant.result.status == MutantStatus::Ignored) !=
                (slow.at(i++) == "Survived"))
                found << changedLinesOf(file, LineMap(file.source), mutant).after + " is " +
                             identifierOf(mutant.result.status);
        return found.isEmpty() ? QString()
                               : (found << file.source << project.read("src/test/java/ShapesTest.java")).join('\n');
    }

private slots:
    void verdictsAreThoseOfNewClassesAlsoAfterAChange_data() {
        QTest::addColumn<int>("seed");
        for (int seed = 1; seed <= std::max(2, qEnvironmentVariableIntValue("DUEL_SEEDS")); ++seed)
            QTest::addRow("%d", seed) << seed;
    }

    void verdictsAreThoseOfNewClassesAlsoAfterAChange() {
        QFETCH(int, seed);
        Writer writer(seed);
        QStringList lines = writer.lines();
        const QString tests = writer.tests();
        const test::SampleProject project;
        write(project, lines, tests);
        AnalysisOptions options = project.options();
        analyse(options, {}, {});

        const int changed = 9 - seed % 5;
        lines[lines.size() - 11 + changed] = writer.method(changed);
        write(project, lines, tests);
        const AnalysisReport again = analyse(options, {}, {});
        QCOMPARE(again.flakyTests, QStringList());
        const QString wrong = disagreementsWithEachAlone(project, again);
        QVERIFY2(wrong.isEmpty(), qPrintable(wrong));
        options.reusesRuns = false;
        QVERIFY(analyse(options, {}, {}) == again);
    }
};

DUEL_TEST(RandomStateTest)

} // namespace duel

#include "random_state_test.moc"
