#include "engine/analysis/java/proofs.h"

#include "engine/analysis/java/remembered_runs.h"
#include "engine/analysis/project_files.h"
#include "engine/base/files.h"
#include "engine/base/tr.h"
#include "engine/referee/prover/prover.h"

#include <QCoreApplication>
#include <QJsonDocument>

namespace duel {
namespace {

/// Most survivors are not equivalent, and most proofs are short.
unsigned effortOnASurvivor(Proofs proofs) {
    return fullProofEffort / (proofs == Proofs::Quick ? 40 : 4);
}

} // namespace

SurvivorProofs::SurvivorProofs(AnalysisRun& run, const std::vector<JavaMutant>& mutants,
                               std::deque<ProjectCompiler>& compilers, ClassFolders folders)
    : run_(run), mutants_(mutants), compilers_(compilers), folders_(std::move(folders)),
      circumstances_(Tr::tr("Proved equivalent. %1").arg(stampOfFile(QCoreApplication::applicationFilePath()))),
      file_(keptFolderOf(run.options().project).filePath("proofs")),
      earlier_(QJsonDocument::fromJson(run.options().reusesRuns ? readKeptFile(file_) : QByteArray()).object()) {}

QString SurvivorProofs::keyOf(int number) const {
    const JavaMutant& mutant = mutants_[number];
    return QString::number(idOfTexts({circumstances_, identifierOf(run_.options().proofs),
                                      QString::number(mutant.treeId), QString::number(mutant.id)}),
                           36);
}

void SurvivorProofs::work(int job, const std::stop_token& stop) {
    if (run_.options().proofs == Proofs::None)
        return;
    for (std::vector<int> numbers = takeSurvivors(); !numbers.empty(); numbers = takeSurvivors())
        prove(numbers, compilers_.at(job), folders_.root + "/proof" + QString::number(job), stop);
}

void SurvivorProofs::finish() {
    run_.inParallel(run_.options().jobs, [&](int job, int, const std::stop_token& stop) { work(job, stop); });
    QJsonObject all;
    for (const auto& [number, reason] : reasons_)
        all[keyOf(number)] = reason;
    if (!all.isEmpty())
        writeKeptFile(file_, QJsonDocument(all).toJson());
    for (const auto& [number, reason] : reasons_)
        if (const MutantResult& result = run_.mutantAt(mutants_[number].place).result;
            !reason.isEmpty() && isSurvivor(result.status))
            run_.record(mutants_[number].place,
                        {MutantStatus::Ignored, Tr::tr("Proved equivalent. %1").arg(reason), result.coveredBy});
}

std::vector<int> SurvivorProofs::takeSurvivors() {
    constexpr std::size_t most = 40;
    std::vector<int> numbers;
    const std::scoped_lock lock(mutex_);
    // Other jobs may be recording results.
    run_.amend([&](AnalysisReport&) {
        for (int number = 0; number < std::ssize(mutants_) && numbers.size() < most; ++number) {
            const MutantPlace place = mutants_[number].place;
            if (!numbers.empty() && mutants_[numbers.front()].place.file != place.file)
                break;
            if (!isSurvivor(run_.mutantAt(place).result.status) || reasons_.contains(number))
                continue;
            const QJsonValue known = earlier_.value(keyOf(number));
            reasons_[number] = known.toString();
            if (known.isUndefined())
                numbers.push_back(number);
        }
    });
    return numbers;
}

/// One compilation with their switches gives the trees of most mutants.
void SurvivorProofs::prove(const std::vector<int>& numbers, ProjectCompiler& compiler, const QString& treeFile,
                           const std::stop_token& stop) {
    const JavaMutant& first = mutants_[numbers.front()];
    const AnalysedFile& file = run_.fileAt(first.place);
    const auto treeOf = [&](const QString& source) -> std::unique_ptr<SyntaxTree> {
        if (!compiler.compile(first.set, {{file.path, source, treeFile}}, {}, stop).empty())
            return nullptr;
        return std::make_unique<SyntaxTree>(source, QJsonDocument::fromJson(contentsOfFile(treeFile)).object());
    };
    std::vector<SwitchSite> sites;
    for (const int number : numbers)
        if (const std::optional<SwitchSite>& site = mutants_[number].site; site && !site->declaresClass)
            sites.push_back(*site);
    SwitchedSource switched = withSwitches(file.source, sites);
    std::unique_ptr<SyntaxTree> all = treeOf(switched.text);
    if (!all) {
        switched = {file.source};
        all = treeOf(file.source);
    }
    if (!all)
        return;
    const SyntaxTree original(*all, switched.unwrappingsFor(-1));
    // Any class of a project may be extended or mocked.
    Prover prover(original, {}, Reflection::Possible);
    for (const int number : numbers) {
        const auto tree = switched.switches.contains(number)
                              ? std::make_unique<SyntaxTree>(*all, switched.unwrappingsFor(number))
                              : treeOf(file.sourceOf(run_.mutantAt(mutants_[number].place)));
        if (const Proof proof = tree ? prover.prove(*tree, stop, effortOnASurvivor(run_.options().proofs)) : Proof();
            proof.holds) {
            const std::scoped_lock lock(mutex_);
            reasons_[number] = proof.reason;
        }
    }
}

} // namespace duel
