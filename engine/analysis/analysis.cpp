#include "engine/analysis/analysis.h"

#include "engine/analysis/commands/command_runner.h"
#include "engine/analysis/java/java_analysis.h"
#include "engine/analysis/perl/perl_runner.h"
#include "engine/base/error.h"

namespace duel {
namespace {

/// Hands the run to the runner for its kind of project.
void dispatch(AnalysisRun& run) {
    if (isPerlProject(run))
        return analysePerl(run);
    if (asksForCommands(run))
        return analyseByCommands(run);
    analyseJava(run);
}

} // namespace

AnalysisReport analyse(const AnalysisOptions& options, const AnalysisListener& listener, const std::stop_token& stop) {
    AnalysisRun run(options, listener, stop);
    try {
        dispatch(run);
    } catch (const Cancelled&) {
        run.amend([](AnalysisReport& report) { report.partial = true; });
    }
    return run.report();
}

} // namespace duel
