#include "engine/packs/authoring/marking_scheme.h"

#include "engine/base/collections.h"
#include "engine/base/tr.h"
#include "engine/packs/authoring/authoring.h"
#include "engine/packs/format/layout.h"
#include "engine/packs/play/given_code.h"
#include "engine/referee/referee.h"

#include <numeric>

namespace duel {
namespace {

std::vector<DiffRow> changeRows(const QString& original, const QString& mutant) {
    constexpr std::size_t mostRows = 40;
    const auto trimmedLines = [](const QString& source) {
        QStringList lines = source.split('\n');
        for (QString& line : lines)
            line = line.trimmed();
        return lines;
    };
    std::vector<DiffRow> rows = Diff(trimmedLines(original), trimmedLines(mutant)).changesOnly();
    if (rows.size() > mostRows) {
        rows.resize(mostRows);
        rows.push_back({DiffRow::Kind::Note, 0, "…"});
    }
    return rows;
}

} // namespace

MarkingScheme::MarkingScheme(const CompiledExercise& compiled, Worker& worker, const std::stop_token& stop)
    : compiled_(compiled) {
    const Exercise& exercise = compiled.exercise();
    if (exercise.lacksAnswer())
        throw InputError(
            Tr::tr("This copy of %1 lacks its answer. Grade with your own folder of the pack.").arg(exercise.name));
    column_ = {exercise.name, exercise.title, exercise.kind, 1};
    const JudgeContext context = compiled_.context(worker, stop);
    std::vector<int> probes(context.subject.probes().count());
    std::iota(probes.begin(), probes.end(), 0);
    coverable_ = context.subject.probes().linesOf(probes);

    if (exercise.isPuzzle() ? exercise.kind == ExerciseKind::Attacker : exercise.options.side == Side::Attacker) {
        basis_ = Basis::Mutants;
        column_.outOf = exercise.isPuzzle() ? 1 : withFixed({}, exercise.options).rounds;
        return;
    }
    if (exercise.kind == ExerciseKind::Equivalence && exercise.equivalent) {
        basis_ = Basis::Judgement;
        return;
    }
    if (!exercise.isPuzzle() && !exercise.options.side)
        attackOutOf_ = withFixed({}, exercise.options).rounds;
    if (exercise.kind == ExerciseKind::Match && exercise.mutants.empty() && exercise.teacher.hiddenMutants.empty())
        countGeneratedMutants(context);
    else
        countOwnMutants(context);
    column_.outOf = static_cast<int>(mutants_.size());
    if (mutants_.empty())
        remarks_ << Tr::tr("No mutant counts, so the exercise is left out of the total.");
}

QStringList MarkingScheme::refereeTests(const JudgeContext& context) const {
    QStringList tests;
    for (const CompiledMutant& mutant : compiled_.mutants()) {
        try {
            if (refereeTests_.contains(mutant.source))
                tests << refereeTests_.at(mutant.source);
            else if (const SearchResult search = findKillingTest(context, mutant, {0, firstEffort}); search.found)
                tests << search.found->test.source;
        } catch (const WorkerDied&) {
            // The search calls every method. If one ends the JVM, a student gets no test from it either.
            break;
        }
    }
    return tests;
}

void MarkingScheme::countOwnMutants(const JudgeContext& context) {
    const Exercise& exercise = compiled_.exercise();
    std::vector<CompiledTest> solutions;
    for (const JavaFile& file : exercise.teacher.solutions)
        if (auto test = admitGivenTest(context, file.source))
            solutions.push_back(test.take());
    const std::vector<const CompiledTest*> tests = pointersTo(solutions);

    for (std::size_t index = 0; index < exercise.mutants.size(); ++index)
        countIfKillable(context, exercise.mutants[index].name, compiled_.mutants()[index], tests);
    if (exercise.kind == ExerciseKind::Equivalence)
        return;
    for (const JavaFile& file : exercise.teacher.hiddenMutants) {
        const auto mutant = admitGivenMutant(context, file.source);
        if (!mutant)
            throw UnplayableExercise(problemsOf(mutant.rejection(),
                                                layout::pathOf(exercise, layout::FileFolder::HiddenMutants, file.name),
                                                exercise.name));
        countIfKillable(context, file.name, *mutant, tests);
    }
}

void MarkingScheme::countIfKillable(const JudgeContext& context, const QString& name, const CompiledMutant& mutant,
                                    const std::vector<const CompiledTest*>& solutions) {
    const auto leaveOut = [&](const QString& why) { remarks_ << Tr::tr("%1 does not count. %2").arg(name, why); };
    if (compiled_.exercise().teacher.equivalent.contains(name))
        return leaveOut(Tr::tr("It is marked equivalent."));
    if (compiled_.killerOf(context, mutant))
        return leaveOut(Tr::tr("A given test kills it."));
    if (std::ranges::none_of(outcomesUntilKill(context, mutant, solutions), kills)) {
        const Decision decision = referee(context, mutant.source);
        refereeTests_[mutant.source] = decision.test;
        if (decision.ruling == Ruling::Equivalent)
            return leaveOut(Tr::tr("It is equivalent: %1").arg(decision.reason));
        if (decision.ruling == Ruling::Undecided && context.subject.isNondeterministic())
            return leaveOut(
                Tr::tr("The class uses the clock or unseeded randomness, and neither your solutions nor the "
                       "referee can kill it every time."));
        if (decision.ruling == Ruling::Undecided)
            return count(name, mutant, true);
    }
    count(name, mutant);
}

void MarkingScheme::countGeneratedMutants(const JudgeContext& context) {
    constexpr int mostGenerated = 40;
    const SearchOptions search{.effort = fullEffort / 8,
                               .limits = withFixed({}, compiled_.exercise().options).testLimits};
    for (const OfferedMutant& offer :
         generateMutants(compiled_.exercise(), context.worker, mostGenerated, {}, context.stop)) {
        const CompiledMutant mutant = admitMutant(context, offer.file.source, std::nullopt).take();
        if (!compiled_.killerOf(context, mutant) && findKillingTest(context, mutant, search).found)
            count(offer.file.name, mutant);
    }
    remarks_ << Tr::tr("It has no mutants of its own, so it is graded on %n generated mutant(s) that a test within its "
                       "rules can kill.",
                       nullptr, static_cast<int>(mutants_.size()));
}

void MarkingScheme::count(const QString& name, const CompiledMutant& mutant, bool isUndecided) {
    mutants_.push_back(
        {name, mutant, changeRows(compiled_.exercise().classUnderTest.source, mutant.source), isUndecided});
}

} // namespace duel
