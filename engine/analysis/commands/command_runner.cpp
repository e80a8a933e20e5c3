#include "engine/analysis/commands/command_runner.h"

#include "engine/analysis/commands/source_kinds.h"
#include "engine/analysis/commands/text_rules.h"
#include "engine/analysis/project_files.h"
#include "engine/base/error.h"
#include "engine/base/files.h"
#include "engine/base/stop.h"
#include "engine/base/tr.h"

#include <QDir>

namespace duel {
namespace {

constexpr std::size_t maxCommandMutants = 200'000;
constexpr auto usualMutationsFile = "mutations.cfg";

/// The rules of the file that the user names, or else of the one with the usual name in the project.
std::optional<TextRules> rulesFrom(const AnalysisOptions& options, const QString& named, const QString& usualName,
                                   TextRules (*parse)(const QString&, const QString&)) {
    if (named.isEmpty() && !QDir(options.project).exists(usualName))
        return std::nullopt;
    const QString file = named.isEmpty() ? usualName : named;
    return parse(readProjectFile(QFileInfo::exists(named) ? "." : options.project, file, options.encoding), file);
}

std::vector<AnalysedFile> filesWithTextMutants(const AnalysisRun& run) {
    const AnalysisOptions& options = run.options();
    const TextRules mutations = rulesFrom(options, options.mutationsFile, usualMutationsFile, parseMutationRules)
                                    .value_or(usualMutationRules());
    const TextRules ignored =
        rulesFrom(options, options.ignoreFile, "ignorelist.cfg", parseIgnoreList).value_or(usualIgnoreList());
    const QStringList paths = sourceFilesAt(run, options.sources);
    if (paths.isEmpty())
        throw InputError(Tr::tr("%1 holds no source file of a known language. Name each file with --source.")
                             .arg(options.sources.join(", ")));

    std::vector<AnalysedFile> files;
    std::size_t count = 0;
    for (const QString& path : paths) {
        throwIfStopped(run.stop());
        if (!run.wants(path))
            continue;
        const QString source = readProjectFile(options.project, path, options.encoding);
        files.push_back({path, languageOfFile(path), source, textMutants(source, mutations, ignored)});
        count += files.back().mutants.size();
        if (count > maxCommandMutants)
            throw InputError(Tr::tr("With %1, there are more than %L2 mutants. Name less with --source.")
                                 .arg(path)
                                 .arg(maxCommandMutants));
    }
    return files;
}

} // namespace

PlannedTrials::PlannedTrials(AnalysisRun& run, std::vector<MutantPlace> places, CommandTrials& trials)
    : run_(run), places_(std::move(places)), trials_(trials) {
    run_.stage(Tr::tr("Testing the unchanged project"));
    std::map<QString, QByteArray> originals;
    for (const AnalysedFile& file : run_.report().files)
        if (!file.mutants.empty()) {
            originals[file.path] = contentsOfFile(run_.options().project + '/' + file.path);
            formats_[file.path] = decodeText(originals[file.path], run_.options().encoding).format;
        }
    trials_.checkUnchanged(originals, static_cast<int>(places_.size()));
}

void PlannedTrials::runAll(const Refine& refine) {
    run_.begin();
    run_.inParallel(static_cast<int>(places_.size()), [&](int job, int index, const std::stop_token& stop) {
        const MutantPlace place = places_.at(index);
        const AnalysedFile& file = run_.fileAt(place);
        const CommandVerdict verdict = trials_.judge(
            file.path, encodeText(file.sourceOf(run_.mutantAt(place)), formats_.at(file.path)), job, stop);
        MutantResult result{verdict.status, verdict.reason};
        if (refine)
            refine(place, verdict, result);
        run_.record(place, std::move(result));
    });
}

bool hasJesterRules(const AnalysisOptions& options) {
    return !(options.mutationsFile + options.ignoreFile).isEmpty() || QDir(options.project).exists(usualMutationsFile);
}

bool asksForCommands(const AnalysisRun& run) {
    const AnalysisOptions& options = run.options();
    if (!(options.build + options.command + options.passString + options.mutationsFile + options.ignoreFile).isEmpty())
        return true;
    const QStringList files = sourceFilesAt(run, options.sources);
    return !files.isEmpty() &&
           std::ranges::none_of(files, [](const QString& file) { return languageOfFile(file) == "java"; });
}

void analyseByCommands(AnalysisRun& run) {
    const AnalysisOptions& options = run.options();
    if (options.sources.isEmpty())
        throw InputError(Tr::tr("Name the files or folders to mutate with --source."));
    if (options.command.trimmed().isEmpty() && !options.listOnly)
        throw InputError(Tr::tr("Name the command that runs the tests with --command."));
    run.stage(Tr::tr("Finding the mutants"));
    std::vector<MutantPlace> places = run.plan(filesWithTextMutants(run));
    if (options.listOnly)
        return;
    CommandTrials trials(run, options.command);
    PlannedTrials(run, std::move(places), trials).runAll();
}

} // namespace duel
