#include "engine/analysis/java/trial_plan.h"

#include <algorithm>

namespace duel {
namespace {

/// Tests of one kind run together.
enum class TrialKind { Quick, NeedsNewClasses, Slow };

/// Those that pass the switch or see an initialiser's values, and those that come after such a writer in its group.
std::set<int> testsAffectedBy(const TestSurvey& survey, int number) {
    std::set<int> tests(survey.reachers.at(number).begin(), survey.reachers[number].end());
    for (const int initialiser : survey.initialisersOf[number])
        tests.insert(survey.initialisers[initialiser].tests.begin(), survey.initialisers[initialiser].tests.end());
    std::set<int> groups;
    for (const int test : tests)
        if (const int group = survey.tests[test].group; survey.tests[test].isWriter && groups.insert(group).second)
            tests.insert(std::ranges::lower_bound(survey.groups[group].tests, test), survey.groups[group].tests.end());
    return tests;
}

/// Of the tests that pass the switch, first those that killed a neighbouring mutant, then the class's own, and among
/// equals those that pass the fewest switches. A kill by chance takes many runs to rule out.
void sortLikeliestFirst(std::vector<int>& tests, const TestSurvey& survey, const ReadyMutant& mutant) {
    // JUnit takes time to start a class, so after the first few, the tests of one class stay together.
    constexpr std::ptrdiff_t singled = 2;
    std::vector<std::tuple<bool, bool, std::ptrdiff_t, bool, int, int>> ranks;
    ranks.reserve(tests.size());
    for (const int index : tests) {
        const SurveyedTest& test = survey.tests[index];
        ranks.emplace_back(!std::ranges::binary_search(survey.reachers[mutant.number], index), test.nondeterministic,
                           std::ranges::find(mutant.killers, index) - mutant.killers.begin(),
                           !test.type.contains(mutant.typeName), test.switches, index);
    }
    std::ranges::sort(ranks);
    std::ranges::transform(ranks, tests.begin(), [](const auto& rank) { return std::get<5>(rank); });
    const auto rest = tests.begin() + std::min(singled, std::ssize(tests));
    std::map<QString, std::size_t> firstOfType;
    std::for_each(rest, tests.end(),
                  [&](int test) { firstOfType.emplace(survey.tests[test].type, firstOfType.size()); });
    std::ranges::sort(rest, tests.end(), {},
                      [&](int test) { return std::pair(firstOfType[survey.tests[test].type], test); });
}

/// Puts the writers that each test needs before it. A test stays in `tests` if a later writer has come first.
std::vector<int> takeRun(std::vector<int>& tests, const TestSurvey& survey, const std::set<int>& flaky) {
    std::vector<int> run;
    std::vector<int> left;
    std::map<int, std::size_t> writersRun;
    for (const int test : tests) {
        const int group = survey.tests[test].group;
        if (group < 0) {
            run.push_back(test);
            continue;
        }
        const std::vector<int>& writers = survey.groups[group].writers;
        std::size_t& next = writersRun[group];
        const bool isTooLate = next > 0 && writers[next - 1] > test;
        for (; next < writers.size() && writers[next] <= test; ++next)
            if (!flaky.contains(writers[next]))
                run.push_back(writers[next]);
        if (!survey.tests[test].isWriter)
            (isTooLate ? left : run).push_back(test);
    }
    std::ranges::sort(left);
    tests = left;
    return run;
}

} // namespace

bool needsNewClasses(const TestSurvey& survey, int number, int test) {
    return survey.tests[test].needsNewClasses ||
           (number >= 0 && std::ranges::any_of(survey.initialisersOf.at(number), [&](int each) {
                return survey.initialisers[each].tests.contains(test);
            }));
}

std::vector<std::vector<int>> planTrials(const TestSurvey& survey, const ReadyMutant& mutant,
                                         const std::set<int>& flaky) {
    std::map<TrialKind, std::vector<int>> byKind;
    for (const int test : testsAffectedBy(survey, mutant.number))
        if (!flaky.contains(test) && !survey.tests[test].ordinary)
            byKind[survey.tests[test].isSlow()                    ? TrialKind::Slow
                   : needsNewClasses(survey, mutant.number, test) ? TrialKind::NeedsNewClasses
                                                                  : TrialKind::Quick]
                .push_back(test);
    std::vector<std::vector<int>> runs;
    for (auto& [kind, tests] : byKind) {
        sortLikeliestFirst(tests, survey, mutant);
        while (!tests.empty())
            runs.push_back(takeRun(tests, survey, flaky));
    }
    return runs;
}

std::vector<int> partOfRun(const TestSurvey& survey, const std::vector<int>& run,
                           const std::function<bool(int test)>& wanted) {
    std::vector<int> part;
    std::set<int> groups;
    std::copy_if(run.rbegin(), run.rend(), std::back_inserter(part), [&](int test) {
        if (wanted(test))
            groups.insert(survey.tests[test].group);
        return wanted(test) || (survey.tests[test].isWriter && groups.contains(survey.tests[test].group));
    });
    std::ranges::reverse(part);
    return part;
}

} // namespace duel
