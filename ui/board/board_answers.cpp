#include "engine/base/tr.h"
#include "engine/game/attempt.h"
#include "engine/game/mismatch.h"
#include "ui/board/board.h"
#include "ui/board/help.h"
#include "ui/board/move_texts.h"

// The part of `Board` that sends requests, and shows what comes of them.

namespace duel {
namespace {

Html messageWithCode(const QString& message, const QString& code) {
    return {"message_with_code.html",
            {{"message", withLineBreaks(message)}, {"code", withLineBreaks(code)}, {"font", codeFont().family()}}};
}

/// A value with the part marked in which it differs from the other.
QJsonObject comparedValue(const QString& label, const QString& plain, const QString& plainOther, const QColor& colour) {
    const QString value = withLineBreaks(plain);
    const QString other = withLineBreaks(plainOther);
    const qsizetype head = std::ranges::mismatch(value, other).in1 - value.begin();
    const qsizetype tail =
        std::mismatch(value.rbegin(), value.rend() - head, other.rbegin(), other.rend() - head).first - value.rbegin();
    // Of short values and numbers, the whole is easier to read.
    constexpr int shortest = 8;
    const bool whole = std::max(value.size(), other.size()) < shortest || value.toDouble() != 0;
    const qsizetype from = whole ? 0 : head;
    const qsizetype to = value.size() - (whole ? 0 : tail);
    return {{"label", label},
            {"empty", value.isEmpty() ? Tr::tr("an empty text") : QString()},
            {"colour", mix(theme().surface, colour, 0.25F).name()},
            {"before", value.first(from)},
            {"marked", value.sliced(from, to - from)},
            {"after", value.sliced(to)}};
}

/// For a test that fails on the class, it sets what was expected beside what came.
Html rejectionHtml(const Rejection& rejection) {
    if (rejection.reason == Reason::CompileError)
        return messageWithCode({}, rejection.message);
    const QString thrown = rejection.reason == Reason::FailsOnOriginal && !rejection.problems.empty()
                               ? rejection.problems.front().message
                               : QString();
    const std::optional<Mismatch> mismatch = mismatchIn(thrown);
    const qsizetype details = rejection.message.lastIndexOf('\n', rejection.message.indexOf(thrown));
    if (!mismatch || details < 0)
        return plainTextHtml(rejection.message);
    const QJsonArray values{comparedValue(Tr::tr("Expected"), mismatch->expected, mismatch->actual, theme().defender),
                            comparedValue(Tr::tr("Actual"), mismatch->actual, mismatch->expected, theme().danger)};
    return {"mismatch.html",
            {{"message", withLineBreaks(rejection.message.first(details))},
             {"values", values},
             {"details", withLineBreaks(rejection.message.sliced(details + 1))},
             {"font", codeFont().family()},
             {"muted", theme().muted.name()}}};
}

} // namespace

void Board::start(const QString& waitingText, const std::function<void()>& action) {
    if (session_.isBusy())
        return;
    retry_ = [this, waitingText, action] { start(waitingText, action); };
    notice_->say(Tone::Waiting, waitingText);
    named("stop", notice_->offer(Tr::tr("Stop"), [this] { session_.cancel(); }));
    action();
    updateLocks();
}

void Board::send(const std::function<Request()>& request) {
    start(Tr::tr("Judging the move…"), [this, request] { session_.send(request()); });
}

void Board::confirmMove(const QString& question, const QString& caption, const Request& move) {
    if (!session_.isBusy())
        notice_->confirm(question, caption, lookOf(side_), [this, move] { send([move] { return move; }); });
}

/// While a move is judged its text cannot change. A solved puzzle can still be tried out.
void Board::updateLocks() {
    for (CodeEditor* editor : editors_)
        editor->setReadOnly(session_.isBusy());
    for (QWidget* button : moveButtons_)
        button->setEnabled(!view().isOver());
}

void Board::followSession() {
    connect(&session_, &Session::accepted, this, [this](const Move& move) {
        updateLocks();
        accepted(move);
    });
    connect(&session_, &Session::answered, this, &Board::showAnswer);
    connect(&session_, &Session::tried, this, [this](const Request& request, const TrialAnswer& answer) {
        if (const auto* trial = std::get_if<Trial>(&answer))
            showTrial(request, *trial);
        else
            showRejection(request, std::get<Rejection>(answer));
    });
    connect(&session_, &Session::addedMutants, this, [this](int count) {
        updateLocks();
        if (count == 0)
            notice_->say(Tone::Info, Tr::tr("The computer found no further mutant that gets past the tests "
                                            "and can be killed."));
    });
    connect(&session_, &Session::closingFailed, this, &Board::updateLocks);
    connect(&session_, &Session::failed, this, [this](const Failure& failure) {
        updateLocks();
        showFailure(*notice_, failure, session_.services(), retry_);
    });
}

/// A game's page tells of accepted moves, since the other side's may come with them.
void Board::showAnswer(const Request& sent, const Answer& answer) {
    updateLocks();
    const auto* rejection = std::get_if<Rejection>(&answer);
    const PuzzleReply reply = isPuzzle(view().options.mode) ? replyTo(answer, view()) : PuzzleReply();
    if (!rejection && reply.result != AttemptResult::Rejected && view().isOver()) {
        notice_->hide();
    } else if (reply.result == AttemptResult::Unproven) {
        notice_->say(Tone::Question, reply.message);
        editorFor(*rejection)->setFocus();
    } else if (reply.result != AttemptResult::Rejected) {
        notice_->say(reply.result == AttemptResult::Missed ? Tone::Info : Tone::Good, reply.message);
    } else if (rejection) {
        showRejection(sent, *rejection);
    }
}

void Board::showMoves(std::size_t first, bool onlyFirst) {
    const std::size_t end = onlyFirst ? first + 1 : view().moves.size();
    int lead = 0;
    for (std::size_t index = first; index < end; ++index)
        for (const LedgerLine& line : view().moves[index].ledger)
            lead += line.side == side_ ? line.points : line.side ? -line.points : 0;
    const auto isTest = [](const Move& move) { return move.request.kind == MoveKind::Defend; };
    const bool advises = !onlyFirst && side_ == Side::Defender &&
                         (view().phase == Phase::Defend || view().phase == Phase::Free) &&
                         std::any_of(view().moves.begin() + qsizetype(first), view().moves.end(), isTest);
    const std::optional<MutantId> claim = advises ? view().mutantToClaim() : std::nullopt;
    const QString advice =
        claim ? Tr::tr("Your tests keep passing on mutant %1. It may be equivalent.").arg(number(*claim)) : QString();
    notice_->sayFolded(claim      ? Tone::Question
                       : lead > 0 ? Tone::Good
                                  : Tone::Info,
                       claim       ? advice
                       : onlyFirst ? describeMove(view(), first)
                                   : summaryOfMoves(view(), first),
                       movesHtml(view(), first, theme(), advice, end));
    if (claim)
        named("advised-claim", notice_->offer(Tr::tr("Claim it"), [this, claim] { askToClaim(*claim); }));
    // The proof that beat a claim is what the defender has to learn from.
    for (std::size_t index = first; index < end && side_ == Side::Defender && !claim; ++index)
        if (const Request& made = view().moves[index].request; made.kind == MoveKind::Prove) {
            named("show-proof",
                  notice_->offer(Tr::tr("View Proof"), actionsOf(view().mutant(*made.mutant)).front().run));
            break;
        }
}

void Board::showHints(MutantId mutant) {
    const QStringList hints = view().hintsOn(mutant, side_);
    const int left = view().hintsLeft(mutant, side_);
    const QString title =
        Tr::tr("Hint %1 of %2 on mutant %3").arg(hints.size()).arg(hints.size() + left).arg(number(mutant));
    notice_->say(Tone::Question, hintsHtml({hints.back()}, title));
    if (left > 0)
        named("next-hint", notice_->offer(Tr::tr("Next hint"), [this, mutant] { askHint(mutant); }));
    else if (const QString test = codeOfHint(hints.back()); !test.isEmpty())
        named("use-test", notice_->offer(Tr::tr("Use this test"), [this, test] { editorFor({})->replaceText(test); }));
    if (hints.size() > 1)
        named("all-hints", notice_->offer(Tr::tr("All hints"), [this, hints, mutant] {
            const QString heading = Tr::tr("Hints on mutant %1").arg(number(mutant));
            reading_->read(heading, makeReader(heading, hintsHtml(hints)));
        }));
    frameLines(view().mutant(mutant).lines, Side::Attacker);
}

void Board::askHint(MutantId mutant) {
    start(Tr::tr("The coach is thinking…"),
          [this, mutant] { session_.send({.kind = MoveKind::Hint, .mutant = mutant}); });
}

std::optional<RowAction> Board::hintAction(const Mutant& mutant) {
    // In practice the hints are the defender's.
    const bool helps = side_ == Side::Defender
                           ? mutant.isLive()
                           : view().turn() && !isRoomGame(view().options.mode) && mutant.state == MutantState::Claimed;
    if (!helps || !view().options.allowsHints())
        return std::nullopt;
    return RowAction{"hint", Tr::tr("Hint"), [this, id = mutant.id] {
                         if (view().hintsOn(id, side_).isEmpty())
                             askHint(id);
                         else if (!session_.isBusy())
                             showHints(id);
                     }};
}

void Board::showRejection(const Request& sent, const Rejection& rejection) {
    notice_->say(Tone::Bad, rejectionHtml(rejection));
    CodeEditor* editor = editorFor(rejection);
    if (const Request now = request();
        sent.source != now.source || sent.witness != now.witness) // The player may have typed on during a trial.
        return;
    editor->underline(rejection.problems);
    noteFailure(editor, rejection);
}

void Board::showTrial(const Request& request, const Trial& trial) {
    const TestLimits& limits = view().options.testLimits;
    const QString outcome =
        Tr::tr("The test follows the rules and passes on the class. It reaches %1, with %2 of %3 assertions "
               "and %4 of %5 calls. It has not met any mutant yet.")
            .arg(linesText(trial.lines), QString::number(trial.assertions), QString::number(limits.assertions),
                 QString::number(trial.calls), QString::number(limits.calls));
    sayTestPassed((outcome + '\n' + adviceOn(trial)).trimmed(), trial);
    noteRun(request, trial);
    frameLines(trial.lines, Side::Defender);
}

void Board::sayTestPassed(const QString& message, const Trial& trial) {
    const QString printed = trial.output.isEmpty() ? QString() : QString('\n' + Tr::tr("It printed:") + '\n');
    notice_->say(Tone::Good, messageWithCode(message + printed, trial.output.trimmed()));
}

} // namespace duel
