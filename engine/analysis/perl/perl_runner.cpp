#include "engine/analysis/perl/perl_runner.h"

#include "engine/analysis/commands/command_runner.h"
#include "engine/analysis/commands/source_kinds.h"
#include "engine/analysis/perl/perl_coverage.h"
#include "engine/analysis/perl/perl_operators.h"
#include "engine/analysis/project_files.h"
#include "engine/base/error.h"
#include "engine/base/tr.h"

#include <QDir>
#include <QRegularExpression>

namespace duel {
namespace {

bool isPerlDistribution(const QString& project) {
    const QStringList signs{"Makefile.PL", "Build.PL", "dist.ini", "minil.toml", "cpanfile"};
    return std::ranges::any_of(signs, [&](const QString& name) { return QDir(project).exists(name); });
}

/// Empty if the project is not Perl's.
QStringList perlSources(const AnalysisRun& run) {
    const AnalysisOptions& options = run.options();
    const bool isDistribution =
        isPerlDistribution(options.project) || (options.sources.isEmpty() && QDir(options.project).exists("t"));
    if (options.sources.isEmpty() && !(isDistribution && QDir(options.project).exists("lib")))
        return {};
    QStringList files = sourceFilesAt(run, options.sources.isEmpty() ? QStringList{"lib"} : options.sources);
    // A distribution's scripts have no suffix, and its lib may hold data in other languages.
    const auto isOther = [&](const QString& file) {
        return languageOfFile(file) != "perl" && !(isDistribution && QFileInfo(file).suffix().isEmpty());
    };
    return files.removeIf(isOther) > 0 && !isDistribution ? QStringList() : files;
}

/// The lines of each mutant's statement, by its file and the start of its edit.
using PerlStatements = std::map<QString, std::map<int, PerlSwap>>;

std::vector<AnalysedFile> filesWithPerlMutants(const AnalysisRun& run, PerlStatements& statements) {
    PerlTokens tokens;
    std::vector<AnalysedFile> files;
    for (const QString& path : perlSources(run)) {
        if (!run.wants(path))
            continue;
        AnalysedFile file{path, "perl", readProjectFile(run.options().project, path, run.options().encoding)};
        for (const PerlSwap& swap : tokens.swapsIn(file.source, path, run.stop())) {
            const QString token = file.source.sliced(swap.edit.range.start, swap.edit.range.length());
            file.mutants.push_back(
                {"perl-operator", Tr::tr("\"%1\" becomes \"%2\"").arg(token, swap.edit.text), swap.edit});
            statements[path][swap.edit.range.start] = swap;
        }
        files.push_back(std::move(file));
    }
    return files;
}

/// A file that no test loaded is known only by the statements that have mutants.
void addUnloadedFiles(PerlCoverage& coverage, const PerlStatements& statements) {
    for (const auto& [path, swaps] : statements)
        if (!coverage.tests.isEmpty() && !coverage.files.contains(path))
            for (const auto& [start, swap] : swaps)
                coverage.files[path].try_emplace(swap.firstLine);
}

void addCoverage(MutantResult& result, const PerlCoverage::Lines& lines, const PerlSwap& swap) {
    const auto first = lines.lower_bound(swap.firstLine);
    const auto end = lines.upper_bound(swap.lastLine);
    std::set<int> tests;
    std::for_each(first, end, [&](const auto& line) { tests.insert(line.second.begin(), line.second.end()); });
    result.coveredBy.assign(tests.begin(), tests.end());
    if (result.status == MutantStatus::Survived && first != end && tests.empty())
        result.status = MutantStatus::NoCoverage;
}

/// The first test in the summary that `prove` prints.
std::optional<int> failedTestIn(const QString& output, const QStringList& tests) {
    static const QRegularExpression failure(R"(^(.+?) +\(Wstat: )", QRegularExpression::MultilineOption);
    const qsizetype index = tests.indexOf(QDir::cleanPath(failure.match(output).captured(1)));
    return index < 0 ? std::nullopt : std::optional(static_cast<int>(index));
}

} // namespace

bool isPerlProject(const AnalysisRun& run) {
    return !hasJesterRules(run.options()) && !perlSources(run).isEmpty();
}

void analysePerl(AnalysisRun& run) {
    const AnalysisOptions& options = run.options();
    run.stage(Tr::tr("Finding the mutants"));
    PerlStatements statements;
    std::vector<MutantPlace> places = run.plan(filesWithPerlMutants(run, statements));
    if (options.listOnly)
        return;

    QString command = options.command;
    if (command.isEmpty()) {
        command = "prove -lr";
        for (const QString& tests : options.tests.isEmpty() ? QStringList{"t"} : options.tests)
            command += ' ' + shellWord(options.tests.isEmpty() ? tests : "./" + run.inProject(tests));
        if (options.tests.isEmpty() && filesUnder(options.project, "t", {"*.t"}).isEmpty())
            throw InputError(Tr::tr(
                "The project has no tests: there is no .t file in its folder t. Name others with --tests or --command."));
    }
    CommandTrials commands(run, command);
    PlannedTrials trials(run, std::move(places), commands);

    run.stage(Tr::tr("Finding which tests reach which lines"));
    QStringList paths;
    for (const AnalysedFile& file : run.report().files)
        paths << file.path;
    PerlCoverage coverage = measurePerlCoverage(commands, paths);
    addUnloadedFiles(coverage, statements);
    run.amend([&](AnalysisReport& report) {
        report.tests = coverage.tests;
        for (AnalysedFile& file : report.files)
            for (const auto& [line, tests] : coverage.files[file.path])
                file.lines[line] = !tests.empty();
    });
    trials.runAll([&](MutantPlace place, const CommandVerdict& verdict, MutantResult& result) {
        const QString& path = run.fileAt(place).path;
        addCoverage(result, coverage.files.at(path), statements.at(path).at(run.mutantAt(place).edit.range.start));
        result.killedBy = failedTestIn(verdict.output, coverage.tests);
    });
}

} // namespace duel
