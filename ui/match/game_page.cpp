#include "ui/match/game_page.h"

#include "engine/base/tr.h"
#include "ui/board/attack_board.h"
#include "ui/board/claim_board.h"
#include "ui/board/defend_board.h"
#include "ui/board/help.h"
#include "ui/board/match_task.h"
#include "ui/board/story.h"
#include "ui/debrief/debrief_page.h"
#include "ui/match/turn_change.h"
#include "ui/widgets/sheet.h"

#include <QMenu>
#include <QToolTip>

namespace duel {
namespace {

bool hidesSomething(const Options& options) {
    return options.visibility == Visibility::Hidden || options.witnessRequired;
}

} // namespace

GamePage::GamePage(WindowServices& services, const OpenedGame& game, QWidget* parent)
    : Page(parent), services_(services), session_(services, game), options_(session_.view({}).setup.options),
      topBar_(new TopBar(session_.view({}))), trouble_(new Notice(Tr::tr("Problem"))),
      rows_(makeColumn({topBar_, trouble_}, 0)) {
    setLayout(rows_);
    connectTopBar();
    connectSession();

    const GameState view = session_.view({});
    if (view.isOver())
        showResult();
    else if (const auto computer = computerSide(options_.mode))
        sitDown(seatFor(view, opposite(*computer)));
    else if (view.turn())
        showTurnChange();
    else
        sitDown({!view.moves.empty()    ? view.moves.back().side
                 : view.mutants.empty() ? Side::Attacker
                                        : Side::Defender});
    // Only now, since the JVM would take the cores from the building of the board.
    session_.prepare();
    session_.wakeComputer();
}

GamePage::~GamePage() {
    if (board_ && options_.mode == Mode::HotSeat && hidesSomething(options_))
        forgetCopiedText();
    delete content_; // Its signals lead to the session, which goes before this page's children do.
}

void GamePage::connectTopBar() {
    connect(topBar_, &TopBar::homeRequested, this, &GamePage::backRequested);
    connect(topBar_, &TopBar::rulesRequested, this, [this] { showRules(content_, options_); });
    auto* task = new MatchTask(services_, this);
    connect(topBar_, &TopBar::taskRequested, this,
            [this, task] { task->showOver(content_, session_.view({}).setup.assignment); });
    connect(topBar_, &TopBar::shortcutsRequested, this, [this] { showHelp(content_, HelpTopic::Shortcuts, options_); });
    connect(topBar_, &TopBar::timelineRequested, this, [this] {
        new Sheet(content_, Tr::tr("Timeline"), makeReader(Tr::tr("Timeline"), timelineHtml(session_.view({}))), 860);
    });
    connect(topBar_, &TopBar::endRequested, this, &GamePage::confirmEnd);
    connect(topBar_, &TopBar::sideChosen, this, [this](Side side) { sitDown({side}); });
}

void GamePage::connectSession() {
    connect(&session_, &Session::accepted, this, [this](const Move& move) {
        setJudging(false);
        if (board_)
            board_->accepted(move);
    });
    connect(&session_, &Session::advanced, this, &GamePage::advance);
    connect(&session_, &Session::ticked, this, [this] { topBar_->setTimeLeft(session_.timeLeft()); });
    connect(&session_, &Session::rejected, this, [this](const Request& request, const Rejection& rejection) {
        setJudging(false);
        if (board_)
            board_->showRejection(request, rejection);
    });
    connect(&session_, &Session::tried, this, [this](const Request& request, const Trial& trial) {
        if (board_)
            board_->showTrial(request, trial);
    });
    connect(&session_, &Session::failed, this, [this](const Failure& failure) {
        setJudging(false);
        if (board_)
            showFailure(board_->notice(), failure, services_, [this] { board_->repeat(); });
    });

    connect(&session_, &Session::foundNoMutants, this, [this] {
        setJudging(false);
        if (board_)
            board_->notice().say(Tone::Info, Tr::tr("The computer found no further mutant that gets past the tests "
                                                    "and can be killed."));
    });

    connect(&session_, &Session::computerFailed, this, [this](const Failure& failure) {
        topBar_->setThinking(false);
        showFailure(*trouble_, failure, services_, [this] {
            trouble_->hide();
            topBar_->setThinking(true);
            session_.wakeComputer();
        });
    });
    connect(&session_, &Session::preparingFailed, this, [this](const Failure& failure) {
        showFailure(*trouble_, failure, services_, [this] {
            trouble_->hide();
            session_.prepare();
        });
    });
    connect(&session_, &Session::savingFailed, this, [this](const Failure& failure) {
        if (afterLeaving_)
            return;
        showFailure(*trouble_, failure, services_, [this] {
            trouble_->hide();
            session_.drafts().save();
        });
    });
    connect(&session_, &Session::closed, this, [this] {
        if (afterLeaving_)
            std::exchange(afterLeaving_, {})();
    });
    connect(&session_, &Session::closingFailed, this, [this](const Failure& failure) {
        const std::function<void()> next = afterLeaving_;
        trouble_->say(Tone::Bad, failure.message + '\n' +
                                     Tr::tr("Your moves are stored, but your unsent text and the clock may not be."));
        named("try-again", trouble_->offer(Tr::tr("Try again"), [this, next] { leave(next); }))->setFocus();
        named("leave-anyway", trouble_->offer(Tr::tr("Leave anyway"), next));
        trouble_->offer(Tr::tr("Stay"), [this] {
            afterLeaving_ = {};
            trouble_->hide();
            session_.setClockRunning(board_ != nullptr);
            session_.wakeComputer();
        });
    });
}

void GamePage::leave(const std::function<void()>& next) {
    afterLeaving_ = next;
    session_.close();
}

void GamePage::advance(std::size_t firstMove) {
    setJudging(false);
    const GameState shared = session_.view({});
    if (shared.isOver()) {
        showResult();
        return;
    }
    if (!seat_ || (options_.mode == Mode::HotSeat && shared.turn() != seat_->side)) {
        showTurnChange();
        return;
    }
    const GameState view = session_.view(seat_->side);
    // The computer's answer comes while the player reads or types: it joins the player's own move, and takes no focus.
    const bool isAnswer = view.moves.at(firstMove).side == computerSide(options_.mode);
    if (!isAnswer)
        firstShown_ = firstMove;
    const bool staysPut = view.phase == Phase::Free && !seat_->claim;
    if (const Seat seat = staysPut ? *seat_ : seatFor(view, seat_->side); seat != seat_) {
        showBoard(seat);
    } else {
        board_->refresh(view);
        topBar_->setGame(view, seat.side);
        if (!isAnswer) {
            Sheet::closeAll(this);
            board_->setFocus();
        }
    }
    if (const Request& last = view.moves.back().request; last.kind == MoveKind::Hint)
        board_->showHints(last.mutant.value());
    else if (isAnswer && firstMove == 0)
        board_->showAdvice();
    else
        board_->showMoves(firstShown_);
}

GamePage::Seat GamePage::seatFor(const GameState& view, Side side) const {
    const std::vector<MutantId> claims = view.openClaims();
    if (side == Side::Defender || claims.empty() || view.isComputersTurn())
        return {side};
    const bool stillOpen = seat_ && std::ranges::count(claims, seat_->claim) > 0;
    return {side, stillOpen ? seat_->claim : claims.front()};
}

void GamePage::sitDown(Seat seat) {
    if (judging_ || seat == seat_) {
        topBar_->setGame(session_.view({}), seat_.value().side);
        return;
    }
    const bool afterTurnChange = !seat_;
    session_.dropTrial();
    showBoard(seat);
    // A side's first turn begins with advice, and later ones with what the other side did.
    const GameState view = session_.view({});
    const bool hasPlayed = std::ranges::count(view.moves, seat.side, &Move::side) > 0;
    firstShown_ = view.turn() || view.moves.empty() ? lastTurnStart(view) : view.moves.size() - 1;
    if (afterTurnChange && hasPlayed && !seat.claim)
        board_->showMoves(firstShown_);
    else
        board_->showAdvice();
}

void GamePage::showBoard(Seat seat) {
    const GameState view = session_.view(seat.side);
    const Drafts& drafts = session_.drafts().of(seat.side);
    Board* board = nullptr;
    if (seat.claim)
        board = new ClaimBoard(view, drafts, *seat.claim, this);
    else if (seat.side == Side::Attacker)
        board = new AttackBoard(view, drafts, this);
    else
        board = new DefendBoard(view, drafts, this);
    setContent(board, seat);
    board_ = board;
    board->assist(services_);
    board->refresh(view);

    connect(board, &Board::moveRequested, this, &GamePage::submit);
    connect(board, &Board::trialRequested, this, [this](const Request& request) {
        if (afterLeaving_)
            return;
        showWaiting(Tr::tr("Compiling and checking…"));
        session_.tryOut(request);
    });
    connect(board, &Board::hintRequested, this, [this](MutantId mutant) {
        if (await(Tr::tr("The coach is thinking…")))
            session_.askHint(mutant);
    });
    connect(board, &Board::mutantsRequested, this, [this] {
        if (await(Tr::tr("The computer is making mutants…")))
            session_.addMutants();
    });
    connect(board, &Board::draftChanged, this, [this, seat](const QString& editor, const QString& text) {
        session_.drafts().set(seat.side, editor, text);
    });
    connect(board, &Board::claimChosen, this, [this](MutantId claim) { sitDown({Side::Attacker, claim}); });
    connect(board, &Board::mutantRulesRequested, this, [this] { showRules(content_, options_, Tr::tr("Mutants")); });
}

void GamePage::showTurnChange() {
    auto* turnChange = new TurnChange(session_.view({}));
    setContent(turnChange, std::nullopt);
    connect(turnChange, &TurnChange::lifted, this, [this] {
        const GameState view = session_.view({});
        sitDown(seatFor(view, view.turn().value()));
    });
}

void GamePage::showResult() {
    auto* result = new DebriefPage(services_, session_.view({}));
    setContent(result, std::nullopt);
    connect(result, &DebriefPage::gameCreated, this, &GamePage::gameRequested);
}

void GamePage::setContent(QWidget* content, std::optional<Seat> seat) {
    const std::optional<Side> side = seat ? std::optional(seat->side) : std::nullopt;
    if (content_) {
        for (QMenu* menu : content_->findChildren<QMenu*>())
            menu->close();
        QToolTip::hideText();
        content_->disconnect(this);
        content_->hide();
        content_->deleteLater();
    }
    if (seat_ && seat_->side != side && hidesSomething(options_))
        forgetCopiedText();
    content_ = content;
    board_ = nullptr;
    seat_ = seat;
    rows_->addWidget(content, 1);
    content->show();
    setFocusProxy(content);
    content->setFocus();
    session_.setClockRunning(seat.has_value());
    topBar_->setGame(session_.view({}), side);
    topBar_->setTimeLeft(session_.timeLeft());
}

void GamePage::submit(const Request& request) {
    if (await(Tr::tr("Judging the move…")))
        session_.submit(request);
}

bool GamePage::await(const QString& text) {
    if (afterLeaving_)
        return false;
    setJudging(true);
    showWaiting(text);
    return true;
}

void GamePage::showWaiting(const QString& text) {
    if (!session_.isComputersTurn()) // Otherwise it may hold the only way to make the computer go on.
        trouble_->hide();
    board_->notice().say(Tone::Waiting, text);
    named("stop", board_->notice().offer(Tr::tr("Stop"), [this] { session_.cancel(); }));
}

void GamePage::setJudging(bool judging) {
    judging_ = judging;
    if (board_)
        board_->setJudging(judging);
}

void GamePage::confirmEnd() {
    Sheet::closeAll(this);
    if (options_.mode == Mode::Practice)
        board_->confirmMove(Tr::tr("End this game and see the result? Open claims count as accepted."),
                            Tr::tr("End the game"), {MoveKind::End});
    else
        board_->confirmMove(Tr::tr("Resign? The other side wins, whatever the score."), Tr::tr("Resign the game"),
                            {MoveKind::End});
}

} // namespace duel
