#include "engine/board/messages.h"

#include "engine/assist/smells.h"
#include "engine/base/tr.h"
#include "engine/game/attempt.h"
#include "engine/game/mismatch.h"
#include "engine/game/wording.h"

namespace duel {
namespace {

ComparedValue comparedValue(const QString& label, const QString& value, const QString& other) {
    const qsizetype head = std::ranges::mismatch(value, other).in1 - value.begin();
    const qsizetype tail =
        std::mismatch(value.rbegin(), value.rend() - head, other.rbegin(), other.rend() - head).first - value.rbegin();
    // Of short values and numbers, the whole is easier to read.
    constexpr int shortest = 8;
    const bool whole = std::max(value.size(), other.size()) < shortest || value.toDouble() != 0;
    const qsizetype from = whole ? 0 : head;
    const qsizetype to = value.size() - (whole ? 0 : tail);
    return {label, value.isEmpty() ? Tr::tr("an empty text") : QString(), value.first(from),
            value.sliced(from, to - from), value.sliced(to)};
}

QString describeMutantTrial(const Trial& trial, const Request& tried, const Options& options) {
    QString text = Tr::tr("The mutant compiles and follows the rules. It changes %1.").arg(linesText(trial.lines));
    if (options.witnessRequired || !tried.witness.isEmpty())
        text += ' ' + (tried.witness.isEmpty() ? Tr::tr("It still needs a witness.")
                                               : Tr::tr("The witness is accepted too."));
    return text;
}

QString describeTestTrial(const Trial& trial, const GameView& view) {
    const TestLimits& limits = view.options.testLimits;
    QString text =
        Tr::tr("The test follows the rules and passes on the class. It reaches %1, with %2 of %3 assertions "
               "and %4 of %5 calls. It has not met any mutant yet.")
            .arg(linesText(trial.lines), QString::number(trial.assertions), QString::number(limits.assertions),
                 QString::number(trial.calls), QString::number(limits.calls));
    if (!view.isOver() && !trial.lines.empty() && addsLittle(trial.lines, view))
        text +=
            '\n' +
            Tr::tr("It may add little: it reaches no line with a live mutant, and none that the tests so far miss.");
    return text;
}

} // namespace

BoardMessage adviceFor(const GameView& view, Side side, std::optional<MutantId> claim) {
    if (claim)
        return {.text = Tr::tr("A test that kills the mutant earns you 1, and the mutant keeps its %n point(s). "
                               "You may try again if it does not kill.",
                               nullptr, view.mutant(*claim).points)};
    if (side == Side::Defender)
        return {.text = Tr::tr("Write a test that passes on the class and would fail if the class had a bug. "
                               "A bug icon marks each line that a live mutant changes.")};
    return {.text = view.options.witnessRequired
                        ? Tr::tr("Change the class a little, so that it has a bug that tests will miss. This game "
                                 "also asks for a witness: a test that kills your mutant. It stays hidden.")
                        : Tr::tr("Change the class a little, so that it has a bug that tests will miss: turn a < "
                                 "into a <=, say. Green lines are those that tests reach.")};
}

BoardMessage messageOn(const Rejection& rejection) {
    if (rejection.reason == Reason::CompileError)
        return {.tone = Tone::Bad, .code = rejection.message};
    const QString thrown = rejection.reason == Reason::FailsOnOriginal && !rejection.problems.empty()
                               ? rejection.problems.front().message
                               : QString();
    const std::optional<Mismatch> mismatch = mismatchIn(thrown);
    const qsizetype details = rejection.message.lastIndexOf('\n', rejection.message.indexOf(thrown));
    if (!mismatch || details < 0)
        return {Tone::Bad, rejection.message};
    return {.tone = Tone::Bad,
            .text = rejection.message.first(details),
            .values = {comparedValue(Tr::tr("Expected"), mismatch->expected, mismatch->actual),
                       comparedValue(Tr::tr("Actual"), mismatch->actual, mismatch->expected)},
            .details = rejection.message.sliced(details + 1)};
}

BoardMessage messageOn(const Trial& trial, const Request& tried, const GameView& view) {
    if (tried.kind == MoveKind::Attack)
        return {Tone::Good, describeMutantTrial(trial, tried, view.options)};
    const QString text =
        tried.kind == MoveKind::Prove
            ? Tr::tr("The test follows the rules and passes on the class. Prove runs it on the mutant.")
            : describeTestTrial(trial, view);
    const QString printed = trial.output.isEmpty() ? QString() : QString('\n' + Tr::tr("It printed:") + '\n');
    return {Tone::Good, text + printed, trial.output.trimmed()};
}

std::optional<BoardMessage> messageOn(const Answer& answer, const GameView& view) {
    const auto* rejection = std::get_if<Rejection>(&answer);
    const PuzzleReply reply = isPuzzle(view.options.mode) ? replyTo(answer, view) : PuzzleReply();
    if (reply.result == AttemptResult::Rejected)
        return rejection ? std::optional(messageOn(*rejection)) : std::nullopt;
    if (!rejection && view.isOver())
        return std::nullopt;
    return BoardMessage{reply.result == AttemptResult::Unproven ? Tone::Question
                        : reply.result == AttemptResult::Missed ? Tone::Info
                                                                : Tone::Good,
                        reply.message};
}

HintText hintTextOf(const QString& hint) {
    const QString whole = hint.section("\n\n", 1);
    QString code = whole;
    if (const qsizetype method = code.indexOf("@Test"); method >= 0)
        code = code.mid(method).section("{\n", 1).section("\n    }\n}", 0, 0).replace("\n        ", "\n").trimmed();
    return {hint.section("\n\n", 0, 0), code, whole};
}

QString hintTitle(const GameView& view, MutantId mutant, Side side) {
    const qsizetype had = view.hintsOn(mutant, side).size();
    return Tr::tr("Hint %1 of %2 on mutant %3").arg(had).arg(had + view.hintsLeft(mutant, side)).arg(number(mutant));
}

MoveText moveTextOf(const GameRecord& view, std::size_t index) {
    const Move& move = view.moves.at(index);
    MoveText text{describeMove(view, index)};
    if (move.request.kind == MoveKind::Hint && !move.request.source.isEmpty())
        text.hint = hintTextOf(move.request.source);
    for (const LedgerLine& line : move.ledger)
        text.ledger.push_back({signedPoints(line.points), line.side, reasonFor(line)});
    return text;
}

Tone toneOfMoves(const GameRecord& view, Side side, std::size_t first, std::size_t end) {
    int lead = 0;
    for (std::size_t index = first; index < end; ++index)
        for (const LedgerLine& line : view.moves[index].ledger)
            lead += line.side == side ? line.points : line.side ? -line.points : 0;
    return lead > 0 ? Tone::Good : Tone::Info;
}

QString newsIn(const GameView& view, const Move& move) {
    const Request& request = move.request;
    const auto isOwn = [&](MutantId id) { return view.mutant(id).player == view.viewer; };
    if (request.player == view.viewer)
        return {};
    if (request.kind == MoveKind::Claim && isOwn(*request.mutant))
        return Tr::tr("Your mutant %1 is claimed to be equivalent.").arg(number(*request.mutant));
    QStringList killed;
    for (const MutantId id : killedBy(move))
        if (request.kind == MoveKind::Defend && isOwn(id) && view.has(request.player))
            killed << QString::number(number(id));
    if (killed.isEmpty())
        return {};
    return Tr::tr("%1 killed your mutant(s) %2.", nullptr, static_cast<int>(killed.size()))
        .arg(playerName(view.player(request.player)), killed.join(", "));
}

} // namespace duel
