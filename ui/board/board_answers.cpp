#include "engine/base/tr.h"
#include "ui/board/board.h"
#include "ui/board/help.h"
#include "ui/board/move_texts.h"

// The part of `Board` that sends requests, and shows what comes of them.

namespace duel {

void Board::say(const BoardMessage& message) {
    notice_->say(message.tone, messageHtml(message));
}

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

void Board::submit(const std::function<Request()>& request) {
    if (const std::optional<Confirmation> asked = confirmationOf(request(), view()))
        confirmMove(asked->question, asked->caption, request());
    else
        send(request);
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
    const std::optional<BoardMessage> message = messageOn(answer, view());
    if (message && message->tone == Tone::Bad)
        return showRejection(sent, *rejection);
    if (message)
        say(*message);
    else if (isPuzzle(view().options.mode))
        notice_->hide();
    if (message && message->tone == Tone::Question)
        editorFor(*rejection)->setFocus();
}

void Board::showMoves(std::size_t first, bool onlyFirst) {
    const std::size_t end = onlyFirst ? first + 1 : view().moves.size();
    const auto isTest = [](const Move& move) { return move.request.kind == MoveKind::Defend; };
    const bool advises = !onlyFirst && side_ == Side::Defender &&
                         (view().phase == Phase::Defend || view().phase == Phase::Free) &&
                         std::any_of(view().moves.begin() + qsizetype(first), view().moves.end(), isTest);
    const std::optional<MutantId> claim = advises ? view().mutantToClaim() : std::nullopt;
    const QString advice =
        claim ? Tr::tr("Your tests keep passing on mutant %1. It may be equivalent.").arg(number(*claim)) : QString();
    notice_->sayFolded(claim ? Tone::Question : toneOfMoves(view(), side_, first, end),
                       claim       ? advice
                       : onlyFirst ? describeMove(view(), first)
                                   : summaryOfMoves(view(), first),
                       movesHtml(view(), first, theme(), advice, end));
    if (claim)
        named("advised-claim",
              notice_->offer(Tr::tr("Claim it"), [this, claim] { carryOut(MutantAction::ClaimEquivalent, *claim); }));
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
    notice_->say(Tone::Question, hintsHtml({hints.back()}, hintTitle(view(), mutant, side_)));
    if (view().hintsLeft(mutant, side_) > 0)
        named("next-hint", notice_->offer(Tr::tr("Next hint"), [this, mutant] { askHint(mutant); }));
    else if (const QString test = hintTextOf(hints.back()).whole; !test.isEmpty())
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

void Board::showHintsOrAsk(MutantId mutant) {
    if (view().hintsOn(mutant, side_).isEmpty())
        askHint(mutant);
    else if (!session_.isBusy())
        showHints(mutant);
}

void Board::showRejection(const Request& sent, const Rejection& rejection) {
    say(messageOn(rejection));
    CodeEditor* editor = editorFor(rejection);
    if (const Request now = request();
        sent.source != now.source || sent.witness != now.witness) // The player may have typed on during a trial.
        return;
    editor->underline(rejection.problems);
    noteFailure(editor, rejection);
}

void Board::showTrial(const Request& sent, const Trial& trial) {
    say(messageOn(trial, sent, view()));
    if (sent.kind != MoveKind::Attack)
        noteRun(sent, trial);
    if (sent.kind == MoveKind::Defend)
        frameLines(trial.lines, Side::Defender);
}

} // namespace duel
