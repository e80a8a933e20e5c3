#include "engine/analysis/java/test_survey.h"

#include "engine/base/tr.h"

namespace duel {
namespace {

const QString nondeterminismMark = "<chance>";
constexpr qint64 noLimit = qint64{1} << 52;

/// Identifies a test, or with an empty key its class, across runs of the whole suite.
QString labelOf(const TestRecord& record) {
    return QString::number(record.batch) + ' ' + record.key;
}

QString failureOf(const TestRecord& record) {
    return record.name + ": " +
           (record.stop == GuardStop::Exit ? Tr::tr("It calls System.exit.") : record.failure.value());
}

/// `used` has what each test touches or changes. With `asOne`, nothing is known, so all tests are one group.
void findSharedStateGroups(TestSurvey& survey, const std::vector<std::set<QString>>& used, bool asOne) {
    std::map<QString, std::vector<int>> users;
    for (int test = 0; test < std::ssize(used); ++test)
        for (const QString& name : used[test])
            if (survey.sharedState.contains(name))
                users[name].push_back(test);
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
                if (users.contains(name) && group.sharedState.insert(name).second)
                    std::ranges::for_each(users[name], join);
        if (group.sharedState.empty() && !asOne)
            continue;
        survey.tests[first].group = static_cast<int>(survey.groups.size());
        std::ranges::sort(group.tests);
        survey.groups.push_back(std::move(group));
    }
}

/// An initialiser that reads a group's shared state may pass it on to tests outside the group.
void noteCopiedState(TestSurvey& survey, const QStringList& copied) {
    std::set<int> groups;
    for (int group = 0; group < std::ssize(survey.groups); ++group)
        if (std::ranges::any_of(copied,
                                [&](const QString& name) { return survey.groups[group].sharedState.contains(name); }))
            groups.insert(group);
    for (int number = 0; number < std::ssize(survey.reachers); ++number)
        if (std::ranges::any_of(survey.reachers[number],
                                [&](int test) { return groups.contains(survey.tests[test].group); }))
            survey.inInitialisers.insert(number);
}

} // namespace

Surveyor::Surveyor(const SuiteSetup& setup, const AnalysisOptions& options)
    : setup_(setup), limit_(options.timeout.value_or(std::chrono::hours(1))) {
    constexpr std::chrono::seconds coldStart{20};
    limit_ += coldStart;
    for (const SuiteFramework framework : setup.frameworks)
        for (const QString& type : setup.testClasses)
            batches_.push_back({framework, type, {}, noLimit});
}

ProjectRunOutput Surveyor::runPlain(ProjectJvm& jvm, const std::stop_token& stop) const {
    return run(jvm, {.classes = setup_.plain}, stop);
}

ProjectRunOutput Surveyor::runSwitched(ProjectJvm& jvm, int switches, const std::stop_token& stop) const {
    return run(jvm, {.classes = setup_.switched, .switches = switches, .coverage = setup_.switched}, stop);
}

ProjectRunOutput Surveyor::run(ProjectJvm& jvm, ProjectRunInput input, const std::stop_token& stop) const {
    input.batches = batches_;
    input.survey = input.fresh = true;
    input.maxBytes = input.maxInitialiserSteps = noLimit;
    ProjectJvm::Reply reply = jvm.run(input, limit_, stop);
    // A JVM that was killed from outside says nothing about the tests.
    if (reply.kind == ProjectJvm::Reply::Kind::Died)
        reply = jvm.run(input, limit_, stop);
    if (reply.kind == ProjectJvm::Reply::Kind::TimedOut)
        throw SuiteFailure(
            Tr::tr("The tests of the unchanged project did not end within %n second(s). If they need longer, say so "
                   "with --timeout.",
                   nullptr, static_cast<int>(limit_.count())));
    if (reply.kind == ProjectJvm::Reply::Kind::Died)
        throw SuiteFailure(Tr::tr("The tests of the unchanged project crash the JVM."));
    return reply.output;
}

std::set<QString> Surveyor::flakyAmong(ProjectJvm& jvm, const ProjectRunOutput& plain, const ProjectRunOutput& switched,
                                       const std::stop_token& stop) const {
    std::set<QString> failed;
    std::set<QString> passed;
    std::map<QString, QString> neverPassed;
    bool nondeterministic = false;
    const auto note = [&](const ProjectRunOutput& output) {
        for (const TestRecord& record : output.records) {
            if (record.failure) {
                failed.insert(labelOf(record));
                neverPassed.emplace(labelOf(record), failureOf(record));
                nondeterministic = nondeterministic || record.touched.contains(nondeterminismMark);
            } else {
                passed.insert(labelOf(record));
            }
        }
        std::erase_if(neverPassed, [&](const auto& each) { return passed.contains(each.first); });
    };
    note(plain);
    note(switched);
    constexpr int manyRuns = 20;
    const auto enough = std::chrono::steady_clock::now() + std::chrono::seconds(30);
    for (int runs = 0; !neverPassed.empty(); ++runs) {
        if (runs > 0 && (!nondeterministic || runs == manyRuns || std::chrono::steady_clock::now() > enough)) {
            constexpr int shown = 5;
            QStringList lines{Tr::tr("The unchanged project fails %n test(s).", nullptr, std::ssize(neverPassed))};
            for (const auto& [label, failure] : neverPassed)
                lines << failure;
            throw SuiteFailure(lines.mid(0, 1 + shown).join('\n'));
        }
        note(runPlain(jvm, stop));
    }
    return failed;
}

TestSurvey Surveyor::conclude(ProjectJvm& jvm, const ProjectRunOutput& plain, const ProjectRunOutput& switched,
                              int switches, const std::stop_token& stop) const {
    const std::set<QString> flaky = flakyAmong(jvm, plain, switched, stop);
    TestSurvey survey{.reachers = std::vector<std::vector<int>>(switches)};
    std::vector<std::set<QString>> used;
    TestRecord ofClass;
    for (const TestRecord& own : switched.records) {
        // A class's record comes before those of its tests, and counts for each of them.
        if (own.key.isEmpty()) {
            ofClass = own;
            continue;
        }
        const int index = static_cast<int>(survey.tests.size());
        const TestBatch& batch = batches_.at(own.batch);
        SurveyedTest test{batch.framework, batch.type, own.key, own.name};
        std::set<QString>& names = used.emplace_back();
        std::set<int> reached;
        for (const TestRecord& record : {ofClass, own}) {
            test.steps += record.steps;
            test.bytes += record.bytes;
            test.time += record.nanos;
            survey.sharedState.insert(record.changed.begin(), record.changed.end());
            names.insert(record.touched.begin(), record.touched.end());
            names.insert(record.changed.begin(), record.changed.end());
            reached.insert(record.reached.begin(), record.reached.end());
            if (flaky.contains(labelOf(record)))
                survey.flaky.insert(index);
        }
        for (const int number : reached)
            survey.reachers.at(number).push_back(index);
        test.switches = static_cast<int>(reached.size());
        test.nondeterministic = names.contains(nondeterminismMark);
        survey.mostSteps = std::max(survey.mostSteps, test.steps);
        survey.mostBytes = std::max(survey.mostBytes, test.bytes);
        survey.tests.push_back(std::move(test));
    }

    findSharedStateGroups(survey, used, switched.untracked || survey.sharedState.contains("<defaults>"));
    survey.inInitialisers.insert(switched.inInitialisers.begin(), switched.inInitialisers.end());
    noteCopiedState(survey, switched.copied);
    for (const bool covered : {false, true})
        for (const ProjectLine& each : covered ? switched.coveredLines : switched.lines)
            survey.lines[each.file][each.line] = covered;
    return survey;
}

} // namespace duel
