#include "engine/analysis/java/test_survey.h"

#include "engine/base/tr.h"

namespace duel {
namespace {

const QString nondeterminismMark = "<chance>";
const QString classFilesMark = "<class-files>";
constexpr qint64 noLimit = qint64{1} << 52;

/// Identifies a test, or with an empty key its class, across runs of the whole suite.
QString labelOf(const TestRecord& record) {
    return QString::number(record.batch) + ' ' + record.key;
}

QString failureOf(const TestRecord& record) {
    return record.name + ": " +
           (record.stop == GuardStop::Exit ? Tr::tr("It calls System.exit.") : record.failure.value());
}

/// Which tests have failed and which have passed, in some runs of the whole suite.
class SurveyResults {
public:
    void note(const std::vector<TestRecord>& records) {
        for (const TestRecord& record : records) {
            if (record.failure)
                failed_[labelOf(record)] = record;
            else
                passed_.insert(labelOf(record));
            if (record.touched.contains(nondeterminismMark))
                nondeterministic_.insert(labelOf(record));
        }
    }

    std::set<QString> failed() const {
        std::set<QString> labels;
        for (const auto& [label, record] : failed_)
            labels.insert(label);
        return labels;
    }

    std::vector<TestRecord> neverPassed() const {
        std::vector<TestRecord> records;
        for (const auto& [label, record] : failed_)
            if (!passed_.contains(label))
                records.push_back(record);
        return records;
    }

    bool isNondeterministic(const TestRecord& record) const { return nondeterministic_.contains(labelOf(record)); }

private:
    std::map<QString, TestRecord> failed_;
    std::set<QString> passed_;
    std::set<QString> nondeterministic_;
};

void refuseUnrunnable(const std::vector<TestRecord>& records) {
    QStringList names;
    for (const TestRecord& record : records)
        if (record.unrunnable)
            names << record.name;
    if (!names.isEmpty())
        throw SuiteFailure(Tr::tr("No test engine on the class path runs the tests of these classes:") + '\n' +
                           names.join('\n'));
}

void refuseFailures(const std::vector<TestRecord>& failures) {
    constexpr int shown = 5;
    QStringList lines{Tr::tr("The unchanged project fails %n test(s).", nullptr, std::ssize(failures))};
    for (const TestRecord& record : failures)
        lines << failureOf(record);
    if (!failures.empty())
        throw SuiteFailure(lines.mid(0, 1 + shown).join('\n'));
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

Surveyor::Output Surveyor::runPlain(ProjectJvm& jvm, const std::stop_token& stop) const {
    return run(jvm, {}, stop);
}

Surveyor::Output Surveyor::runSwitched(ProjectJvm& jvm, int switches, const std::stop_token& stop) const {
    return run(jvm, {.classes = setup_.switched, .switches = switches, .coverage = true}, stop);
}

Surveyor::Output Surveyor::run(ProjectJvm& jvm, ProjectRunInput input, const std::stop_token& stop) const {
    input.batches = batches_;
    input.survey = true;
    input.maxBytes = input.maxInitialiserSteps = noLimit;
    jvm.retire();
    ProjectJvm::Reply reply;
    try {
        reply = jvm.run(input, limit_, stop);
        // A JVM that was killed from outside says nothing about the tests.
        if (reply.kind == ProjectJvm::Reply::Kind::Died)
            reply = jvm.run(input, limit_, stop);
    } catch (const EngineError& error) {
        // The project's JDK, JVM arguments or modules do not suit the worker.
        throw SuiteFailure(error.message());
    }
    if (reply.kind == ProjectJvm::Reply::Kind::TimedOut)
        throw SuiteFailure(
            Tr::tr("The tests of the unchanged project did not end within %n second(s). If they need longer, say so "
                   "with --timeout.",
                   nullptr, static_cast<int>(limit_.count())));
    refuseUnrunnable(reply.output.records);
    return reply.kind == ProjectJvm::Reply::Kind::Died ? Output() : Output(reply.output);
}

TestSurvey Surveyor::conclude(ProjectJvm& jvm, const Output& plain, const Output& switched, int switches,
                              const std::stop_token& stop) const {
    SurveyResults results;
    if (plain && switched) {
        results.note(plain->records);
        // A process that is given the switched classes fails for want of the switches.
        std::vector<TestRecord> comparable = switched->records;
        std::erase_if(comparable, [](const TestRecord& record) { return record.touched.contains(classFilesMark); });
        results.note(comparable);

        constexpr int manyRuns = 20;
        const auto enough = std::chrono::steady_clock::now() + std::chrono::seconds(30);
        const auto mayPass = [&](const TestRecord& record) { return results.isNondeterministic(record); };
        for (int runs = 0; runs < manyRuns && std::ranges::any_of(results.neverPassed(), mayPass) &&
                           (runs == 0 || std::chrono::steady_clock::now() < enough);
             ++runs)
            results.note(runPlain(jvm, stop).value_or(ProjectRunOutput()).records);
        if (results.neverPassed().empty())
            return surveyOf(*switched, results.failed(), switches);
    }

    // The tests may depend on the system class loader, an agent or the JVM's own modules.
    Output ordinary = run(jvm, {.mode = ProjectRunMode::Ordinary}, stop);
    if (!ordinary)
        throw SuiteFailure(Tr::tr("The tests of the unchanged project crash the JVM."));
    SurveyResults ofOrdinary;
    ofOrdinary.note(ordinary->records);
    refuseFailures(ofOrdinary.neverPassed());
    for (TestRecord& record : ordinary->records) {
        record.touched << classFilesMark;
        if (results.isNondeterministic(record))
            record.touched << nondeterminismMark;
    }
    return surveyOf(*ordinary, {}, switches);
}

TestSurvey Surveyor::surveyOf(const ProjectRunOutput& output, const std::set<QString>& flaky, int switches) const {
    TestSurvey survey{.reachers = std::vector<std::vector<int>>(switches)};
    std::vector<std::set<QString>> used;
    TestRecord ofClass;
    for (const TestRecord& own : output.records) {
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
        test.ordinary = names.contains(classFilesMark);
        survey.mostSteps = std::max(survey.mostSteps, test.steps);
        survey.mostBytes = std::max(survey.mostBytes, test.bytes);
        survey.tests.push_back(std::move(test));
    }

    // Any code may read the locale, the time zone or a setting of the JDK without saying so.
    findSharedStateGroups(survey, used,
                          output.untracked || survey.sharedState.contains("<defaults>") ||
                              survey.sharedState.contains("<jdk>"));
    for (const SharedStateGroup& group : survey.groups)
        if (std::ranges::any_of(group.tests, [&](int test) { return survey.tests[test].ordinary; }))
            for (const int test : group.tests)
                survey.tests[test].ordinary = true;
    survey.inInitialisers.insert(output.inInitialisers.begin(), output.inInitialisers.end());
    noteCopiedState(survey, output.copied);
    for (const bool covered : {false, true})
        for (const ProjectLine& each : covered ? output.coveredLines : output.lines)
            survey.lines[each.file][each.line] = covered;
    return survey;
}

} // namespace duel
