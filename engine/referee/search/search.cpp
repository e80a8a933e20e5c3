#include "engine/referee/search/search.h"

#include <QJsonArray>

#include <algorithm>

namespace duel {
namespace {

/// A find fails as a test where reflection and real Java part ways. Another seed seldom meets the same case.
constexpr int searchesAtMost = 3;

QJsonObject plainClasses(const Classes& program) {
    QJsonObject classes;
    for (const ClassFile& file : program)
        classes[file.name] = QLatin1String(file.plain);
    return classes;
}

/// The backstop for a call that hangs inside the JDK; a search that merely has bad luck never meets it.
Millis patienceFor(const SearchOptions& options) {
    using namespace std::chrono_literals;
    return 15s + options.time.value_or((Millis(options.effort) + Millis(options.extraEffort)) / 2);
}

using Accepts = std::function<bool(const CompiledTest&)>;

std::optional<FoundTest> asTest(const JudgeContext& context, const Plan& plan, const TestLimits& limits, Rigour rigour,
                                const Accepts& accepts) {
    QString tried;
    for (const Style style : {Style::Plain, Style::Exact}) {
        const WrittenTest written = writeTest(plan, context.subject, limits, style, rigour);
        if (written.source == std::exchange(tried, written.source))
            break;
        auto admitted = admitTest(context, written.source, limits);
        if (auto* test = std::get_if<CompiledTest>(&admitted); test && accepts(*test))
            return FoundTest{std::move(*test), written.input};
    }
    return std::nullopt;
}

SearchResult search(const JudgeContext& context, QJsonObject input, SearchOptions options, Rigour rigour,
                    const Accepts& accepts) {
    QJsonArray own;
    for (const ClassFile& file : context.subject.program())
        if (file.source == 0)
            own << file.name;
    input["own"] = own;
    QJsonArray leads;
    for (const qint64 lead : options.leads)
        leads << QString::number(lead);
    input["leads"] = leads;
    input["extraEffort"] = options.extraEffort;
    input["maxCalls"] = options.limits.calls;
    input["mocks"] = std::ranges::count(options.limits.libraries, Library::Mockito) > 0;

    SearchResult result;
    for (int round = 0; round < searchesAtMost && !result.found && result.effort <= options.effort; ++round) {
        input["seed"] = static_cast<qint64>((options.seed + round) % (quint64{1} << 52));
        input["effort"] = options.effort - result.effort;
        input["millis"] = static_cast<qint64>(options.time.value_or(Millis()).count());
        input["records"] = round == 0;
        const std::optional<QJsonObject> output =
            context.worker.ask("search", input, patienceFor(options), context.stop);
        if (!output)
            break;
        if ((*output)["traces"]["leftovers"].toBool())
            context.worker.retire();
        result.effort += (*output)["effort"].toInt();
        result.tries += (*output)["tries"].toInteger();
        result.reached |= (*output)["reached"].toBool();
        result.callable = (*output)["callable"].toBool();
        if (!output->contains("finding"))
            break;
        result.found = asTest(context, Plan::read((*output)["finding"].toObject()), options.limits, rigour, accepts);
        if (options.time)
            options.time = std::max(Millis(1), *options.time / 2);
    }
    return result;
}

} // namespace

SearchResult findKillingTest(const JudgeContext& context, const CompiledMutant& mutant, const SearchOptions& options) {
    return search(
        context,
        {{"classes", plainClasses(context.subject.program())}, {"mutant", plainClasses(mutant.program)}, {"probe", -1}},
        options, Rigour::Full, [&](const CompiledTest& test) { return kills(outcomeOf(context, mutant, test)); });
}

SearchResult findReachingTest(const JudgeContext& context, int probe, Rigour rigour, const SearchOptions& options) {
    return search(
        context,
        {{"classes", plainClasses(context.subject.probedProgram())}, {"mutant", QJsonObject()}, {"probe", probe}},
        options, rigour, [&](const CompiledTest& test) { return std::ranges::binary_search(test.probes, probe); });
}

} // namespace duel
