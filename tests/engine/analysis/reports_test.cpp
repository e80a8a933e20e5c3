#include "engine/analysis/report/comparison.h"
#include "engine/analysis/report/merge.h"
#include "engine/analysis/report/report_files.h"
#include "engine/analysis/report/report_json.h"
#include "engine/analysis/report/report_sarif.h"
#include "engine/analysis/run.h"
#include "engine/base/error.h"
#include "tests/support/sample_project.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

#include <rapidcheck.h>
#include <unistd.h>

namespace duel {

class ReportsTest : public QObject {
    Q_OBJECT

    /// Every text in it looks like HTML.
    static AnalysisReport sample(Shard shard = {}) {
        const QString trap = "</pre></div><img src=x onerror=alert(1)><script>document.title='x'</script>&amp;%1";
        AnalysisRun run({.shard = shard}, {}, {});
        AnalysedFile file{"src/<b>Größe.java", "java", "int a = 1 < 2;\n// 😀 " + trap + "\nend\n"};
        file.lines = {{1, true}, {2, false}};
        for (int i = 0; i < 8; ++i)
            file.mutants.push_back({"op", trap, {{i, 3 * i + 1 + (i == 7 ? 1 : 0)}, trap}});
        for (const MutantPlace place : run.plan({file})) {
            const auto status = static_cast<MutantStatus>(run.mutantAt(place).edit.range.start);
            run.record(place, {status, trap, {0, 1}, status == MutantStatus::Killed ? std::optional(1) : std::nullopt});
        }
        run.amend([&](AnalysisReport& report) {
            report.project = trap;
            report.folder = "my shop";
            report.tests = QStringList{"A.a", trap};
            report.flakyTests << trap;
            report.notes << "Never run: " + trap;
        });
        return run.report();
    }

private slots:
    void scoresAsTheFormatSays() {
        const MutantTally tally = tallyOf(sample());
        QCOMPARE(tally.mutants, 8);
        QCOMPARE(tally.score(), 50);
        QCOMPARE(tally.lowestScore(), 40);
        QCOMPARE(tally.lineCoverage(), 50);
        QCOMPARE((MutantTally{{{MutantStatus::Killed, 999}, {MutantStatus::Survived, 1}}}.score()), 99);
        QVERIFY(!MutantTally().score());
    }

    void jsonMeetsItsSchema() {
        const test::SampleProject folder;
        const QString schema = DUEL_SOURCE_DIR "/build/report-schema/mutation-testing-report-schema.json";
        QVERIFY2(QFile::exists(schema), "Run scripts/setup check.");
        const QString validate = "/usr/bin/python3 -m jsonschema -i mutation-report.json '" + schema + "' 2>&1";
        writeReports(sample(), folder.path());
        QCOMPARE(folder.shell(validate + " && echo valid"), "valid");
        QVERIFY(readReport(folder.path()) == sample());
        QVERIFY(folder.shell("sed -i s/Killed/Dead/ *.json; ! " + validate).contains("Dead"));
        QVERIFY_THROWS_EXCEPTION(InputError, readReport(folder.path()));
    }

    void aMissingOrMistypedKeyIsNamed() {
        const test::TestFolder room;
        const auto readWith = [&](const QString& key, const QString& instead) {
            return readReport(
                room.write("r.json", QString(reportJson(sample())).replace('"' + key + "\":", instead).toUtf8()));
        };
        for (const QString key : {"files", "source", "mutants", "id", "mutatorName", "line", "status", "partial"}) {
            DUEL_VERIFY_REFUSED(readWith(key, "\"other\":"), '"' + key + "\" is missing");
            DUEL_VERIFY_REFUSED(readWith(key, '"' + key + "\":0.5,\"other\":"), key + ": ");
        }
        QVERIFY(readWith("status", R"("other":1,"status":)") == sample());
        QCOMPARE(readWith("description", "\"other\":").files.at(0).mutants.at(0).description, "");
    }

    void htmlKeepsTextAsText() {
        const test::SampleProject folder;
        writeReports(sample(), folder.path());
        const QString page = folder.shell(
            QString("chromium --headless --disable-gpu --disable-quic --no-first-run --disable-background-networking "
                    "--disable-component-update --disable-sync --user-data-dir=profile --dump-dom index.html "
                    "2>/dev/null") +
            (geteuid() == 0 ? " --no-sandbox" : ""));
        QVERIFY(!page.contains("<img") && !page.contains("<script") && !page.contains("<b>Größe"));
        QVERIFY(page.contains("data-line=\"2\">// 😀 &lt;/pre&gt;&lt;/div&gt;&lt;img src=x"));
        QVERIFY(page.contains("&amp;amp;%1</div>"));
        QCOMPARE(page.count("<article>"), 3); // Two survivors, and the ignored mutant.
        QVERIFY(page.contains("<b class=\"poor\">50</b>") && page.contains("<li>A.a</li>"));
        QVERIFY(page.contains("Never run: &lt;/pre&gt;"));
        QVERIFY(page.contains("Either a test is missing, or the code is not needed."));
    }

    void sarifPlacesEachSurvivor() {
        const QJsonValue run = QJsonDocument::fromJson(reportSarif(sample()))["runs"][0];
        QCOMPARE(run["results"].toArray().size(), 2);
        const QJsonValue result = run["results"][0];
        QCOMPARE(result["ruleId"], run["tool"]["driver"]["rules"][0]["id"]);
        DUEL_VERIFY_HOLDS(result["message"]["text"].toString(), "\\[op 4\\]");
        const QJsonValue place = result["locations"][0]["physicalLocation"];
        QCOMPARE(place["artifactLocation"]["uri"].toString(), "my%20shop/src/%3Cb%3EGr%C3%B6%C3%9Fe.java");
        QCOMPARE(place["region"].toObject(),
                 QJsonObject({{"startLine", 1}, {"startColumn", 4}, {"endLine", 1}, {"endColumn", 11}}));
    }

    void comparesRunsByTheTextOfTheirLines() {
        using enum MutantStatus;
        const auto reportOf = [](const QString& letters, const std::vector<MutantResult>& results) {
            AnalysedFile file{"A", "text"};
            for (int i = 0; i < letters.size(); ++i) {
                file.source += letters[i] + QString('\n');
                file.mutants.push_back({"op", {}, {{2 * i, 2 * i + 1}}, letters[i], results.at(i)});
            }
            return AnalysisReport{.files = {file}};
        };
        const AnalysisReport earlier = reportOf("abcde", {{NoCoverage}, {Survived}, {Survived}, {Survived}, {Killed}});
        AnalysisReport later = reportOf(
            "xabcde", {{Killed}, {NoCoverage}, {Survived, {}, {0}}, {Survived, {}, {0, 1}}, {Timeout}, {NoCoverage}});
        const ReportChange change = changeBetween(earlier, later).value_or(ReportChange());
        QCOMPARE(change.scoreBefore, 20);
        QCOMPARE(change.newlyDetected, 1);
        QCOMPARE(change.newSurvivors, std::set<QString>{"e"});
        QCOMPARE(survivorsByImportance(later.files.at(0), change.newSurvivors), std::vector({5, 3, 2, 1}));
        later.partial = true;
        QVERIFY(!changeBetween(earlier, later));
    }

    void shardsMergeIntoTheWhole() {
        QVERIFY(rc::check([] {
            const int count = *rc::gen::inRange(1, 12);
            std::vector<AnalysisReport> shards;
            for (int number = count; number > 0; --number)
                shards.push_back(sample({number, count}));
            RC_ASSERT(mergedReport(shards) == sample());
        }));
        QVERIFY(mergedReport({sample({1, 2})}).partial);
        QVERIFY_THROWS_EXCEPTION(InputError, mergedReport({sample({1, 2}), sample({1, 2})}));
        QVERIFY_THROWS_EXCEPTION(InputError, mergedReport({sample({1, 2}), sample({2, 3})}));
    }

    void leavesAStrangePageAlone() {
        const test::SampleProject folder({{"index.html", "mine"}, {"style.css", ""}});
        QVERIFY_THROWS_EXCEPTION(InputError, writeReports(sample(), folder.path()));
        QCOMPARE(folder.read("index.html"), "mine");
    }
};

DUEL_TEST(ReportsTest)

} // namespace duel

#include "reports_test.moc"
