#include "engine/analysis/analysis.h"

#include "engine/analysis/commands/command_runner.h"
#include "engine/analysis/java/java_analysis.h"
#include "engine/analysis/perl/perl_runner.h"
#include "engine/base/error.h"

namespace duel {

AnalysisReport analyse(const AnalysisOptions& options, const AnalysisListener& listener, const std::stop_token& stop) {
    std::optional<AnalysisRun> started;
    try {
        AnalysisRun& run = started.emplace(options, listener, stop);
        if (isPerlProject(run))
            analysePerl(run);
        else if (asksForCommands(run))
            analyseByCommands(run);
        else
            analyseJava(run);
        return run.report();
    } catch (const Cancelled&) {
        AnalysisReport report = started ? started->report() : AnalysisReport();
        report.partial = true;
        return report;
    }
}

} // namespace duel
