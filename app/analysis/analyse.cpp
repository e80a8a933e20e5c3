#include "app/subcommands.h"

#include "app/analysis/progress_line.h"
#include "app/analysis/summary.h"
#include "engine/analysis/report/merge.h"
#include "engine/analysis/report/report_files.h"
#include "engine/analysis/report/report_json.h"
#include "engine/base/collections.h"
#include "engine/base/tr.h"
#include "engine/process/interruption.h"

#include <QDir>
#include <QRegularExpression>

namespace duel {
namespace {

struct AnalysisRequest {
    AnalysisOptions options{};
    QStringList shards{};
    std::optional<int> minScore{};
};

ExitStatus reportAndCheckScore(const AnalysisReport& report, const AnalysisRequest& request, const CliCall& call) {
    writeReports(report, request.options.out);
    printSummary(report, request.options, call);
    if (!request.minScore)
        return ExitStatus::Done;
    const MutantTally tally = tallyOf(report);
    if (report.partial)
        warn(Tr::tr("A partial report cannot meet --min-score."));
    else if (tally.score().value_or(100) < *request.minScore)
        warn(Tr::tr("The score is below %1.").arg(*request.minScore));
    else if (tally.mutants > 0 &&
             tally.count(MutantStatus::CompileError) + tally.count(MutantStatus::RuntimeError) == tally.mutants)
        warn(Tr::tr("Every mutant failed to compile or to run, so there is no score to meet --min-score."));
    else if (tally.lowestScore().value_or(100) < *request.minScore)
        warn(Tr::tr("The score may be below %1, since the run of %n mutant(s) failed.", nullptr,
                    tally.count(MutantStatus::RuntimeError))
                 .arg(*request.minScore));
    else
        return ExitStatus::Done;
    return ExitStatus::CheckFailed;
}

ExitStatus runAnalysis(AnalysisRequest request, const CliCall& call) {
    AnalysisOptions& options = request.options;
    options.unsandboxed = call.unsandboxed;
    if (options.out.isEmpty())
        options.out = usualReportFolder(options.project);
    else if (!options.listOnly)
        prepareReportFolder(options.out);

    const Interruption interruption;
    AnalysisReport report;
    {
        ProgressLine line;
        report = analyse(options, {.progressed = [&](const AnalysisProgress& now) { line.show(now); }},
                         interruption.token());
    }
    if (report.partial && (options.listOnly || report.files.empty())) {
        warn(Tr::tr("Stopped before any mutant was run."));
        return ExitStatus::Interrupted;
    }
    if (options.listOnly) {
        printMutants(report, options.project, call.json);
        return ExitStatus::Done;
    }
    const ExitStatus status = reportAndCheckScore(report, request, call);
    return report.partial ? ExitStatus::Interrupted : status;
}

ExitStatus runMerge(const AnalysisRequest& request, const CliCall& call) {
    return reportAndCheckScore(mergedReport(transformed(request.shards, readReport)), request, call);
}

Shard shardFrom(const QString& text) {
    const QRegularExpressionMatch match = QRegularExpression(R"(^(\d{1,4})/(\d{1,4})$)").match(text);
    const Shard shard{match.captured(1).toInt(), match.captured(2).toInt()};
    if (shard.number < 1 || shard.number > shard.count)
        throw InputError(Tr::tr("\"%1\" is no shard. The second of four is 2/4.").arg(text));
    return shard;
}

void declareMinScore(CliCommand command, AnalysisRequest& request) {
    command.integer<int>("--min-score", 0, 100, Tr::tr("Exit with status 1 if the score is lower"), request.minScore);
}

void declareAnalysisOptions(CliCommand command, AnalysisOptions& options) {
    const auto many = [&](const char* name, const char* placeholder, const QString& help, QStringList& target,
                          QChar separator = {}) {
        command.text(name, placeholder, help, CliCommand::Count::Repeated, [&target, separator](const QString& value) {
            target << value.split(separator, Qt::SkipEmptyParts);
        });
    };
    command.optional("DIR", "DIR", Tr::tr("The project (default: this folder)"), options.project);
    many("--source", "PATH", Tr::tr("A file or folder to mutate"), options.sources);
    many("--tests", "PATH", Tr::tr("A file or folder of tests"), options.tests);
    many("--classpath", "PATHS", Tr::tr("Java: the libraries, apart by colons"), options.classPath,
         QDir::listSeparator());
    many("--jvm-arg", "ARG", Tr::tr("Java: an argument for the JVM of the tests"), options.jvmArguments);
    many("--operators", "IDS", Tr::tr("Java: the operators, apart by commas, or all"), options.operators, ',');
    command.flag("--no-proofs", Tr::tr("Java: do not try to prove survivors equivalent"), options.proofs, Proofs::None);
    command.flag("--proofs", Tr::tr("Java: try much harder to prove survivors equivalent, which can take minutes"),
                 options.proofs, Proofs::Thorough);
    command.flag("--logging-and-asserts", Tr::tr("Java: also mutate code that only logs, and assert statements"),
                 options.loggingAndAsserts);
    command.flag("--no-reuse", Tr::tr("Java: run every test again, whatever earlier analyses have found"),
                 options.reusesRuns, false);
    command.flag("--fetch", Tr::tr("Let the build download what it lacks"), options.fetch);
    command.optional("--encoding", "NAME", Tr::tr("The sources' encoding (default: the project's, or else detected)"),
                     options.encoding);
    command.optional("--build", "COMMAND", Tr::tr("Any language: the command that builds"), options.build);
    command.optional("--command", "COMMAND", Tr::tr("Any language: the command that tests"), options.command);
    command.optional("--pass-string", "TEXT", Tr::tr("The tests pass if their output holds this text"),
                     options.passString);
    command.optional("--mutations", "FILE", Tr::tr("Rules, as in Jester's mutations.cfg"), options.mutationsFile);
    command.optional("--ignore", "FILE", Tr::tr("Regions to leave alone, as in Jester's ignorelist.cfg"),
                     options.ignoreFile);
    command.integer<std::chrono::seconds>("--timeout", 1, 86'400, Tr::tr("Seconds for the tests of one mutant"),
                                          options.timeout);
    command.integer<int>("--jobs", 1, 256, Tr::tr("Mutants to run at once (default: one for each core)"), options.jobs);
    command.text("--shard", "K/N", Tr::tr("Run only one of N parts; see merge"), CliCommand::Count::Optional,
                 [&options](const QString& value) { options.shard = shardFrom(value); });
    command.optional("--since", "REVISION", Tr::tr("Mutate only lines that changed since a git revision"),
                     options.since);
    command.flag("--list", Tr::tr("List the mutants, and run none"), options.listOnly);
    command.optional("--out", "DIR", Tr::tr("The folder for the reports (default: in your data folder)"), options.out);
}

} // namespace

void addAnalysisCommands(CliCommand program) {
    const auto request = std::make_shared<AnalysisRequest>();
    CliCommand analyse =
        program.add("analyse", Tr::tr("Find the tests that a project is missing"), runAnalysis, request);
    declareAnalysisOptions(analyse, request->options);
    declareMinScore(analyse, *request);
    analyse.runsJava();

    CliCommand merge = program.add("merge", Tr::tr("Join the reports of an analysis's shards"), runMerge, request);
    merge.list("REPORT", "PATH", Tr::tr("A shard's folder, or its JSON report"), request->shards);
    merge.required("--out", "DIR", Tr::tr("The folder for the joined reports"), request->options.out);
    declareMinScore(merge, *request);
}

} // namespace duel
