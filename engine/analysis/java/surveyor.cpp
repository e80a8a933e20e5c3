#include "engine/analysis/java/surveyor.h"

#include "engine/base/log.h"
#include "engine/base/tr.h"

namespace duel {
namespace {

constexpr qint64 noLimit = qint64{1} << 52;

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

void refuseStateAcrossClasses(const TestSurvey& survey) {
    for (const SharedStateGroup& group : survey.groups)
        for (const int test : group.tests)
            if (const QString& first = survey.tests[group.tests.front()].type;
                survey.tests[test].type != first && !survey.tests[test].ordinary)
                throw SuiteFailure(Tr::tr("The tests of %1 and %2 share state, and only the build knows their order.")
                                       .arg(first, survey.tests[test].type));
}

/// A long test runs without switches and probes later, as it does on the plain classes.
void takeTimes(TestSurvey& survey, const std::vector<TestBatch>& batches, const std::vector<TestRecord>& plain) {
    for (SurveyedTest& test : survey.tests)
        for (auto same = plain.begin(); test.isLong() && same != plain.end(); ++same)
            if (same->key == test.key && batches.at(same->batch).type == test.type &&
                same->steps > stepsOfALongTest / 2)
                test.time = same->nanos;
}

bool ranOutOfMemory(const TestRecord& record) {
    return record.failure && record.failure->contains("java.lang.OutOfMemoryError");
}

} // namespace

Surveyor::Surveyor(const SuiteSetup& setup, const AnalysisOptions& options)
    : setup_(setup), limit_(options.timeout.value_or(std::chrono::hours(1))) {
    constexpr std::chrono::seconds coldStart{20};
    limit_ += coldStart;
    for (const SuiteFramework framework : setup.frameworks)
        for (const QString& type : setup.testClasses)
            batches_.push_back({framework, type, {}, {}, noLimit});
}

Surveyor::Output Surveyor::runPlain(ProjectJvm& jvm, const std::stop_token& stop) {
    return run(jvm, {}, stop);
}

Surveyor::Output Surveyor::runSwitched(ProjectJvm& jvm, int switches, const std::stop_token& stop) {
    return run(jvm, {.classes = setup_.switched, .switches = switches, .coverage = true}, stop);
}

Surveyor::Output Surveyor::run(ProjectJvm& jvm, ProjectRunInput input, const std::stop_token& stop) {
    input.batches = batches_;
    input.survey = input.fresh = true;
    input.maxBytes = input.maxInitialiserSteps = noLimit;
    jvm.retire();
    ProjectJvm::Reply reply;
    try {
        // After a long test, the survey starts again with the optimising compiler.
        for (TestBatch& batch : input.batches)
            batch.maxSteps = stepsOfALongTest;
        reply = jvm.run(input, JvmSize::Quick, limit_, stop);
        // A JVM also dies when it is out of memory, or killed from outside.
        const std::vector<TestRecord>& records = reply.output.records;
        const bool lacksMemory =
            reply.kind == ProjectJvm::Reply::Kind::Died || std::ranges::any_of(records, ranOutOfMemory);
        if (lacksMemory)
            needsLargeHeap_ = true;
        if (lacksMemory || std::ranges::count(records, GuardStop::Steps, &TestRecord::stop) > 0) {
            input.batches = batches_;
            reply = jvm.run(input, JvmSize::Large, limit_, stop);
        }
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
                              const std::stop_token& stop) {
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
        for (const TestRecord& record : results.neverPassed())
            qCDebug(logAnalysis).noquote() << "fails in a reused JVM:" << failureOf(record);
        if (results.neverPassed().empty()) {
            TestSurvey survey = surveyOf(*switched, batches_, results.failed(), switches);
            survey.needsLargeHeap = needsLargeHeap_;
            takeTimes(survey, batches_, plain->records);
            if (setup_.isOrderUnknown)
                refuseStateAcrossClasses(survey);
            return survey;
        }
    }

    // The tests may depend on their class loader, an agent or the JVM's own modules.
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
    TestSurvey survey = surveyOf(*ordinary, batches_, {}, switches);
    survey.needsLargeHeap = needsLargeHeap_;
    return survey;
}

} // namespace duel
