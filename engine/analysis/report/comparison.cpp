#include "engine/analysis/report/comparison.h"

#include "engine/analysis/ignore_comments.h"

#include <algorithm>

namespace duel {
namespace {

/// Equal lines in one file are told apart by their order.
std::map<std::pair<QStringList, int>, const AnalysedMutant*> mutantsByText(const AnalysisReport& report) {
    std::map<std::pair<QStringList, int>, const AnalysedMutant*> mutants;
    std::map<QStringList, int> seen;
    for (const AnalysedFile& file : report.files) {
        const LineMap lines(file.source);
        for (const AnalysedMutant& mutant : file.mutants) {
            const ChangedLines change = changedLinesOf(file, lines, mutant);
            const QStringList text{file.path, mutant.operatorId, withoutIgnoreComments(change.before).simplified(),
                                   withoutIgnoreComments(change.after).simplified()};
            mutants[{text, seen[text]++}] = &mutant;
        }
    }
    return mutants;
}

} // namespace

std::optional<ReportChange> changeBetween(const AnalysisReport& earlier, const AnalysisReport& later) {
    if (earlier.partial || later.partial || earlier.since != later.since || earlier.shard != later.shard)
        return std::nullopt;
    ReportChange change{tallyOf(earlier).score()};
    const auto before = mutantsByText(earlier);
    for (const auto& [key, mutant] : mutantsByText(later)) {
        const auto same = before.find(key);
        const bool survivedBefore = same != before.end() && isSurvivor(same->second->result.status);
        if (isSurvivor(mutant->result.status) && !survivedBefore)
            change.newSurvivors.insert(mutant->id);
        if (isDetected(mutant->result.status) && survivedBefore)
            ++change.newlyDetected;
    }
    return change;
}

std::vector<int> survivorsByImportance(const AnalysedFile& file, const std::set<QString>& newSurvivors) {
    std::vector<int> survivors;
    for (int index = 0; index < std::ssize(file.mutants); ++index)
        if (isSurvivor(file.mutants[index].result.status))
            survivors.push_back(index);
    std::ranges::stable_sort(survivors, std::greater(), [&](int index) {
        const AnalysedMutant& mutant = file.mutants[index];
        return std::tuple(newSurvivors.contains(mutant.id), mutant.result.status == MutantStatus::Survived,
                          mutant.result.coveredBy.size());
    });
    return survivors;
}

} // namespace duel
