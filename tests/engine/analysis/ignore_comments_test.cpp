#include "engine/analysis/commands/text_rules.h"
#include "engine/analysis/ignore_comments.h"
#include "engine/analysis/run.h"
#include "tests/support/suite.h"
#include "tests/support/test_folder.h"

#include <QTest>

namespace duel {

class IgnoreCommentsTest : public QObject {
    Q_OBJECT

    /// Every digit and every `++` has a mutant, and all get the status.
    static AnalysisReport reportOn(const QString& source, MutantStatus status = MutantStatus::Survived,
                                   const QString& language = "java", Shard shard = {}) {
        AnalysisRun run({.shard = shard}, {}, {});
        for (const MutantPlace place : run.plan({{"A", language, source, textMutants(source, {{"++", "--"}}, {})}}))
            run.record(place, {status});
        return run.report();
    }

    static QString statusesIn(const AnalysisReport& report) {
        QStringList statuses;
        for (const AnalysedMutant& mutant : report.files.at(0).mutants)
            statuses << identifierOf(mutant.result.status);
        return statuses.join(' ');
    }

private slots:
    void setsAsideOnlyWhatItNames_data() {
        QTest::addColumn<QString>("source");
        QTest::addColumn<QString>("statuses");
        QTest::addColumn<QString>("note");
        const auto row = [](const char* name, const char* source, const char* statuses, const char* note = "") {
            QTest::newRow(name) << source << statuses << note;
        };
        row("after the code", "a++; b = 1; // mutant-duel ignore digit: only 1 is used\nc = 1;",
            "Survived Ignored Survived");
        row("above the code",
            "c = 1;\n// mutant-duel ignore digit: why\n/* mutant-duel ignore text-rule: why */\n\na[1]++;",
            "Survived Ignored Ignored");
        row("one of several", "f(1, 2, 3); // mutant-duel ignore digit 2: why", "Survived Ignored Survived");
        row("a list", "f(1, 2, 3); // mutant-duel ignore digit 1, digit 3: why", "Ignored Survived Ignored");
        row("in a string", "f(1, \"// mutant-duel ignore digit: why\");", "Survived");
        row("no number", "f(1, 2); // mutant-duel ignore digit: why", "Survived Survived", "are: digit 1, digit 2.");
        row("no name", "f(1); // mutant-duel ignore: why", "Survived", "which are: digit.");
        row("no colon", "f(1); // mutant-duel ignore digit", "Survived", "must give a reason");
        row("no reason", "\nf(1); /* mutant-duel ignore digit: ... */ g();", "Survived", "A:2 sets nothing aside");
        row("no mutant", "f(); // mutant-duel ignore digit: why\ng(1);", "Survived", "no mutant in line 1");
    }

    void setsAsideOnlyWhatItNames() {
        QFETCH(QString, source);
        QFETCH(QString, note);
        const AnalysisReport report = reportOn(source);
        QTEST(statusesIn(report), "statuses");
        QCOMPARE(report.notes.size(), note.isEmpty() ? 0 : 1);
        DUEL_VERIFY_HOLDS(report.notes.join(' '), note);
    }

    void aKilledMutantStaysKilled() {
        QCOMPARE(statusesIn(reportOn("f(1); // mutant-duel ignore digit: why", MutantStatus::Killed)), "Killed");
    }

    void theOfferedCommentWorksInEveryShard() {
        const AnalysedFile file = reportOn("f(1, 2)", MutantStatus::NoCoverage, "python", {2, 2}).files.at(0);
        const QString source = file.source + ' ' + ignoreCommentFor(file, file.mutants.at(0)) + "a: b";
        QCOMPARE(source, "f(1, 2) # mutant-duel ignore digit 2: a: b");
        QCOMPARE(statusesIn(reportOn(source, MutantStatus::NoCoverage, "python", {1, 2})), "NoCoverage");
        QCOMPARE(reportOn(source, MutantStatus::NoCoverage, "python", {2, 2}).files.at(0).mutants.at(0).result,
                 (MutantResult{MutantStatus::Ignored, "Set aside by a comment: a: b"}));
    }
};

DUEL_TEST(IgnoreCommentsTest)

} // namespace duel

#include "ignore_comments_test.moc"
