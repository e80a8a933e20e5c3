#include "engine/analysis/project_files.h"
#include "engine/analysis/run.h"
#include "engine/base/error.h"
#include "tests/support/sample_project.h"
#include "tests/support/suite.h"

#include <QTest>

#include <atomic>

namespace duel {

class AnalysisRunTest : public QObject {
    Q_OBJECT

    /// Plans a mutant on each line of each text file, and names those that stay.
    static QString planned(const AnalysisOptions& options) {
        AnalysisRun run(options, {}, {});
        std::vector<AnalysedFile> files;
        for (const QString& path : filesUnder(options.project, ".", {"*.txt"})) {
            AnalysedFile file{path, "text", readProjectFile(options.project, path, {})};
            const LineMap lines(file.source);
            for (int line = 1; line <= file.source.count('\n'); ++line)
                file.mutants.push_back({"line", file.source.section('\n', line - 1, line - 1), {lines.rangeOf(line)}});
            files.push_back(file);
        }
        QStringList names;
        for (const MutantPlace place : run.plan(files))
            names << run.mutantAt(place).description;
        return names.join(' ');
    }

private slots:
    void shardsShareTheMutants() {
        const test::SampleProject project({{"b.txt", "d\ne\n"}, {"a.txt", "a\nb\nc\n"}});
        AnalysisOptions options = project.options();
        QCOMPARE(planned(options), "a b c d e");
        options.shard = {1, 2};
        QCOMPARE(planned(options), "a c e");
        options.shard = {2, 2};
        QCOMPARE(planned(options), "b d");
    }

    void sinceKeepsChangedLines() {
        const test::SampleProject project({{"sub/a.txt", "a\nb\nc\n"}, {"sub/m.txt", "m\nn\no\n"}, {"top.txt", "t\n"}});
        project.shell("git init -qb main . && git add . && "
                      "git commit -qm 1 && git checkout -qb work && git checkout -q main && "
                      "sed -i s/c/later/ sub/a.txt && git commit -qam 2 && git checkout -q work && "
                      "sed -i s/a/committed/ sub/a.txt && git commit -qam 3 && mv sub/m.txt sub/moved.txt");
        project.write("sub/a.txt", "committed\r\nb\r\nedited\r\nc\r\n");
        project.write("sub/new/z.txt", "untracked\n");
        project.write("top.txt", "outside\n");
        AnalysisOptions options{.project = project.path("sub"), .since = "main"};
        QCOMPARE(planned(options), "committed edited untracked");
        options.since = "no-such-branch";
        QVERIFY_THROWS_EXCEPTION(InputError, planned(options));
    }

    void sinceSeesLinesInUtf16() {
        const TextFormat utf16{"UTF-16LE", true, true};
        const test::SampleProject project({{"a.txt", encodeText("a\nb\nc\n", utf16)}});
        project.shell("git init -q . && git add . && git commit -qm 1");
        project.write("a.txt", encodeText("a\nedited\nc\n", utf16));
        const GitChanges changes(project.path(), "HEAD");
        QVERIFY(changes.touches("a.txt", 2, 2) && !changes.touches("a.txt", 1, 1) && !changes.touches("a.txt", 3, 3));
    }

    void streamsResultsAndProgress() {
        const test::SampleProject project;
        QStringList heard;
        AnalysisProgress last;
        AnalysisRun run(project.options(),
                        {[&](const AnalysisProgress& now) { last = now; },
                         [&](const AnalysisReport& report) { heard << report.files.at(0).path; },
                         [&](MutantPlace, const MutantResult& result) { heard << identifierOf(result.status); }},
                        {});
        const auto places = run.plan({{"a", "text", "xy", {{"o", "", {{0, 1}}}, {"o", "", {{1, 2}}}}}});
        run.begin();
        run.record(places.at(0), {MutantStatus::Killed});
        run.record(places.at(0), {MutantStatus::Survived});
        QCOMPARE(heard.join(' '), "a Killed Survived");
        QCOMPARE(last.done, 1);
        QCOMPARE(last.total, 2);
        QVERIFY(last.left);
    }

    void runsEachTaskOnceAndStopsAtAFailure() {
        const test::SampleProject project;
        const AnalysisRun run(project.options(), {}, {});
        std::atomic<int> sum = 0;
        run.inParallel(101, [&](int, int index, const std::stop_token&) { sum += index; });
        QCOMPARE(sum.load(), 5050);
        const auto task = [](int job, int, const std::stop_token& stop) {
            if (job == 1)
                throw InputError("bad");
            while (!stop.stop_requested())
                QTest::qSleep(1);
        };
        QVERIFY_THROWS_EXCEPTION(InputError, run.inParallel(100, task));
    }

    void readsFilesAsPeopleSaveThem() {
        const test::SampleProject project({{"bom", "\xEF\xBB\xBFx\r\n"}, {"latin", "caf\xE9\n"}, {"windows", "\x80"}});
        QCOMPARE(readProjectFile(project.path(), "bom", {}), "x\n");
        QCOMPARE(readProjectFile(project.path(), "latin", "ISO-8859-1"), "café\n");
        QCOMPARE(readProjectFile(project.path(), "windows", "Cp1252"), "€");
        QCOMPARE(readProjectFile(project.path(), "latin", {}), "café\n");
        QVERIFY_THROWS_EXCEPTION(InputError, readProjectFile(project.path(), "latin", "UTF-8"));
        QVERIFY_THROWS_EXCEPTION(InputError, readProjectFile(project.path(), "bom", "no-such"));
    }
};

DUEL_TEST(AnalysisRunTest)

} // namespace duel

#include "analysis_run_test.moc"
