#include "engine/analysis/java/proofs.h"

#include "engine/base/files.h"
#include "engine/base/tr.h"
#include "engine/referee/prover/prover.h"

#include <QJsonDocument>

namespace duel {
namespace {

/// Most survivors are not equivalent, and most proofs are short.
unsigned effortOnASurvivor(Proofs proofs) {
    return fullProofEffort / (proofs == Proofs::Quick ? 40 : 4);
}

} // namespace

void ignoreEquivalentSurvivors(AnalysisRun& run, int file, int set, ProjectCompiler& compiler,
                               const ClassFolders& folders, const std::stop_token& stop) {
    const AnalysedFile& analysed = run.fileAt({file});
    const auto treeOf = [&](const QString& source) -> std::unique_ptr<SyntaxTree> {
        const QString path = folders.root + "/proof" + QString::number(file);
        if (!compiler.compile(set, {{analysed.path, source, path}}, {}, stop).empty())
            return nullptr;
        return std::make_unique<SyntaxTree>(source, QJsonDocument::fromJson(contentsOfFile(path)).object());
    };
    const auto survived = [](const AnalysedMutant& mutant) { return isSurvivor(mutant.result.status); };
    const auto original = std::ranges::any_of(analysed.mutants, survived) ? treeOf(analysed.source) : nullptr;
    if (!original)
        return;
    // Any class of a project may be extended or mocked.
    Prover prover(*original, {}, Reflection::Possible);
    const unsigned effort = effortOnASurvivor(run.options().proofs);
    for (int index = 0; index < std::ssize(analysed.mutants); ++index) {
        const AnalysedMutant& mutant = analysed.mutants[index];
        const auto tree = survived(mutant) ? treeOf(analysed.sourceOf(mutant)) : nullptr;
        if (const Proof proof = tree ? prover.prove(*tree, stop, effort) : Proof(); proof.holds)
            run.record({file, index}, {MutantStatus::Ignored, Tr::tr("Proved equivalent. %1").arg(proof.reason),
                                       mutant.result.coveredBy});
    }
}

} // namespace duel
