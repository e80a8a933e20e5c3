#include "engine/analysis/report/merge.h"

#include "engine/base/error.h"
#include "engine/base/tr.h"

#include <QHash>

#include <algorithm>

namespace duel {
namespace {

bool sameSources(const AnalysisReport& one, const AnalysisReport& other) {
    return std::ranges::equal(one.files, other.files, [](const AnalysedFile& a, const AnalysedFile& b) {
        return a.path == b.path && a.source == b.source;
    });
}

} // namespace

AnalysisReport mergedReport(const std::vector<AnalysisReport>& shards) {
    std::map<int, const AnalysisReport*> byNumber;
    for (const AnalysisReport& each : shards) {
        if (each.shard.count != shards.front().shard.count || each.since != shards.front().since ||
            !sameSources(each, shards.front()))
            throw InputError(Tr::tr("The reports are not shards of one run: their sources or their options differ."));
        if (!byNumber.emplace(each.shard.number, &each).second)
            throw InputError(Tr::tr("Shard %1/%2 is given twice.").arg(each.shard.number).arg(each.shard.count));
    }
    const AnalysisReport& first = *byNumber.begin()->second;
    AnalysisReport whole{.project = first.project,
                         .since = first.since,
                         .partial = std::cmp_less(shards.size(), first.shard.count),
                         .folder = first.folder};
    for (const AnalysedFile& file : first.files)
        whole.files.push_back({file.path, file.language, file.source});

    QHash<QString, int> tests;
    for (const auto& [number, shard] : byNumber) {
        whole.partial = whole.partial || shard->partial;
        whole.flakyTests << shard->flakyTests;
        whole.notes << shard->notes;
        for (const QString& name : shard->tests)
            if (!tests.contains(name)) {
                tests.insert(name, static_cast<int>(whole.tests.size()));
                whole.tests << name;
            }
        for (std::size_t i = 0; i < whole.files.size(); ++i) {
            for (const auto& [line, ran] : shard->files[i].lines)
                whole.files[i].lines[line] |= ran;
            for (AnalysedMutant mutant : shard->files[i].mutants) {
                for (int& test : mutant.result.coveredBy)
                    test = tests.value(shard->tests.at(test));
                if (mutant.result.killedBy)
                    mutant.result.killedBy = tests.value(shard->tests.at(*mutant.result.killedBy));
                whole.files[i].mutants.push_back(std::move(mutant));
            }
        }
    }
    whole.flakyTests.removeDuplicates();
    whole.notes.removeDuplicates();
    for (AnalysedFile& file : whole.files)
        std::ranges::sort(file.mutants, comesBefore);
    return whole;
}

} // namespace duel
