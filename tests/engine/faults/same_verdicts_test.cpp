#include "engine/java/limits.h"
#include "engine/java/renaming.h"
#include "engine/jvm/installation.h"
#include "engine/mutation/mutation.h"
#include "engine/packs/format/pack_library.h"
#include "engine/referee/search/search.h"
#include "tests/support/faults.h"
#include "tests/support/playground.h"
#include "tests/support/suite.h"
#include "tests/support/test_folder.h"

#include <QTest>
#include <QThread>

namespace duel::test {

/// Verdicts on the course's classes depend neither on the load of the machine nor on the worker's short cuts.
class SameVerdictsTest : public QObject {
    Q_OBJECT

    static constexpr int fullCount = 1000;
    static constexpr int mutantsAClass = 8;
    static constexpr std::size_t testsAClass = 4;

    /// Each test is to meet each mutant.
    struct Sample {
        Subject subject{};
        QStringList tests{};
        QStringList mutants{};
    };

    /// Tests are the exercise's own, and where those are too few, what the search finds.
    static Sample sampleOf(const Exercise& exercise, int mutants, SeededRandom& random) {
        const CompiledSubject subject(subjectOf(exercise), sharedWorker(), {});
        const JudgeContext context{sharedWorker(), subject};
        Sample sample{subject.subject()};
        for (const std::vector<JavaFile>* files : {&exercise.tests, &exercise.teacher.solutions})
            for (const JavaFile& file : *files)
                if (isTest(file) && sample.tests.size() < qsizetype{testsAClass})
                    sample.tests << file.source;
        for (std::vector<Mutation> left = mutationsOf(subject.tree());
             !left.empty() && sample.mutants.size() < mutants;) {
            const auto chosen = left.begin() + random.below(std::ssize(left));
            const auto admitted = admitMutant(context, mutated(subject.tree(), *chosen), std::nullopt);
            left.erase(chosen);
            const auto* mutant = std::get_if<CompiledMutant>(&admitted);
            if (!mutant)
                continue;
            sample.mutants << mutant->source;
            if (sample.tests.size() < qsizetype{testsAClass})
                if (const auto found = findKillingTest(context, *mutant, {.effort = fullEffort / 10}).found)
                    sample.tests << found->test.source;
        }
        return sample;
    }

    /// From the sources on, in a new worker: its budgets are then measured under the same load as the runs.
    QList<Outcome> outcomes() const {
        Worker worker;
        QList<Outcome> all;
        for (const Sample& sample : samples_) {
            const CompiledSubject subject(sample.subject, worker, {});
            const JudgeContext context{worker, subject};
            const std::vector<CompiledTest> tests = restoreTests(context, sample.tests);
            for (const QString& source : sample.mutants) {
                const auto mutant = std::get<CompiledMutant>(admitMutant(context, source, std::nullopt));
                for (const CompiledTest& test : tests)
                    all << outcomeOf(context, mutant, test);
            }
        }
        return all;
    }

    /// Whether each test fails on the mutant. One that never ends runs out of processor time, which is the same on a
    /// busy machine.
    static QList<bool> plainKills(const Sample& sample, const QString& mutant) {
        const TestFolder room;
        room.write("src/" + sample.subject.pathOf(sample.subject.name), mutant.toUtf8());
        for (const SourceFile& helper : sample.subject.helpers)
            room.write("src/" + helper.path, helper.text.toUtf8());
        room.write("src/Plain.java", R"(
            import org.junit.platform.launcher.core.*;
            class Plain {
                public static void main(String[] names) throws Exception {
                    var listener = new org.junit.platform.launcher.listeners.SummaryGeneratingListener();
                    var test = org.junit.platform.engine.discovery.DiscoverySelectors.selectClass(names[0]);
                    LauncherFactory.create().execute(LauncherDiscoveryRequestBuilder.request().selectors(test).build(), listener);
                    var summary = listener.getSummary();
                    System.exit(summary.getTestsSucceededCount() > 0 && summary.getTotalFailureCount() == 0 ? 0 : 1);
                }
            })");
        const JavaInstallation java = JavaInstallation::find();
        QString script =
            QString("PATH='%1/bin':$PATH; export CLASSPATH='out:%2'; quick='-XX:TieredStopAtLevel=1'; "
                    "find src -name '*.java' >files; "
                    "javac -J$quick -J-XX:+UseSerialGC -proc:none --release 17 -d out @files >&2; ulimit -t 6; ")
                .arg(java.jdk, java.testJars.join(':'));
        for (int number = 0; const QString& source : sample.tests) {
            const QString test = withTypesRenamed(source, QString::number(++number));
            const QString path = sample.subject.pathOf(topLevelTypes(test).front());
            room.write("src/" + path, test.toUtf8());
            script +=
                QString("java $quick -XX:+UseSerialGC -ea -Xmx%1m %2 %3 >log 2>&1 && echo =passed || echo =failed; ")
                    .arg(QString::number(heapMegabytes),
                         test.contains("org.junit.jupiter") ? "Plain" : "org.junit.runner.JUnitCore",
                         path.chopped(5).replace('/', '.'));
        }
        QList<bool> killed;
        for (const QString& line : room.shell(script).split('\n'))
            if (line.startsWith('='))
                killed << (line == "=failed");
        return killed;
    }

    std::vector<Sample> samples_;
    QList<Outcome> quiet_;

private slots:
    void initTestCase() {
        const Pack course = PackLibrary().find("course").pack;
        const std::vector<const Exercise*> exercises = course.exercises();
        SeededRandom random(1);
        // The stride goes through the chapters before it takes neighbours.
        constexpr std::size_t stride = 11;
        for (std::size_t turn = 0, pairs = 0; std::cmp_less(pairs, faultRounds(fullCount)); ++turn) {
            const Sample& sample =
                samples_.emplace_back(sampleOf(*exercises[turn * stride % exercises.size()], mutantsAClass, random));
            pairs += sample.tests.size() * sample.mutants.size();
        }
        quiet_ = outcomes();
        qInfo("%lld verdicts on %zu exercises: %lld survived, %lld failed, %lld never ended", quiet_.size(),
              samples_.size(), quiet_.count(Outcome::Survived), quiet_.count(Outcome::Failed),
              quiet_.count(Outcome::NeverEnded));
        QVERIFY(quiet_.contains(Outcome::Survived) && quiet_.contains(Outcome::Failed));
    }

    void whileEveryCoreIsBusy() {
        std::vector<std::jthread> load(QThread::idealThreadCount());
        for (std::jthread& thread : load)
            thread = std::jthread([](const std::stop_token& stop) {
                while (!stop.stop_requested()) {
                }
            });
        QCOMPARE(outcomes(), quiet_);
    }

    void withPlainJavacAndAFreshJvmForEachPair() {
        // A pair costs a second here, so only the full run takes all. The others take some mutants of each class.
        const qsizetype stride = faultRounds(fullCount) < fullCount ? mutantsAClass : 1;
        qsizetype first = 0;
        qsizetype done = 0;
        for (const Sample& sample : samples_) {
            for (qsizetype index = 0; index < sample.mutants.size(); index += stride) {
                QList<bool> ours;
                for (const Outcome outcome : quiet_.mid(first + index * sample.tests.size(), sample.tests.size()))
                    ours << kills(outcome);
                QVERIFY2(plainKills(sample, sample.mutants[index]) == ours, qPrintable(sample.mutants[index]));
                done += ours.size();
            }
            first += sample.mutants.size() * sample.tests.size();
        }
        qInfo("%lld pairs", done);
    }
};

DUEL_TEST(SameVerdictsTest)

} // namespace duel::test

#include "same_verdicts_test.moc"
