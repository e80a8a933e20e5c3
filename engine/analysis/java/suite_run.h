#pragma once

#include "engine/analysis/java/mutant_trials.h"
#include "engine/analysis/java/surveyor.h"
#include "engine/analysis/run.h"

#include <span>

namespace duel {

/// How a mutant is to be run. With neither a folder nor a complaint, the switch of its number is turned on.
struct PreparedMutant {
    QString typeName{};                      ///< The simple name of the class that it changes.
    qint64 id = 0;                           ///< See `RememberedRuns`.
    std::unique_ptr<QTemporaryDir> folder{}; ///< Its own classes, below the work folder.
    QString complaint{};                     ///< javac's, if it does not compile.
};

/// Surveys one suite, and judges mutants by it. Each job gets a JVM in a copy of the project, and both end with this.
/// Tests are indices of `testNames`. A suite may have no tests.
class SuiteRun {
public:
    /// `work` is the folder that holds all compiled classes. The run must outlive this.
    SuiteRun(const AnalysisRun& run, SuiteSetup setup, QString work);
    Q_DISABLE_COPY_MOVE(SuiteRun)

    // Both surveys come first, and may run at once on two jobs. They and `conclude` throw `SuiteFailure`.
    void surveyPlain(int job, const std::stop_token& stop);
    /// `switches` is the number of all mutants.
    void surveySwitched(int job, int switches, const std::stop_token& stop);
    void conclude();

    /// Frees their memory. New ones start when they are needed.
    void endJvms();

    QStringList testNames() const;
    /// `judge` may find more.
    std::set<int> flakyTests() const { return unreliable_.value().flaky(); }
    /// The names of the tests that need a new JVM for each mutant, which is slow. Coverage may miss what they run.
    QStringList slowTests() const;
    const CoveredLines& lines() const { return survey_.lines; }

    using Prepare = std::function<PreparedMutant(int job, int number, const std::stop_token& stop)>;
    using Record = std::function<void(int number, MutantResult result)>;
    /// Work for a job while others still run their last tests.
    using Idle = std::function<void(int job, const std::stop_token& stop)>;
    /// Uses all jobs, whose threads call the functions. A mutant is recorded again if its killer turns out to be
    /// flaky. One with a folder is never `NoCoverage`.
    void judge(std::vector<int> numbers, const Prepare& prepare, const Record& record, const Idle& idle);

private:
    void saveRuns() const;
    ProjectJvm& jvmOf(int job, const std::stop_token& stop);
    MutantTrials& trialsOf(int job, const std::stop_token& stop);
    /// Returns the mutants that need slow tests.
    std::vector<ReadyMutant> judgeRow(int job, std::span<const int> numbers, const Prepare& prepare,
                                      const Record& record, const std::stop_token& stop);
    MutantResult withCoverage(int number, MutantResult result) const;

    const AnalysisRun& run_;
    SuiteSetup setup_;
    QString work_;
    Surveyor surveyor_;
    int switches_ = 0;
    Surveyor::Output plain_;
    Surveyor::Output switched_;
    TestSurvey survey_;
    std::optional<UnreliableTests> unreliable_;
    std::vector<MethodDigest> digests_;
    std::optional<RememberedRuns> remembered_;
    std::vector<std::optional<ProjectJvm>> jvms_; ///< By job.
    std::vector<std::optional<MutantTrials>> trials_;
};

} // namespace duel
