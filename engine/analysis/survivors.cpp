#include "engine/analysis/survivors.h"

#include "engine/analysis/project_tests.h"
#include "engine/base/tr.h"
#include "engine/java/source_files.h"
#include "engine/judge/compiled_mutant.h"

#include <QDir>

namespace duel {
namespace {

std::unique_ptr<CompiledSubject> compileAnalysed(const QString& project, const AnalysedFile& file, Worker& worker,
                                                 const std::stop_token& stop) {
    const QString path = QDir(project).filePath(file.path);
    try {
        return std::make_unique<CompiledSubject>(Subject{.name = QFileInfo(path).completeBaseName(),
                                                         .source = file.source,
                                                         .helpers = helpersOf(path, file.source)},
                                                 worker, stop);
    } catch (const InputError& error) {
        throw InputError(Tr::tr("The referee and the game take only a class that needs no library, and %1 is refused:")
                             .arg(file.path) +
                         '\n' + error.message());
    }
}

} // namespace

Decision suggestTest(const QString& project, const AnalysedFile& file, const AnalysedMutant& survivor, Worker& worker,
                     const std::stop_token& stop) {
    const auto subject = compileAnalysed(project, file, worker, stop);
    return referee({worker, *subject, stop}, file.sourceOf(survivor), 0, {}, dialectOfTestsFor(project, file.path));
}

Setup gameOnSurvivors(const QString& project, const AnalysedFile& file, Worker& worker, const std::stop_token& stop) {
    constexpr std::size_t mostSurvivors = 100;
    const auto subject = compileAnalysed(project, file, worker, stop);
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
