#include "engine/analysis/java/test_survey.h"

#include "engine/analysis/java/remembered_runs.h"
#include "engine/base/log.h"

namespace duel {
namespace {

/// The tests that touch or change each name.
using UsersOfState = std::map<QString, std::vector<int>>;

/// `used` has what each test touches or changes. With `asOne`, nothing is known, so all tests are one group.
void findSharedStateGroups(TestSurvey& survey, const std::vector<std::set<QString>>& used, const UsersOfState& users,
                           bool asOne) {
    for (int first = 0; first < std::ssize(used); ++first) {
        if (survey.tests[first].group >= 0)
            continue;
        SharedStateGroup group{{first}};
        const auto join = [&](int test) {
            if (test != first && std::exchange(survey.tests[test].group, static_cast<int>(survey.groups.size())) < 0)
                group.tests.push_back(test);
        };
        for (int test = 0; asOne && test < std::ssize(used); ++test)
            join(test);
        for (std::size_t next = 0; next < group.tests.size(); ++next)
            for (const QString& name : used[group.tests[next]])
                if (survey.sharedState.contains(name) && group.sharedState.insert(name).second)
                    std::ranges::for_each(users.at(name), join);
        if (group.sharedState.empty() && !asOne)
            continue;
        survey.tests[first].group = static_cast<int>(survey.groups.size());
        std::ranges::sort(group.tests);
        survey.groups.push_back(std::move(group));
    }
}

/// Follows the values that initialisers compute, which go to other code only through their classes' fields.
class InitialiserFlow {
public:
    InitialiserFlow(const TestSurvey& survey, const std::vector<InitialiserRecord>& initialisers,
                    const UsersOfState& users)
        : survey_(survey), users_(users) {
        for (const InitialiserRecord& each : initialisers)
            for (const QString& name : each.touched)
                readers_.emplace(name, &each);
    }

    /// The initialisers that read one of the names, and those that read their fields, and so on.
    std::set<const InitialiserRecord*> readersOf(QStringList names) const {
        std::set<const InitialiserRecord*> found;
        while (!names.isEmpty())
            for (auto [reader, end] = readers_.equal_range(names.takeLast()); reader != end; ++reader)
                if (found.insert(reader->second).second)
                    names << reader->second->fields;
        return found;
    }

    InitialiserReach reachOf(const std::set<const InitialiserRecord*>& initialisers) const {
        InitialiserReach reach{.fields = {"<reflection>"}};
        std::set<QString> types;
        bool isExposed = false;
        for (const InitialiserRecord* each : initialisers) {
            reach.fields.insert(each->fields.begin(), each->fields.end());
            types.insert(each->type.section('$', 0, 0));
            isExposed |= each->isExposed;
        }
        for (const QString& field : reach.fields)
            if (const auto tests = users_.find(field); tests != users_.end())
                reach.tests.insert(tests->second.begin(), tests->second.end());
        // A test framework may read the fields of a test class.
        for (int test = 0; test < std::ssize(survey_.tests); ++test)
            if (isExposed || types.contains(survey_.tests[test].type.section('$', 0, 0)))
                reach.tests.insert(test);
        return reach;
    }

private:
    const TestSurvey& survey_;
    const UsersOfState& users_;
    std::multimap<QString, const InitialiserRecord*> readers_;
};

void findReachOfSwitches(TestSurvey& survey, const std::vector<InitialiserRecord>& initialisers,
                         const InitialiserFlow& flow) {
    for (const InitialiserRecord& each : initialisers) {
        if (each.reached.empty())
            continue;
        for (const int number : each.reached)
            survey.initialisersOf.at(number).push_back(static_cast<int>(survey.initialisers.size()));
        std::set<const InitialiserRecord*> found = flow.readersOf(each.fields);
        found.insert(&each);
        survey.initialisers.push_back(flow.reachOf(found));
    }
}

/// What an initialiser copies from shared state is shared state too, which the test that starts it writes.
void shareCopiedState(TestSurvey& survey, std::vector<std::set<QString>>& used, UsersOfState& users,
                      const InitialiserFlow& flow) {
    for (const InitialiserRecord* each : flow.readersOf({survey.sharedState.begin(), survey.sharedState.end()})) {
        const QString start = "<initialiser>" + each->type;
        for (const int test : users[start])
            survey.tests[test].isWriter = survey.tests[test].needsNewClasses = true;
        survey.sharedState.insert(start);
        survey.sharedState.insert(each->fields.begin(), each->fields.end());
        for (const int test : flow.reachOf({each}).tests)
            if (used[test].insert(start).second)
                users[start].push_back(test);
    }
}

void completeGroup(TestSurvey& survey, SharedStateGroup& group) {
    const bool ordinary = std::ranges::any_of(group.tests, [&](int test) { return survey.tests[test].ordinary; });
    for (const int index : group.tests) {
        SurveyedTest& test = survey.tests[index];
        test.ordinary = ordinary;
        test.needsNewClasses |= !group.writers.empty() && survey.tests[group.writers.back()].needsNewClasses;
        const qint64 before = group.writers.empty() ? 0 : survey.tests[group.writers.back()].id;
        test.id = idOfTexts({QString::number(test.id), QString::number(before), test.isWriter ? "writer" : ""});
        if (test.isWriter)
            group.writers.push_back(index);
    }
    qCDebug(logAnalysis) << "group of" << group.tests.size() << "tests with" << group.writers.size() << "writers shares"
                         << QStringList(group.sharedState.begin(), group.sharedState.end());
}

} // namespace

QString labelOf(const TestRecord& record) {
    return QString::number(record.batch) + ' ' + record.key;
}

TestSurvey surveyOf(const ProjectRunOutput& output, const std::vector<TestBatch>& batches,
                    const std::set<QString>& flaky, int switches) {
    TestSurvey survey{.reachers = std::vector<std::vector<int>>(switches),
                      .initialisersOf = std::vector<std::vector<int>>(switches),
                      .untracked = output.untracked};
    UsersOfState users;
    std::vector<std::set<QString>> used;
    TestRecord ofClass;
    for (const TestRecord& own : output.records) {
        // A class's record comes before those of its tests, and counts for each of them.
        if (own.key.isEmpty()) {
            ofClass = own;
            continue;
        }
        const int index = static_cast<int>(survey.tests.size());
        const TestBatch& batch = batches.at(own.batch);
        SurveyedTest test{batch.framework, batch.type, own.key, own.name};
        test.id = idOfTexts({nameOf(batch.framework), batch.type, own.key});
        std::set<QString>& names = used.emplace_back();
        std::set<int> reached;
        for (const TestRecord& record : {ofClass, own}) {
            test.steps += record.steps;
            test.bytes += record.bytes;
            test.time += record.nanos;
            test.isWriter |= !record.changed.isEmpty();
            survey.sharedState.insert(record.changed.begin(), record.changed.end());
            names.insert(record.touched.begin(), record.touched.end());
            names.insert(record.changed.begin(), record.changed.end());
            reached.insert(record.reached.begin(), record.reached.end());
            if (flaky.contains(labelOf(record)))
                survey.flaky.insert(index);
        }
        for (const int number : reached)
            survey.reachers.at(number).push_back(index);
        for (const QString& name : names)
            users[name].push_back(index);
        test.switches = static_cast<int>(reached.size());
        test.nondeterministic = names.contains(nondeterminismMark);
        test.ordinary = names.contains(classFilesMark);
        survey.mostSteps = std::max(survey.mostSteps, test.steps);
        survey.mostBytes = std::max(survey.mostBytes, test.bytes);
        survey.tests.push_back(std::move(test));
    }

    const InitialiserFlow flow(survey, output.initialisers, users);
    findReachOfSwitches(survey, output.initialisers, flow);
    shareCopiedState(survey, used, users, flow);
    // Any code may read the locale, the time zone or a setting of the JDK without saying so. Once the JDK's fields are
    // open or native code is loaded, any may change them too.
    const bool unknownWriters = output.untracked || survey.sharedState.contains("<jdk>");
    findSharedStateGroups(survey, used, users, unknownWriters || survey.sharedState.contains("<defaults>"));
    for (SurveyedTest& test : survey.tests)
        test.isWriter |= unknownWriters;
    for (SharedStateGroup& group : survey.groups)
        completeGroup(survey, group);
    for (const bool covered : {false, true})
        for (const ProjectLine& each : covered ? output.coveredLines : output.lines)
            survey.lines[each.file][each.line] = covered;
    return survey;
}

} // namespace duel
