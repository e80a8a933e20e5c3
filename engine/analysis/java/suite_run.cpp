#include "engine/analysis/java/suite_run.h"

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
}

void SuiteRun::surveySwitched(int job, int switches, const std::stop_token& stop) {
    switches_ = switches;
    switched_ = surveyor_.runSwitched(jvmOf(job, stop), switches, stop);
}

void SuiteRun::conclude() {
    survey_ = surveyor_.conclude(jvmOf(0, run_.stop()), plain_, switched_, switches_, run_.stop());
    unreliable_.emplace(survey_.flaky);
    std::map<int, std::vector<int>> byGroup;
    for (int i = 0; i < std::ssize(survey_.tests); ++i)
        if (const SurveyedTest& test = survey_.tests[i]; test.nondeterministic && test.group >= 0)
            byGroup.try_emplace(test.group, survey_.groups[test.group].tests);
        else if (test.nondeterministic && test.isSlow())
            unchecked_.insert(i);
        else if (test.nondeterministic)
            byGroup[test.ordinary ? -2 : -1].push_back(i);
    const std::vector<std::pair<int, std::vector<int>>> selections(byGroup.begin(), byGroup.end());
    run_.inParallel(static_cast<int>(selections.size()), [&](int job, int index, const std::stop_token& stop) {
        trialsOf(job, stop).detectFlakyTests(selections[index].second, stop);
    });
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

void SuiteRun::judge(std::vector<int> numbers, const Prepare& prepare, const Record& record) {
    const std::vector<int> all = numbers;
    std::vector<std::optional<int>> killerOf(switches_);
    const auto isFlaky = [&](int test) { return unreliable_->isFlaky(test); };
    while (!numbers.empty()) {
        const int count = static_cast<int>(numbers.size());
        run_.inParallel((count + mutantsInARow - 1) / mutantsInARow,
                        [&](int job, int row, const std::stop_token& stop) {
                            std::vector<int> killers;
                            for (int i = row * mutantsInARow; i < std::min(count, (row + 1) * mutantsInARow); ++i) {
                                const int number = numbers[i];
                                MutantResult result = judgeOne(job, number, prepare(job, number, stop), killers, stop);
                                killerOf.at(number) = result.killedBy;
                                if (result.killedBy)
                                    killers.insert(killers.begin(), *result.killedBy);
                                std::erase_if(result.coveredBy, isFlaky);
                                record(number, std::move(result));
                            }
                        });
        for (const std::optional<int>& killer : killerOf)
            if (killer && unchecked_.erase(*killer) > 0)
                trialsOf(0, run_.stop()).detectFlakyTests({*killer}, run_.stop());
        // A kill does not stand if the killer has since turned out to be flaky.
        numbers = all;
        std::erase_if(numbers, [&](int number) { return !killerOf[number] || !isFlaky(*killerOf[number]); });
    }
}

MutantResult SuiteRun::judgeOne(int job, int number, const PreparedMutant& mutant, const std::vector<int>& killers,
                                const std::stop_token& stop) {
    if (!mutant.complaint.isEmpty())
        return {MutantStatus::CompileError, mutant.complaint};
    if (mutant.folder)
        return trialsOf(job, stop).judge({.folder = mutant.folder->path()}, stop);
    MutantResult result = trialsOf(job, stop).judge({number, {}, mutant.typeName, killers}, stop);
    result.coveredBy = survey_.reachers[number];
    if (result.killedBy && survey_.tests[*result.killedBy].ordinary &&
        std::ranges::count(result.coveredBy, *result.killedBy) == 0)
        result.coveredBy.push_back(*result.killedBy);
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
        trials_[job].emplace(jvmOf(job, stop), setup_, survey_, unreliable_.value(), run_.options().timeout);
    return *trials_[job];
}

} // namespace duel
