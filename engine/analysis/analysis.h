#pragma once

#include "engine/analysis/report.h"
#include "engine/base/error.h"

#include <functional>
#include <stop_token>

namespace duel {

/// The project's build has not downloaded all its dependencies yet. A run with `AnalysisOptions::fetch` lets it.
class MissingDependencies : public InputError {
public:
    using InputError::InputError;
};

struct AnalysisProgress {
    QString stage{}; ///< The current step, as shown to the user.
    int done = 0;
    int total = 0; ///< 0 until mutants are being run.
    std::optional<std::chrono::seconds> left{};
};

/// Callbacks for a run's progress. Calls come from any thread, one at a time. Each may be left empty.
struct AnalysisListener {
    std::function<void(const AnalysisProgress&)> progressed{};
    /// The files, their pending mutants and the tests are known. It comes once, before the first result.
    std::function<void(const AnalysisReport&)> planned{};
    /// A later result for the same mutant replaces this one, which happens when a test turns out to be flaky.
    std::function<void(MutantPlace, const MutantResult&)> decided{};
};

/// Runs the unchanged project's tests and then its mutants, in scratch copies. A stop gives the report so far, marked
/// as partial. Throws `InputError` if the unchanged project does not build, fails its tests or has none, and
/// `EngineError`.
AnalysisReport analyse(const AnalysisOptions& options, const AnalysisListener& listener, const std::stop_token& stop);

} // namespace duel
