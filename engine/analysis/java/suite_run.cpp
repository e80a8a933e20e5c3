#include "engine/analysis/java/suite_run.h"

#include "engine/analysis/project_files.h"

#include <QScopeGuard>

namespace duel {
namespace {

/// One job judges so many neighbouring mutants in a row, since the same tests tend to kill them. The rows do not depend
/// on the number of jobs, and so neither does the report.
constexpr int mutantsInARow = 16;

} // namespace

SuiteRun::SuiteRun(const AnalysisRun& run, SuiteSetup setup, QString work)
    : run_(run), setup_(std::move(setup)), work_(std::move(work)), surveyor_(setup_, run.options()),
      jvms_(run.options().jobs), trials_(run.options().jobs) {}

void SuiteRun::surveyPlain(int job, const std::stop_token& stop) {
    plain_ = surveyor_.runPlain(jvmOf(job, stop), stop);
    constexpr std::chrono::minutes limit{10};
    if (plain_)
        digests_ = jvmOf(job, stop).run({.mode = ProjectRunMode::Digest}, JvmSize::Quick, limit, stop).output.digests;
}

void SuiteRun::surveySwitched(int job, int switches, const std::stop_token& stop) {
    switches_ = switches;
    switched_ = surveyor_.runSwitched(jvmOf(job, stop), switches, stop);
}

void SuiteRun::conclude() {
    survey_ = surveyor_.conclude(jvmOf(0, run_.stop()), plain_, switched_, switches_, run_.stop());
    unreliable_.emplace(survey_.flaky);
    const QString file =
        keptFolderOf(run_.options().project).filePath("runs-" + QString::number(idOfTexts({setup_.name}) & 0xffffff));
    if (!run_.options().reusesRuns)
        QFile::remove(file);
    // Without probes, or without digests, nothing tells whether a run still holds.
    remembered_.emplace(survey_.untracked || digests_.empty() ? QString() : file,
                        circumstancesOf(run_.options(), setup_, work_, survey_.sharedState), digests_);
    trialsOf(0, run_.stop()).checkQuickestTests(run_.stop());
}

void SuiteRun::saveRuns() const {
    std::set<qint64> flaky;
    for (const int test : unreliable_->flaky())
        flaky.insert(survey_.tests[test].id);
    remembered_->save(flaky);
}

QStringList SuiteRun::testNames() const {
    QStringList names;
    for (const SurveyedTest& test : survey_.tests)
        names << test.name;
    return names;
}

QStringList SuiteRun::slowTests() const {
    QStringList names;
    for (const SurveyedTest& test : survey_.tests)
        if (test.ordinary)
            names << test.name;
    return names;
}

void SuiteRun::judge(std::vector<int> numbers, const Prepare& prepare, const Record& record, const Idle& idle) {
    // What a stopped analysis has found holds too.
    const auto save = qScopeGuard([&] { saveRuns(); });
    const std::vector<int> all = numbers;
    std::vector<std::optional<int>> killerOf(switches_);
    const Record note = [&](int number, MutantResult result) {
        killerOf.at(number) = result.killedBy;
        record(number, std::move(result));
    };
    const auto thenIdle = [&](int count, const AnalysisRun::Task& task) {
        run_.inParallel(count + run_.options().jobs, [&](int job, int index, const std::stop_token& stop) {
            index < count ? task(job, index, stop) : idle(job, stop);
        });
    };
    while (!numbers.empty()) {
        const int count = static_cast<int>(numbers.size());
        std::vector<std::vector<ReadyMutant>> leftInRow((count + mutantsInARow - 1) / mutantsInARow);
        thenIdle(static_cast<int>(leftInRow.size()), [&](int job, int row, const std::stop_token& stop) {
            const int first = row * mutantsInARow;
            leftInRow[row] = judgeRow(job, std::span(numbers).subspan(first, std::min(mutantsInARow, count - first)),
                                      prepare, note, stop);
        });
        std::vector<ReadyMutant> left;
        for (const std::vector<ReadyMutant>& each : leftInRow)
            left.insert(left.end(), each.begin(), each.end());
        thenIdle(static_cast<int>(left.size()), [&](int job, int index, const std::stop_token& stop) {
            note(left[index].number, withCoverage(left[index].number, trialsOf(job, stop).judge(left[index], stop)));
        });
        // A kill does not stand if the killer has since turned out to be flaky.
        numbers = all;
        std::erase_if(numbers,
                      [&](int number) { return !killerOf[number] || !unreliable_->isFlaky(*killerOf[number]); });
    }
}

std::vector<ReadyMutant> SuiteRun::judgeRow(int job, std::span<const int> numbers, const Prepare& prepare,
                                            const Record& record, const std::stop_token& stop) {
    MutantTrials& trials = trialsOf(job, stop);
    std::vector<std::pair<ReadyMutant, MutantResult>> judged;
    std::vector<int> killers;
    for (const int number : numbers) {
        const PreparedMutant prepared = prepare(job, number, stop);
        if (!prepared.complaint.isEmpty()) {
            record(number, {MutantStatus::CompileError, prepared.complaint});
            continue;
        }
        const ReadyMutant mutant{number, {}, prepared.typeName, killers, prepared.id};
        const MutantResult result = prepared.folder ? trials.judge({.folder = prepared.folder->path()}, stop)
                                                    : trials.judgeQuickly(mutant, stop);
        if (result.killedBy)
            killers.insert(killers.begin(), *result.killedBy);
        if (prepared.folder)
            record(number, result);
        else
            judged.emplace_back(mutant, result);
    }
    const std::set<int> doubtful = trials.confirmKills(stop);
    std::vector<ReadyMutant> left;
    for (const auto& [mutant, result] : judged)
        if (result.status == MutantStatus::Pending || doubtful.contains(mutant.number))
            left.push_back(mutant);
        else
            record(mutant.number, withCoverage(mutant.number, result));
    return left;
}

MutantResult SuiteRun::withCoverage(int number, MutantResult result) const {
    result.coveredBy = survey_.reachers[number];
    if (result.killedBy && survey_.tests[*result.killedBy].ordinary &&
        std::ranges::count(result.coveredBy, *result.killedBy) == 0)
        result.coveredBy.push_back(*result.killedBy);
    std::erase_if(result.coveredBy, [&](int test) { return unreliable_->isFlaky(test); });
    return result;
}

void SuiteRun::endJvms() {
    for (std::optional<MutantTrials>& trials : trials_)
        trials.reset();
    for (std::optional<ProjectJvm>& jvm : jvms_)
        jvm.reset();
}

ProjectJvm& SuiteRun::jvmOf(int job, const std::stop_token& stop) {
    if (!jvms_[job])
        jvms_[job].emplace(run_.options(), setup_, work_, stop);
    return *jvms_[job];
}

MutantTrials& SuiteRun::trialsOf(int job, const std::stop_token& stop) {
    if (!trials_[job])
        trials_[job].emplace(TrialRunner(jvmOf(job, stop), setup_, survey_, run_.options().timeout), survey_,
                             unreliable_.value(), remembered_.value());
    return *trials_[job];
}

} // namespace duel
