#pragma once

#include "engine/analysis/analysis.h"
#include "engine/analysis/report/comparison.h"
#include "engine/game/setup.h"
#include "ui/jobs/timers.h"

#include <QColor>

#include <mutex>

namespace duel {

/// The report of a running analysis. It collects the results of the run's threads a few times a second.
class LiveReport : public QObject {
    Q_OBJECT

public:
    const AnalysisReport& report() const { return report_; }
    /// Since the project's last run. It is known once this run has finished.
    const std::optional<ReportChange>& change() const { return change_; }

    /// Forgets the last run. The listener feeds this object from any thread, and may outlive it.
    AnalysisListener listen();
    /// Replaces the partial results with the final report.
    void finish(const AnalysisReport& report, const std::optional<ReportChange>& change);

signals:
    /// The list of files has changed, or all their results have.
    void replaced();
    void decided(duel::MutantPlace place, duel::MutantStatus before);
    /// Emitted after a batch of `decided` signals.
    void advanced();

private:
    struct Inbox {
        std::mutex mutex;
        std::optional<AnalysisReport> planned;
        std::vector<std::pair<MutantPlace, MutantResult>> results;
    };

    void collect();

    AnalysisReport report_;
    std::optional<ReportChange> change_;
    std::shared_ptr<Inbox> inbox_ = std::make_shared<Inbox>();
    RepeatingTimer ticker_{Millis(250), [this] { collect(); }};
};

/// As "82%", or a dash for nothing.
QString percentText(std::optional<int> percent);
QColor colourOfScore(std::optional<int> score);
int survivorsIn(const MutantTally& tally);

} // namespace duel
