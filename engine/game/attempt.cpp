#include "engine/game/attempt.h"

#include "engine/base/tr.h"
#include "engine/game/wording.h"

namespace duel {
namespace {

PuzzleReply replyToRejection(const Rejection& rejection) {
    if (rejection.reason == Reason::DoesNotKill && !rejection.inWitness)
        return {
            AttemptResult::Missed,
            Tr::tr(
                "The mutant passes your test too. Try another test or, if none could kill it, say that it is equivalent.")};
    return {rejection.reason == Reason::NotEquivalent ? AttemptResult::Missed
            : rejection.reason == Reason::NotKillable ? AttemptResult::Unproven
                                                      : AttemptResult::Rejected,
            rejection.message};
}

PuzzleReply replyToMutant(const Move& move, const Mutant& mutant) {
    if (mutant.killer)
        return {AttemptResult::Missed,
                Tr::tr("Test %1 kills your mutant. Look for something that the tests do not check.")
                    .arg(number(*mutant.killer))};
    if (!mutant.isLive())
        return {AttemptResult::Missed,
                Tr::tr("Your mutant survives only because it is equivalent: no test could kill it. %1")
                    .arg(move.findings.equivalence)};
    return {AttemptResult::Solved, Tr::tr("Solved: your mutant survives the tests, and it can be killed.")};
}

QString failuresIn(const Move& move) {
    const auto kill = std::ranges::find_if(move.findings.verdicts, kills, &Verdict::outcome);
    return kill == move.findings.verdicts.end() || remarkOn(*kill).isEmpty() ? QString()
                                                                             : QString(' ' + remarkOn(*kill));
}

PuzzleReply replyToTest(const Move& move, int live) {
    if (live == 0)
        return {AttemptResult::Solved, Tr::tr("Solved: every mutant is dead.") + failuresIn(move)};
    if (const auto killed = static_cast<int>(killedBy(move).size()); killed > 0)
        return {AttemptResult::Advanced,
                Tr::tr("Your test kills %n mutant(s), with %1 to go.", nullptr, killed).arg(live) + failuresIn(move)};
    return {
        AttemptResult::Missed,
        std::ranges::any_of(move.findings.verdicts, &Verdict::executed)
            ? Tr::tr("Your test runs code that a mutant changes, but it passes on the mutant too. Try other values, "
                     "or assert something else.")
            : Tr::tr("Your test kills nothing: it never reaches the code that a live mutant changes.")};
}

} // namespace

Request requestFor(const Submission& submission, const GameRecord& puzzle) {
    const MoveKind test = puzzle.options.mode == Mode::EquivalencePuzzle ? MoveKind::Prove : MoveKind::Defend;
    const MoveKind kind = submission.kind == SubmissionKind::Test     ? test
                          : submission.kind == SubmissionKind::Mutant ? MoveKind::Attack
                                                                      : MoveKind::Accept;
    return {kind, submission.source, submission.witness, MutantId{1}, puzzle.playerFor(kind)};
}

Submission submissionOf(const Request& request) {
    if (request.kind == MoveKind::Accept)
        return {SubmissionKind::Equivalent};
    return {request.kind == MoveKind::Attack ? SubmissionKind::Mutant : SubmissionKind::Test, request.source,
            request.witness};
}

PuzzleReply replyTo(const Answer& answer, const GameRecord& puzzle) {
    const auto* move = std::get_if<Move>(&answer);
    if (!move)
        return replyToRejection(std::get<Rejection>(answer));
    if (move->request.kind == MoveKind::Attack)
        return replyToMutant(*move, puzzle.mutant(move->request.mutant.value()));
    if (move->request.kind == MoveKind::Defend)
        return replyToTest(*move, puzzle.liveMutants());
    if (puzzle.options.answerWithheld)
        return move->request.kind == MoveKind::Prove
                   ? PuzzleReply{AttemptResult::Solved, Tr::tr("Your answer is a test that kills the mutant.")}
                   : PuzzleReply{AttemptResult::Unproven, Tr::tr("Your answer is that the mutant is equivalent.")};
    return {AttemptResult::Solved,
            move->request.kind == MoveKind::Prove
                ? Tr::tr("Solved: your test kills the mutant, which proves that it is not equivalent.")
                : Tr::tr("Solved: the mutant is equivalent, so no test can kill it.")};
}

QString goalOf(const GameRecord& puzzle) {
    if (puzzle.options.mode == Mode::DefenderPuzzle)
        return Tr::tr("Write tests that kill every mutant: %n live mutant(s) to go.", nullptr, puzzle.liveMutants());
    if (puzzle.options.mode == Mode::EquivalencePuzzle)
        return Tr::tr("Say that the mutant is equivalent, or prove with a test that it is not.");
    const std::optional<LineSpan>& lines = puzzle.options.editableLines;
    if (!lines)
        return Tr::tr("Plant a bug that the tests miss.");
    return lines->first == lines->last
               ? Tr::tr("Plant a bug that the tests miss, in line %1.").arg(lines->first)
               : Tr::tr("Plant a bug that the tests miss, in lines %1 to %2.").arg(lines->first).arg(lines->last);
}

} // namespace duel
