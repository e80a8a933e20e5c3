#include "engine/analysis/survivors.h"

#include "engine/analysis/java/project_build.h"
#include "engine/analysis/project_tests.h"
#include "engine/base/tr.h"
#include "engine/java/source_files.h"
#include "engine/judge/compiled_mutant.h"

#include <QDir>

namespace duel {
namespace {

/// `refusal` introduces the compiler's words, and takes the file's path.
std::unique_ptr<CompiledSubject> compileAnalysed(const QString& project, const AnalysedFile& file,
                                                 const QString& refusal, Worker& worker, const std::stop_token& stop) {
    const QString path = QDir(project).filePath(file.path);
    try {
        return std::make_unique<CompiledSubject>(Subject{.name = QFileInfo(path).completeBaseName(),
                                                         .source = file.source,
                                                         .helpers = helpersOf(path, file.source)},
                                                 worker, stop);
    } catch (const InputError& error) {
        throw InputError(refusal.arg(file.path) + '\n' + error.message());
    }
}

/// What a file is compiled against, and what its tests run with. The other modules are compiled into `folders`.
QStringList librariesFor(const QString& path, AnalysisRun& run, const ClassFolders& folders) {
    ScratchCopy copy(run.options(), run.stop());
    const JavaProject project = findJavaProject(run, copy, folders.root);
    const auto source = std::ranges::find(project.sources, path, &ProjectSource::path);
    if (source == project.sources.end())
        return {};
    ProjectCompiler compiler(copy, project, folders);
    compileMainCode(compiler, project, folders, source->set, run.stop());
    const SourceSet& own = project.sets[source->set];
    QStringList libraries = QStringList{folders.plain(source->set)} + own.resources;
    for (const int set : own.uses.sets)
        libraries << folders.plain(set) << project.sets[set].resources;
    libraries << own.uses.libraries;
    libraries.removeIf([](const QString& each) { return !QFileInfo::exists(each); });
    return libraries;
}

} // namespace

Decision suggestTest(AnalysisOptions options, const AnalysedFile& file, const AnalysedMutant& survivor, Worker& worker,
                     const std::stop_token& stop) {
    const QString refusal = Tr::tr("The referee cannot use %1:");
    const ExistingTests tests = testsFor(options.project, file.path);
    const auto decide = [&](Worker& chosen) {
        const auto subject = compileAnalysed(options.project, file, refusal, chosen, stop);
        return referee({chosen, *subject, stop}, file.sourceOf(survivor),
                       {.dialect = tests.dialect, .tests = tests.sources});
    };
    try {
        return decide(worker);
    } catch (const InputError&) {
        // A class that needs the project's libraries gets a JVM of its own.
        options.fetch = false;
        options.since.clear();
        AnalysisRun run(options, {}, stop);
        const ScratchFolder work;
        Worker withLibraries(librariesFor(file.path, run, {QDir(work.path()).canonicalPath()}));
        if (options.unsandboxed)
            withLibraries.allowUnsandboxed();
        return decide(withLibraries);
    }
}

Setup gameOnSurvivors(const QString& project, const AnalysedFile& file, Worker& worker, const std::stop_token& stop) {
    constexpr std::size_t mostSurvivors = 100;
    const auto subject = compileAnalysed(
        project, file, Tr::tr("A game takes only a class that needs no library, and %1 is refused:"), worker, stop);
    Assignment assignment{
        .title = Tr::tr("Survivors of %1").arg(subject->subject().name),
        .task = Tr::tr(
            "Your project's tests miss these mutants. Write tests that kill them, and copy those into your project. "
            "A mutant that no test can kill may show code that is not needed.")};
    for (const AnalysedMutant& mutant : file.mutants) {
        if (!isSurvivor(mutant.result.status) || assignment.mutants.size() == mostSurvivors)
            continue;
        const auto admitted = admitGivenMutant({worker, *subject, stop}, file.sourceOf(mutant));
        if (const auto* compiled = std::get_if<CompiledMutant>(&admitted))
            assignment.mutants.push_back({compiled->source, compiled->lines});
    }
    if (assignment.mutants.empty())
        throw InputError(Tr::tr("None of the survivors of %1 can be played in a game.").arg(file.path));
    return {subject->subject(), {.rules = RuleLevel::Relaxed, .visibility = Visibility::Open}, assignment};
}

} // namespace duel
