#pragma once

#include "engine/analysis/analysis.h"

namespace duel {

/// Shows progress on standard error: on a terminal as one bar that is drawn again, elsewhere as a line now and then.
class ProgressLine {
public:
    ProgressLine();
    ~ProgressLine();
    Q_DISABLE_COPY_MOVE(ProgressLine)

    void show(const AnalysisProgress& progress);

private:
    bool terminal_;
    QString stage_;
    std::chrono::steady_clock::time_point shown_;
};

} // namespace duel
