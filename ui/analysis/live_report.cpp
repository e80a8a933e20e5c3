#include "ui/analysis/live_report.h"

#include "engine/analysis/report/report_files.h"
#include "engine/base/tr.h"
#include "ui/theme/theme.h"

namespace duel {

AnalysisListener LiveReport::listen() {
    inbox_ = std::make_shared<Inbox>();
    report_ = {};
    change_.reset();
    emit replaced();
    ticker_.start();
    return {.planned =
                [inbox = inbox_](const AnalysisReport& report) {
                    const std::scoped_lock lock(inbox->mutex);
                    inbox->planned = report;
                    inbox->results.clear(); // Those of a run that failed, and is now tried again.
                },
            .decided =
                [inbox = inbox_](MutantPlace place, const MutantResult& result) {
                    const std::scoped_lock lock(inbox->mutex);
                    inbox->results.emplace_back(place, result);
                }};
}

void LiveReport::finish(const AnalysisReport& report, const std::optional<ReportChange>& change) {
    ticker_.stop();
    report_ = report;
    change_ = change;
    emit replaced();
}

void LiveReport::collect() {
    std::unique_lock lock(inbox_->mutex);
    auto planned = std::exchange(inbox_->planned, {});
    const auto results = std::exchange(inbox_->results, {});
    lock.unlock();
    if (planned) {
        report_ = std::move(*planned);
        emit replaced();
    }
    for (const auto& [place, result] : results)
        emit decided(place, std::exchange(report_.files.at(place.file).mutants.at(place.mutant).result, result).status);
    if (!results.empty())
        emit advanced();
}

QString percentText(std::optional<int> percent) {
    return percent ? Tr::tr("%1%").arg(*percent) : "–";
}

QColor colourOfScore(std::optional<int> score) {
    if (!score)
        return theme().muted;
    return score >= goodScore ? theme().success : score < poorScore ? theme().danger : theme().warning;
}

int survivorsIn(const MutantTally& tally) {
    return tally.count(MutantStatus::Survived) + tally.count(MutantStatus::NoCoverage);
}

} // namespace duel
