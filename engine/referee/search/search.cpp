#include "engine/referee/search/search.h"

#include "engine/referee/search/examples.h"

#include <algorithm>

namespace duel {
namespace {

/// The search calls by reflection, so now and then its plan fails as a real test. Another seed seldom fails too.
constexpr int searchesAtMost = 3;

struct SearchOutput {
    bool callable = false;
    bool reached = false;
    qint64 tries = 0;
    int effort = 0;
    std::optional<Plan> plan{};
    QStringList alikeMethods{};
    bool retire = false; ///< The search has left something in the JVM that could change a later verdict.
    DUEL_JSON(callable, reached, tries, effort, plan, alikeMethods, retire)
};

struct SearchInput {
    static constexpr WorkerJob job = WorkerJob::Search;
    using Output = SearchOutput;

    ClassBytes classes{};
    ClassBytes mutant{};
    int probe = -1;    ///< The goal, if there is no mutant.
    QStringList own{}; ///< The types of the class's file.
    qint64 seed = 0;
    int effort = 0;
    int extraEffort = 0;
    Millis millis{}; ///< 0 is no limit.
    int maxCalls = 0;
    bool mocks = false;
    bool records = false; ///< A record inside a container may be asserted by its components.
    std::vector<qint64> leads{};
    QStringList examples{};
    DUEL_JSON(classes, mutant, probe, own, seed, effort, extraEffort, millis, maxCalls, mocks, records, leads, examples)
};

/// For a call that hangs inside the JDK. A search that only finds nothing ends long before this.
Millis timeLimitOf(const SearchOptions& options) {
    using namespace std::chrono_literals;
    return 15s + options.time.value_or((Millis(options.effort) + Millis(options.extraEffort)) / 2);
}

using Accepts = std::function<bool(const CompiledTest&)>;

std::optional<FoundTest> asTest(const JudgeContext& context, const Plan& plan, const SearchOptions& options,
                                Rigour rigour, const Accepts& accepts) {
    const TestLimits& limits = options.limits;
    std::optional<TestDialect> inJupiter = options.dialect;
    if (inJupiter)
        inJupiter->framework = TestFramework::Jupiter;
    QString tried;
    for (const Style style : {Style::Plain, Style::Exact}) {
        const WrittenTest written = writeTest(plan, context.subject, limits, style, rigour, inJupiter);
        if (written.source == std::exchange(tried, written.source))
            break;
        auto admitted = admitTest(context, written.source, limits);
        if (auto* test = std::get_if<CompiledTest>(&admitted); test && accepts(*test))
            return FoundTest{std::move(*test), written.input,
                             writeTest(plan, context.subject, limits, style, rigour, options.dialect).source};
    }
    return std::nullopt;
}

SearchResult search(const JudgeContext& context, SearchInput input, SearchOptions options, Rigour rigour,
                    const Accepts& accepts) {
    for (const ClassFile& file : context.subject.program())
        if (file.source == 0)
            input.own << file.name;
    if (options.dialect && !options.dialect->mockito)
        options.limits.libraries.clear();
    input.leads = options.leads;
    input.examples = examplesFor(context.subject.subject(), options.tests);
    input.extraEffort = options.extraEffort;
    input.maxCalls = options.limits.calls;
    input.mocks = std::ranges::count(options.limits.libraries, Library::Mockito) > 0;

    SearchResult result;
    for (int round = 0; round < searchesAtMost && !result.found && result.effort <= options.effort; ++round) {
        input.seed = static_cast<qint64>((options.seed + round) % (quint64{1} << 52));
        input.effort = options.effort - result.effort;
        input.millis = options.time.value_or(Millis());
        input.records = round == 0;
        const std::optional<SearchOutput> output = context.worker.ask(input, timeLimitOf(options), context.stop);
        if (!output)
            break;
        if (output->retire)
            context.worker.retire();
        result.effort += output->effort;
        result.tries += output->tries;
        result.reached |= output->reached;
        result.callable = output->callable;
        result.alikeMethods = output->alikeMethods;
        if (!output->plan)
            break;
        result.found = asTest(context, *output->plan, options, rigour, accepts);
        if (options.time)
            options.time = std::max(Millis(1), *options.time / 2);
    }
    return result;
}

} // namespace

SearchResult findKillingTest(const JudgeContext& context, const CompiledMutant& mutant, const SearchOptions& options) {
    return search(context, {plainBytesOf(context.subject.program()), plainBytesOf(mutant.program)}, options,
                  Rigour::Full, [&](const CompiledTest& test) { return kills(outcomeOf(context, mutant, test)); });
}

SearchResult findReachingTest(const JudgeContext& context, int probe, Rigour rigour, const SearchOptions& options) {
    return search(context, {.classes = plainBytesOf(context.subject.probedProgram()), .probe = probe}, options, rigour,
                  [&](const CompiledTest& test) { return std::ranges::binary_search(test.probes, probe); });
}

} // namespace duel
