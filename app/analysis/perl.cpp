#include "app/subcommands.h"

#include "engine/analysis/perl/mutants_folder.h"
#include "engine/base/tr.h"
#include "engine/process/interruption.h"

#include <QJsonArray>

namespace duel {
namespace {

constexpr std::chrono::seconds usualPerlTimeout{10};

struct PerlRequest {
    AnalysisOptions options{.command = "prove -l t", .timeout = usualPerlTimeout};
    bool recursive = false;
    bool verbose = false;
    bool remove = false;
};

ExitStatus mutatePerl(const PerlRequest& request, const CliCall& call) {
    if (request.options.sources.isEmpty())
        throw InputError(Tr::tr("Name the files to mutate."));
    const std::vector<MutatedPerlFile> files = writePerlMutants(".", request.options.sources, request.recursive);
    int mutants = 0;
    for (const MutatedPerlFile& file : files) {
        mutants += file.mutants;
        if (request.verbose && !call.json)
            print(QString("Reading %1 ... \nGenerating mutants ... %2\nSaving mutants ... ok")
                      .arg(file.path, QString::number(file.mutants)));
    }
    return call.reply({{"files", static_cast<int>(files.size())}, {"mutants", mutants}},
                      {QString("Mutated files: %1, mutants: %2").arg(files.size()).arg(mutants)});
}

void printPerlMutant(const TestedPerlMutant& mutant, std::chrono::seconds timeout) {
    const std::map<MutantStatus, QString> words{
        {MutantStatus::Killed, "ok"},
        {MutantStatus::Survived, "not ok"},
        {MutantStatus::Timeout, QString("n/a (timeout %1s)").arg(timeout.count())},
        {MutantStatus::RuntimeError, "n/a (the unchanged code times out too)"},
        {MutantStatus::CompileError, "n/a (does not compile)"}};
    print(
        QString("(%1/%2) %3 ... %4")
            .arg(QString::number(mutant.number), QString::number(mutant.total), mutant.path, words.at(mutant.status)));
    if (mutant.status != MutantStatus::Killed)
        printExactly(mutant.diff.chopped(1));
}

ExitStatus testPerl(PerlRequest request, const CliCall& call) {
    request.options.unsandboxed = call.unsandboxed;
    QJsonArray all;
    int survivors = 0;
    const auto take = [&](const TestedPerlMutant& mutant) {
        survivors += mutant.status == MutantStatus::Survived ? 1 : 0;
        all << QJsonObject{{"path", mutant.path}, {"status", identifierOf(mutant.status)}, {"diff", mutant.diff}};
        if (!call.json)
            printPerlMutant(mutant, request.options.timeout.value_or(usualPerlTimeout));
    };
    bool partial = false;
    try {
        const Interruption interruption;
        testPerlMutants(request.options, request.remove, take, interruption.token());
    } catch (const Cancelled&) {
        partial = true;
    }
    const QString result = partial ? "PARTIAL" : survivors > 0 ? "FAIL" : "PASS";
    const QString count = result == "PASS" ? QString() : QString(" (%1/%2)").arg(survivors).arg(all.size());
    return call.reply({{"result", result}, {"survivors", survivors}, {"mutants", all}}, {"Result: " + result + count},
                      partial         ? ExitStatus::Interrupted
                      : survivors > 0 ? ExitStatus::MutantsSurvived
                                      : ExitStatus::Done);
}

} // namespace

void addPerlCommands(CliCommand program) {
    const auto request = std::make_shared<PerlRequest>();
    AnalysisOptions& options = request->options;
    program.add("mutate", Tr::tr("Perl: write mutants into ./mutants, as Devel::Mutator does"), mutatePerl, request)
        .list("FILE", "PATH", Tr::tr("A Perl file"), options.sources)
        .flag("-r,--recursive", Tr::tr("Take the .pm and .pl files of folders"), request->recursive)
        .flag("-v,--verbose", Tr::tr("Name each file"), request->verbose);

    const QString timeoutHelp = CliCommand::withDefault(Tr::tr("Seconds for the tests of one mutant"),
                                                        QString::number(usualPerlTimeout.count()));
    program.add("test", Tr::tr("Perl: run the tests on each mutant in ./mutants"), testPerl, request)
        .optional("--command", "COMMAND", CliCommand::withDefault(Tr::tr("The command that tests"), options.command),
                  options.command)
        .integer<std::chrono::seconds>("--timeout", 1, 86'400, timeoutHelp, options.timeout)
        .integer<int>("--jobs", 1, 256, Tr::tr("Mutants to run at once (default: one for each core)"), options.jobs)
        .flag("--remove", Tr::tr("Remove the mutants that are killed"), request->remove)
        .flag("-v,--verbose", Tr::tr("Changes nothing, as in Devel::Mutator"), request->verbose)
        .runsJava();
}

} // namespace duel
