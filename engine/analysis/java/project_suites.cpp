#include "engine/analysis/java/project_suites.h"

#include "engine/base/tr.h"
#include "engine/java/renaming.h"
#include "engine/java/tokens.h"

#include <QRegularExpression>

namespace duel {
namespace {

bool isSettled(const MutantResult& result) {
    return result.status == MutantStatus::Killed || result.status == MutantStatus::Timeout ||
           result.status == MutantStatus::CompileError;
}

/// `firstTest` is the report's index of the suite's first test.
MutantResult joined(const MutantResult& earlier, MutantResult result, int firstTest) {
    for (int& test : result.coveredBy)
        test += firstTest;
    result.coveredBy.insert(result.coveredBy.begin(), earlier.coveredBy.begin(), earlier.coveredBy.end());
    if (result.killedBy)
        *result.killedBy += firstTest;
    if (result.status == MutantStatus::NoCoverage ||
        (!isSettled(result) && earlier.status == MutantStatus::RuntimeError))
        std::tie(result.status, result.reason) = std::tie(earlier.status, earlier.reason);
    return result;
}

QString firstFewOf(const QStringList& names) {
    constexpr int most = 10;
    return names.mid(0, most).join(", ") + (names.size() > most ? ", …" : "");
}

/// The classes with tests of which none is run, itself or in a subclass.
QStringList classesNeverRun(const JavaProject& project, const QStringList& tests) {
    static const QRegularExpression wordEnd(R"([^\w]+)");
    static const QRegularExpression mayBeMeant(R"(\b(abstract\s+class|interface|Disabled|Ignore|Suite|RunWith)\b)");
    std::set<QString> run;
    for (const QString& test : tests)
        for (const QString& word : test.split(wordEnd))
            run.insert(word);
    QStringList names;
    for (const ProjectSource& source : project.sources)
        if (source.part == ProjectSource::Part::Test &&
            std::ranges::none_of(topLevelTypes(source.text), [&](const QString& type) { return run.contains(type); }) &&
            declaresTests(source.text) && !source.text.contains(mayBeMeant))
            names << QFileInfo(source.path).completeBaseName();
    names.sort();
    names.removeIf([&](const QString& name) {
        return std::ranges::any_of(project.sources,
                                   [&](const ProjectSource& each) { return each.text.contains("extends " + name); });
    });
    return names;
}

} // namespace

ProjectSuites::ProjectSuites(AnalysisRun& run, const JavaProject& project, const ClassFolders& folders)
    : run_(run), project_(project) {
    for (const ProjectSuite& suite : project.suites)
        suites_.emplace_back(run, setupOf(suite, project, folders), folders.root);
}

void ProjectSuites::publish() {
    const bool isFirst = run_.report().tests.isEmpty();
    run_.amend([&](AnalysisReport& report) {
        report.tests.clear();
        report.flakyTests.clear();
        for (const SuiteRun& suite : suites_) {
            const QStringList names = suite.testNames();
            report.tests << names;
            for (const int test : suite.flakyTests())
                report.flakyTests << names[test];
            if (const QStringList slow = isFirst ? suite.slowTests() : QStringList(); !slow.isEmpty())
                report.notes
                    << Tr::tr("These tests need a new JVM for each mutant, which is slow: %1.").arg(firstFewOf(slow));
            for (AnalysedFile& file : report.files) {
                const QString package = packageLineOf(file.source).name.replace('.', '/');
                const auto lines =
                    suite.lines().find((package.isEmpty() ? "" : package + '/') + QFileInfo(file.path).fileName());
                for (const auto& [line, covered] : lines == suite.lines().end() ? std::map<int, bool>() : lines->second)
                    file.lines[line] |= covered;
            }
        }
        if (const QStringList never =
                isFirst && project_.build ? classesNeverRun(project_, report.tests) : QStringList();
            !never.isEmpty())
            report.notes << (Tr::tr("%1 runs no test of %2, so those tests do not count.")
                                 .arg(project_.build->tool, firstFewOf(never)) +
                             ' ' + project_.adviceOnTests)
                                .trimmed();
    });
    const AnalysisReport& report = run_.report();
    if (report.tests.isEmpty())
        throw InputError((QStringList{Tr::tr("No test was found that would be run.")} + report.notes).join('\n'));
    if (report.flakyTests.size() == report.tests.size())
        throw InputError(Tr::tr("Every test is flaky: each passes on some runs and fails on others.") + '\n' +
                         report.flakyTests.join('\n'));
}

void ProjectSuites::judge(const std::vector<JavaMutant>& mutants, const SuiteRun::Prepare& prepare,
                          const SuiteRun::Idle& idle) {
    std::vector<std::vector<int>> seenBy(project_.sets.size());
    for (int suite = 0; suite < count(); ++suite)
        for (const int set :
             suites_[suite].testNames().isEmpty() ? std::vector<int>() : project_.suites[suite].uses.sets)
            seenBy[set].push_back(suite);
    std::vector<MutantResult> results(mutants.size(), {MutantStatus::NoCoverage});
    for (const JavaMutant& mutant : mutants)
        if (seenBy[mutant.set].empty())
            record(mutant, {MutantStatus::NoCoverage});
    for (int suite = 0, firstTest = 0; suite < count();
         firstTest += static_cast<int>(suites_[suite++].testNames().size())) {
        std::vector<int> numbers;
        for (int number = 0; number < std::ssize(mutants); ++number)
            if (std::ranges::binary_search(seenBy[mutants[number].set], suite) && !isSettled(results[number]))
                numbers.push_back(number);
        const std::vector<MutantResult> earlier = results;
        suites_[suite].judge(
            numbers, prepare,
            [&](int number, MutantResult result) {
                results[number] = joined(earlier[number], std::move(result), firstTest);
                if (isSettled(results[number]) || seenBy[mutants[number].set].back() == suite)
                    record(mutants[number], results[number]);
            },
            idle);
        suites_[suite].endJvms();
    }
}

void ProjectSuites::record(const JavaMutant& mutant, MutantResult result) {
    // A mutant without a switch is run against all tests, so only the coverage tells whether any reached it.
    if (result.status == MutantStatus::Survived && !mutant.site && mutant.constant.isEmpty()) {
        const AnalysedFile& file = run_.fileAt(mutant.place);
        const auto line = file.lines.find(LineMap(file.source).lineAt(run_.mutantAt(mutant.place).edit.range.start));
        if (line != file.lines.end() && !line->second)
            result.status = MutantStatus::NoCoverage;
    }
    run_.record(mutant.place, std::move(result));
}

} // namespace duel
