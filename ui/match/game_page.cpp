#include "ui/match/game_page.h"

#include "engine/base/tr.h"
#include "engine/opponent/local_game.h"
#include "ui/board/help.h"
#include "ui/board/match_task.h"
#include "ui/board/move_texts.h"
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

OpenedGame openStoredGame(GameId id, WindowServices& services, const LanguageModel& model) {
    const auto game = std::make_shared<LocalGame>(id, services.store, services.worker, services.computersWorker, model);
    return {game, game->view(std::nullopt).isOver() ? EditingLock() : services.editingLocks.onGame(id)};
}

GamePage::GamePage(WindowServices& services, const OpenedGame& game, QWidget* parent)
    : Page(parent), session_(services, game), topBar_(new TopBar(view())), problem_(new Notice(Tr::tr("Problem"))),
      rows_(makeColumn({topBar_, problem_}, 0)) {
    setLayout(rows_);
    connectTopBar();
    connectSession();

    if (view().isOver())
        showResult();
    else if (const auto computer = computerSide(view().options.mode))
        switchBoard(boardFor(opposite(*computer)));
    else if (view().turn())
        showTurnChange();
    else
        switchBoard({view()
                         .playerOn(!view().moves.empty()    ? view().moves.back().side
                                   : view().mutants.empty() ? Side::Attacker
                                                            : Side::Defender)
                         .id});
    // Only now, since the JVM would take the cores from the building of the board.
    session_.prepare();
    session_.wakeComputer();
}

GamePage::~GamePage() {
    if (board_ && view().options.mode == Mode::HotSeat && hidesSomething(view().options))
        forgetCopiedText();
    qDeleteAll(findChildren<Board*>()); // They use the session, which goes before this page's children do.
}

void GamePage::connectTopBar() {
    connect(topBar_, &TopBar::homeRequested, this, &GamePage::backRequested);
    connect(topBar_, &TopBar::rulesRequested, this, [this] { showRules(content_, view().options); });
    auto* task = new MatchTask(session_.services(), this);
    connect(topBar_, &TopBar::taskRequested, this, [this, task] { task->showOver(content_, view().assignment); });
    connect(topBar_, &TopBar::shortcutsRequested, this,
            [this] { showHelp(content_, HelpTopic::Shortcuts, view().options); });
    connect(topBar_, &TopBar::timelineRequested, this, [this] {
        new Sheet(content_, Tr::tr("Timeline"), makeReader(Tr::tr("Timeline"), timelineHtml(view())), 860);
    });
    connect(topBar_, &TopBar::endRequested, this, &GamePage::confirmEnd);
    connect(topBar_, &TopBar::sideChosen, this, [this](Side side) { switchBoard({view().playerOn(side).id}); });
}

void GamePage::connectSession() {
    connect(&session_, &Session::started, this, [this] {
        if (afterLeaving_)
            stay();
        if (!view().isComputersTurn()) // Otherwise it may hold the only way to make the computer go on.
            problem_->hide();
    });
    connect(&session_, &Session::advanced, this, &GamePage::advance);
    connect(&session_, &Session::ticked, this, [this] { topBar_->setTimeLeft(session_.timeLeft()); });
    connect(&session_, &Session::computerFailed, this, [this](const Failure& failure) {
        topBar_->setThinking(false);
        showFailure(*problem_, failure, session_.services(), [this] {
            topBar_->setThinking(true);
            session_.wakeComputer();
        });
    });
    connect(&session_, &Session::preparingFailed, this,
            offerRetry(*problem_, session_.services(), [this] { session_.prepare(); }));
    connect(&session_, &Session::savingFailed, this, [this](const Failure& failure) {
        if (afterLeaving_)
            return;
        showFailure(*problem_, failure, session_.services(), [this] { session_.drafts().save(); });
    });
    connect(&session_, &Session::closed, this, [this] {
        if (afterLeaving_)
            std::exchange(afterLeaving_, {})();
    });
    connect(&session_, &Session::closingFailed, this, [this](const Failure& failure) {
        const std::function<void()> next = afterLeaving_;
        problem_->say(Tone::Bad, failure.message + '\n' +
                                     Tr::tr("Your moves are stored, but your unsent text and the clock may not be."));
        named("try-again", problem_->offer(Tr::tr("Try again"), [this, next] { leave(next); }))->setFocus();
        named("leave-anyway", problem_->offer(Tr::tr("Leave anyway"), next));
        problem_->offer(Tr::tr("Stay"), [this] { stay(); });
    });
}

/// After a failure to leave. To play on is to stay too.
void GamePage::stay() {
    afterLeaving_ = {};
    problem_->hide();
    session_.setPlaying(board_ != nullptr);
    session_.wakeComputer();
}

void GamePage::leave(const std::function<void()>& next) {
    afterLeaving_ = next;
    session_.close();
}

void GamePage::advance(std::size_t firstMove) {
    if (view().isOver())
        return showResult();
    if (!shown_ ||
        (view().options.mode == Mode::HotSeat && view().playerOn(view().turn().value()).id != shown_->player))
        return showTurnChange();

    // The computer's answer comes while the player reads or types: it joins the player's own move, and takes no focus.
    const bool isAnswer = view().moves.at(firstMove).side == computerSide(view().options.mode);
    if (!isAnswer)
        firstShown_ = firstMove;
    const bool staysPut = view().phase == Phase::Free && !shown_->claim;
    if (const BoardChoice choice = staysPut ? *shown_ : boardFor(view().side()); choice != shown_) {
        showBoard(choice);
    } else {
        board_->refresh();
        updateTopBar();
        if (!isAnswer) {
            Sheet::closeAll(this);
            board_->setFocus();
        }
    }

    if (const Request& last = view().moves.back().request; last.kind == MoveKind::Hint)
        board_->showHints(last.mutant.value());
    else if (isAnswer && firstMove == 0)
        board_->showAdvice();
    else
        board_->showMoves(firstShown_);
}

GamePage::BoardChoice GamePage::boardFor(Side side) const {
    const PlayerId player = view().playerOn(side).id;
    const std::vector<MutantId> claims = view().openClaims();
    if (side == Side::Defender || claims.empty() || view().isComputersTurn())
        return {player};
    const bool stillOpen = shown_ && std::ranges::count(claims, shown_->claim) > 0;
    return {player, stillOpen ? shown_->claim : claims.front()};
}

void GamePage::switchBoard(BoardChoice choice) {
    if (shown_ && (session_.isBusy() || choice == shown_))
        return updateTopBar();
    const bool afterTurnChange = !shown_;
    showBoard(choice);

    // A side's first turn begins with advice, and later ones with what the other side did.
    const bool hasPlayed = std::ranges::count(view().moves, view().side(), &Move::side) > 0;
    firstShown_ = view().turn() || view().moves.empty() ? lastTurnStart(view()) : view().moves.size() - 1;
    if (afterTurnChange && hasPlayed && !choice.claim)
        board_->showMoves(firstShown_);
    else
        board_->showAdvice();
}

void GamePage::showBoard(BoardChoice choice) {
    clearContent(choice);
    board_ = Board::create(session_, choice.claim, nullptr, this);
    setContent(board_);
    connect(board_, &Board::claimChosen, this, [this](MutantId claim) { switchBoard({shown_->player, claim}); });
    connect(board_, &Board::mutantRulesRequested, this,
            [this] { showRules(content_, view().options, Tr::tr("Mutants")); });
}

void GamePage::showTurnChange() {
    clearContent(std::nullopt);
    if (view().isOver())
        return showResult();
    auto* turnChange = new TurnChange(view());
    setContent(turnChange);
    connect(turnChange, &TurnChange::started, this, [this] { switchBoard(boardFor(view().turn().value())); });
}

void GamePage::showResult() {
    clearContent(std::nullopt);
    auto* result = new DebriefPage(session_.services(), session_.finishedGame());
    setContent(result);
    connect(result, &DebriefPage::gameCreated, this, &GamePage::gameRequested);
}

/// Takes away all that is shown, and only then the view of whoever comes next.
void GamePage::clearContent(std::optional<BoardChoice> next) {
    if (QWidget* old = std::exchange(content_, nullptr)) {
        for (QMenu* menu : old->findChildren<QMenu*>())
            menu->close();
        QToolTip::hideText();
        old->disconnect(this);
        session_.disconnect(old);
        hideAndDelete(old);
    }
    if (shown_ && (!next || view().player(next->player).side != view().side()) && hidesSomething(view().options))
        forgetCopiedText();
    board_ = nullptr;
    shown_ = next;
    session_.setViewer(next ? std::optional(next->player) : std::nullopt);
}

void GamePage::setContent(QWidget* content) {
    content_ = content;
    rows_->addWidget(content, 1);
    content->show();
    setFocusProxy(content);
    content->setFocus();
    updateTopBar();
}

void GamePage::updateTopBar() {
    topBar_->setGame(view(), shown_ ? std::optional(view().side()) : std::nullopt);
    topBar_->setTimeLeft(session_.timeLeft());
}

void GamePage::confirmEnd() {
    Sheet::closeAll(this);
    if (view().options.mode == Mode::Practice)
        board_->confirmMove(Tr::tr("End this game and see the result? Open claims count as accepted."),
                            Tr::tr("End the game"), {MoveKind::End});
    else
        board_->confirmMove(Tr::tr("Resign? The other side wins, whatever the score."), Tr::tr("Resign the game"),
                            {MoveKind::End});
}

} // namespace duel
