#include "engine/analysis/analysis.h"

#include "engine/analysis/commands/command_runner.h"
#include "engine/analysis/java/java_analysis.h"
#include "engine/analysis/perl/perl_runner.h"
#include "engine/base/error.h"

namespace duel {

AnalysisReport analyse(const AnalysisOptions& options, const AnalysisListener& listener, const std::stop_token& stop) {
    AnalysisRun run(options, listener, stop);
    try {
        if (isPerlProject(run))
            analysePerl(run);
        else if (asksForCommands(run))
            analyseByCommands(run);
        else
            analyseJava(run);
    } catch (const Cancelled&) {
        run.amend([](AnalysisReport& report) { report.partial = true; });
    }
    return run.report();
}

} // namespace duel
