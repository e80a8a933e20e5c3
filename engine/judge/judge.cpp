#include "engine/judge/judge.h"

#include "engine/base/tr.h"
#include "engine/game/rule_sets/rule_set.h"
#include "engine/java/limits.h"
#include "engine/rules/breaches.h"
#include "engine/rules/editable_lines.h"

namespace duel {
namespace {

/// A proof or a witness follows the rules of tests, and kills its mutant.
std::optional<Rejection> checkKills(const JudgeContext& context, const QString& source, const CompiledMutant& mutant,
                                    const TestLimits& limits) {
    const auto test = admitTest(context, source, limits);
    if (!test)
        return test.rejection();
    // It may be sent again at no cost, so it is confirmed twice.
    Outcome outcome = outcomeOf(context, mutant, *test);
    if (kills(outcome))
        outcome = outcomeOf(context, mutant, *test);
    if (kills(outcome))
        return std::nullopt;
    if (outcome == Outcome::Flaky)
        return flakyRejection();
    if (outcome == Outcome::Unconfirmed)
        return Rejection{Reason::DoesNotKill,
                         Tr::tr("This test does not kill the mutant: it fails on it only some of the time.")};
    return Rejection{
        Reason::DoesNotKill,
        mayBeAffected(*test, mutant)
            ? Tr::tr("This test does not kill the mutant. Find values for which the two differ, and assert "
                     "what the class does for them.")
            : Tr::tr("This test does not kill the mutant: it never reaches the changed code.")};
}

} // namespace

std::optional<Rejection> checkSize(const Request& request) {
    for (const QString* text : {&request.source, &request.witness})
        if (text->size() > maxSubmissionLength || text->count('\n') > maxSubmissionLines)
            return Rejection{Reason::TooLarge,
                             Tr::tr("A mutant or a test may have at most %L1 lines and %L2 characters.")
                                 .arg(maxSubmissionLines)
                                 .arg(maxSubmissionLength),
                             {},
                             text == &request.witness};
    return std::nullopt;
}

Rejection repetitionOf(MutantId earlier) {
    return {
        Reason::Duplicate,
        Tr::tr("This repeats mutant %1: it compiles to the same bytecode. Make another change.").arg(number(earlier)) +
            '\n' + whyText(Purpose::OneBugOnce)};
}

Judge::Judge(Worker& worker, std::shared_ptr<const CompiledSubject> subject, const std::vector<CompiledMutant>& mutants,
             const std::vector<CompiledTest>& tests)
    : worker_(&worker), subject_(std::move(subject)) {
    for (int id = 0; const CompiledMutant& mutant : mutants)
        mutants_[MutantId{++id}] = mutant;
    for (int id = 0; const CompiledTest& test : tests)
        tests_[TestId{++id}] = test;
}

JudgeContext Judge::context(const GameRecord& state, const std::stop_token& stop) {
    if (isRoomGame(state.options.mode) && !worker_->isSandboxed(stop))
        throw EngineError(Tr::tr("Code from a room runs only in a sandbox, and this computer has none."));
    if (!subject_)
        subject_ = std::make_shared<const CompiledSubject>(state.subject, *worker_, stop);
    return {*worker_, *subject_, stop};
}

// What is remembered under a number may be a text that was judged but never stored, hence the comparison.
const CompiledMutant& Judge::compiled(const JudgeContext& context, const Mutant& mutant) {
    CompiledMutant& known = mutants_[mutant.id];
    if (known.source != mutant.source) {
        auto admitted = admitMutant(context, mutant.source, std::nullopt);
        if (!admitted && mutant.given && admitted.rejection().reason == Reason::Unchanged)
            return known = CompiledMutant{mutant.source,     context.subject.program(), {}, mutant.lines, {},
                                          std::vector<int>()};
        if (!admitted)
            throw EngineError(Tr::tr("Mutant %1 does not compile as before with the JDK that is installed now.")
                                  .arg(number(mutant.id)));
        known = admitted.take();
    }
    return known;
}

const CompiledTest& Judge::compiled(const JudgeContext& context, const Test& test) {
    return *compiledTests(context, {test}).front();
}

std::vector<const CompiledTest*> Judge::compiledTests(const JudgeContext& context, const std::vector<Test>& tests) {
    std::vector<const CompiledTest*> all;
    std::vector<CompiledTest*> missing;
    QStringList sources;
    for (const Test& test : tests) {
        CompiledTest& known = tests_[test.id];
        all.push_back(&known);
        if (known.source != test.source) {
            missing.push_back(&known);
            sources << test.source;
        }
    }
    for (std::size_t index = 0; CompiledTest & test : restoreTests(context, sources))
        *missing[index++] = std::move(test);
    return all;
}

void Judge::learnCodes(const JudgeContext& context, const std::vector<Mutant>& mutants) {
    std::vector<const Mutant*> missing;
    std::vector<Source> sources;
    for (const Mutant& mutant : mutants) {
        if (const auto known = mutants_.find(mutant.id);
            known != mutants_.end() && known->second.source == mutant.source) {
            codes_[mutant.id] = known->second.code;
            if (!mutant.isLive())
                mutants_.erase(known);
        } else if (!codes_.contains(mutant.id)) {
            missing.push_back(&mutant);
            sources.push_back({mutant.source});
        }
    }
    compileEach(context.compiler(), sources, context.subject.helpers(), WithTree::No, context.stop,
                [&](std::size_t index, const Compilation& compilation) {
                    codes_[missing[index]->id] = codeOf(compilation.classes);
                });
}

void Judge::prepare(const GameRecord& state, const std::stop_token& stop) {
    if (state.isOver())
        return;
    const JudgeContext here = context(state, stop);
    // In the order of need: a test meets only the live mutants, and a mutant must not repeat even a dead one.
    for (const Mutant& mutant : state.mutants)
        if (mutant.isLive())
            compiled(here, mutant);
    compiledTests(here, state.tests);
    learnCodes(here, state.mutants);
    warmUp(here);
}

void Judge::warmUp(const JudgeContext& context) {
    // The JVM compiles a method once it has run a few hundred times.
    constexpr int rounds = 10;
    constexpr int runsARound = 50;
    const Subject& subject = context.subject.subject();
    const QString test =
        (subject.package.isEmpty() ? "" : "package " + subject.package + ";") +
        "import static org.junit.jupiter.api.Assertions.*; class Warm$Up { @org.junit.jupiter.api.Test "
        "void test() { assertThrows(Error.class, () -> assertEquals(1, 2)); } }";
    for (int round = 0; round < rounds && context.worker.answered() < rounds * runsARound; ++round) {
        admitMutant(context, subject.source, std::nullopt);
        const auto warm = admitTest(context, test, {});
        for (int run = 0; warm && run < runsARound; ++run) {
            // The direct calls also warm the linking of constants.
            TestClass code = warm->code;
            code.hasOpenConstants = run % 2 == 1;
            (run % 2 == 0 ? runTest : callTest)(context.worker, context.subject.program(), code, warm->budget,
                                                context.stop);
        }
    }
}

std::variant<Findings, Rejection> Judge::judge(const GameRecord& state, const Request& request,
                                               const std::vector<Verdict>& known, const std::stop_token& stop) {
    if (const auto rejection = checkSize(request))
        return *rejection;
    if (request.kind == MoveKind::Attack)
        return judgeAttack(context(state, stop), state, request, known);
    if (request.kind == MoveKind::Defend)
        return judgeDefence(context(state, stop), state, request, known);
    if (request.kind == MoveKind::Prove) {
        const JudgeContext here = context(state, stop);
        const CompiledMutant& mutant = compiled(here, state.mutant(request.mutant.value()));
        if (const auto rejection = checkKills(here, request.source, mutant, state.options.limitsInPlay()))
            return *rejection;
    }
    return Findings{};
}

TrialAnswer Judge::tryOut(const GameRecord& state, const Request& request, const std::stop_token& stop) {
    if (const auto rejection = checkSize(request))
        return *rejection;
    const JudgeContext here = context(state, stop);
    if (request.kind == MoveKind::Attack) {
        const auto mutant = admitAttack(here, state, request);
        return mutant ? TrialAnswer(Trial{mutant->lines}) : mutant.rejection();
    }
    const auto test = admitTest(here, request.source, state.options.limitsInPlay());
    return test ? TrialAnswer(Trial{test->lines, test->assertions, test->calls, test->output}) : test.rejection();
}

Admitted<CompiledMutant> Judge::admitAttack(const JudgeContext& context, const GameRecord& state,
                                            const Request& request) {
    const Options& options = state.options;
    if (options.editableLines)
        if (auto rejection = checkEditableLines(state.subject.source, request.source, *options.editableLines))
            return *rejection;
    auto mutant = admitMutant(context, request.source, options);
    if (!mutant)
        return mutant;
    learnCodes(context, state.mutants);
    // In a melee, to be told of a repetition would show what another player's live mutant is.
    const auto isHidden = [&](const Mutant& earlier) {
        return options.mode == Mode::Melee && options.visibility == Visibility::Hidden && earlier.isLive() &&
               earlier.player != request.player;
    };
    for (const Mutant& earlier : state.mutants)
        if (codes_.at(earlier.id) == mutant->code && !isHidden(earlier))
            return repetitionOf(earlier.id);
    const bool witnessCounts = options.witnessRequired || context.subject.isNondeterministic() ||
                               ruleSetOf(options.mode).needsKillableMutants();
    if (witnessCounts && !request.witness.isEmpty())
        if (const auto why = checkKills(context, request.witness, *mutant, options.limitsInPlay()))
            return Rejection{why->reason, Tr::tr("The witness is not accepted.") + '\n' + why->message, why->problems,
                             true};
    return mutant;
}

std::variant<Findings, Rejection> Judge::judgeAttack(const JudgeContext& context, const GameRecord& state,
                                                     const Request& request, const std::vector<Verdict>& known) {
    auto admitted = admitAttack(context, state, request);
    if (!admitted)
        return admitted.rejection();
    if (state.options.witnessRequired && request.witness.isEmpty())
        return Rejection{Reason::Rule,
                         Tr::tr("This game requires a witness: hand in a test that kills the mutant with it.") + '\n' +
                             whyText(Purpose::Killable),
                         {},
                         true};
    const CompiledMutant& mutant = mutants_[state.nextMutant()] = admitted.take();

    Findings findings{mutant.lines, known};
    for (Verdict& verdict : findings.verdicts)
        verdict.mutant = state.nextMutant();
    if (std::ranges::any_of(known, kills, &Verdict::outcome))
        return findings;

    std::vector<Test> unmet;
    std::ranges::copy_if(state.tests, std::back_inserter(unmet), [&](const Test& test) {
        return !test.retired && ruleSetOf(state.options.mode).meets(test.player, request.player) &&
               (known.empty() || test.id > known.back().test);
    });
    const std::vector<const CompiledTest*> tests = compiledTests(context, unmet);
    QStringList thrown;
    for (std::size_t index = 0; const Outcome outcome : outcomesUntilKill(context, mutant, tests, &thrown)) {
        findings.verdicts.push_back(
            {state.nextMutant(), unmet[index].id, outcome, executes(*tests[index], mutant), thrown.takeFirst()});
        ++index;
    }
    return findings;
}

std::variant<Findings, Rejection> Judge::judgeDefence(const JudgeContext& context, const GameRecord& state,
                                                      const Request& request, const std::vector<Verdict>& known) {
    auto admitted = admitTest(context, request.source, state.options.limitsInPlay());
    if (!admitted)
        return admitted.rejection();
    const CompiledTest& test = tests_[state.nextTest()] = admitted.take();

    Findings findings{test.lines};
    for (const Verdict& verdict : known)
        if (state.mutant(verdict.mutant).isLive())
            findings.verdicts.push_back(
                {verdict.mutant, state.nextTest(), verdict.outcome, verdict.executed, verdict.failure});

    // In a puzzle no point depends on `executed`. It decides only whether the player reads that the change was reached.
    const auto reaches = isPuzzle(state.options.mode) ? mayBeAffected : executes;
    std::size_t index = findings.verdicts.size();
    std::vector<const CompiledMutant*> unmet;
    for (const Mutant& each : state.mutants) {
        if (each.isLive() && ruleSetOf(state.options.mode).meets(request.player, each.player) &&
            (known.empty() || each.id > known.back().mutant)) {
            unmet.push_back(&compiled(context, each));
            findings.verdicts.push_back({each.id, state.nextTest(), {}, reaches(test, *unmet.back())});
        }
    }
    QStringList thrown;
    for (const Outcome outcome : outcomesOf(context, unmet, test, &thrown)) {
        if (outcome == Outcome::Flaky)
            return flakyRejection();
        findings.verdicts[index].failure = thrown.takeFirst();
        findings.verdicts[index++].outcome = outcome;
    }
    return findings;
}

} // namespace duel
