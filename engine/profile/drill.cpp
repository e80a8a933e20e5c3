#include "engine/profile/drill.h"

#include "engine/base/collections.h"
#include "engine/base/error.h"
#include "engine/base/markdown.h"
#include "engine/base/tr.h"
#include "engine/judge/subject_loader.h"
#include "engine/referee/search/search.h"

#include <QRandomGenerator>

namespace duel {
namespace {

constexpr int searchesAClass = 3 * mutantsInADrill;

struct DrillClass {
    std::unique_ptr<const CompiledSubject> subject;
    std::vector<Mutation> mutations; ///< In a random order in which the kinds take turns.
    std::size_t kinds = 0;
};

DrillClass drillClassOf(const QString& file, const std::vector<const Operator*>& kinds, QRandomGenerator& random,
                        Worker& worker, const std::stop_token& stop) {
    auto subject = std::make_unique<const CompiledSubject>(loadSubject(file, worker, stop), worker, stop);
    std::vector<Mutation> all = mutationsOf(subject->tree());
    std::shuffle(all.begin(), all.end(), random);
    std::map<const Operator*, int> counts;
    std::multimap<int, Mutation> byTurn;
    for (const Mutation& mutation : all)
        if (std::ranges::count(kinds, mutation.op) > 0)
            byTurn.emplace(counts[mutation.op]++, mutation);
    return {std::move(subject), transformed(byTurn, [](const auto& each) { return each.second; }), counts.size()};
}

QString drillTask(const std::vector<const Operator*>& kinds) {
    QString task = asMarkdown(Tr::tr("These mutants are of the kinds that got past your tests most often, and each of "
                                     "them can be killed. Kill them all, then end the game to see how you did.")) +
                   "\n\n";
    for (const Operator* kind : kinds)
        task += "- **" + asMarkdown(kind->name()) + "**: " + asMarkdown(kind->sentence()) + '\n';
    return task;
}

Assignment drillOn(const DrillClass& candidate, quint32 seed, Worker& worker, const std::stop_token& stop) {
    const JudgeContext context{worker, *candidate.subject, stop};
    Assignment assignment{.title = Tr::tr("Weak spots in %1").arg(candidate.subject->subject().name)};
    std::vector<const Operator*> kinds;
    std::set<QString> codes;
    int searches = 0;
    for (const Mutation& mutation : candidate.mutations) {
        if (std::ssize(assignment.mutants) == mutantsInADrill || searches++ == searchesAClass)
            break;
        const auto mutant = admitMutant(context, mutated(candidate.subject->tree(), mutation), std::nullopt);
        if (!mutant || !codes.insert(mutant->code).second ||
            !findKillingTest(context, *mutant, {seed, fullEffort / 4}).found)
            continue;
        assignment.mutants.push_back({mutant->source, mutant->lines});
        if (std::ranges::count(kinds, mutation.op) == 0)
            kinds.push_back(mutation.op);
    }
    std::ranges::stable_sort(assignment.mutants, {}, &GivenMutant::lines);
    assignment.task = drillTask(kinds);
    return assignment;
}

} // namespace

Setup drillFor(const std::vector<const Operator*>& kinds, const QStringList& classFiles, quint32 seed, Worker& worker,
               const std::stop_token& stop) {
    QRandomGenerator random(seed);
    std::vector<DrillClass> candidates;
    for (const QString& file : classFiles)
        candidates.push_back(drillClassOf(file, kinds, random, worker, stop));
    std::shuffle(candidates.begin(), candidates.end(), random);
    std::ranges::stable_sort(candidates, std::greater(), [](const DrillClass& candidate) {
        return std::pair(candidate.kinds, std::min<std::size_t>(candidate.mutations.size(), mutantsInADrill));
    });
    for (const DrillClass& candidate : candidates)
        if (Assignment assignment = drillOn(candidate, seed, worker, stop); !assignment.mutants.empty())
            return {candidate.subject->subject(), {.seed = seed}, std::move(assignment)};
    throw InputError(Tr::tr("None of these classes has a mutant of those kinds that can be killed."));
}

} // namespace duel
