#include "ui/room/student/seat_content.h"

#include "engine/base/tr.h"
#include "ui/board/help.h"
#include "ui/board/match_task.h"
#include "ui/board/move_texts.h"
#include "ui/debrief/debrief_page.h"
#include "ui/match/top_bar.h"
#include "ui/room/student/team_panel.h"
#include "ui/widgets/sheet.h"

namespace duel {
namespace {

/// A game of teams or a melee: the usual board, live, and then the debrief.
class RoomGame : public SeatContent {
public:
    RoomGame(Page& page, WindowServices& services, const OpenedGame& game, const std::shared_ptr<RoomClient>& client,
             SeatFooter footer)
        : SeatContent(page, services, game), page_(page), game_(std::static_pointer_cast<RemoteGame>(game.connection)),
          footer_(std::move(footer)), topBar_(new TopBar(view())),
          panel_(new TeamPanel([this, client](const QString& text) { say(client, text); })),
          columns_(makeRow({panel_}, 0)), saying_(services.transfer) {
        setLayout(makeColumn({topBar_, {columns_, 1}}, 0));
        connectTopBar();
        connect(&session_, &Session::advanced, this, &RoomGame::advance);
        connect(&session_, &Session::answered, this, [this](const Request& request, const Answer& answer) {
            if (!board_ || !std::holds_alternative<Move>(answer))
                return;
            if (request.kind == MoveKind::Hint)
                board_->showHints(request.mutant.value());
            else
                board_->showMoves(game_->lastSent(), true);
        });
        connect(footer_.answer, &QPushButton::clicked, this,
                [this] { switchBoard(Side::Attacker, claim_ ? std::nullopt : claimToAnswer()); });
        connect(footer_.team, &QPushButton::toggled, panel_, &QWidget::setVisible);
        panel_->setVisible(footer_.team->isChecked());
        footer_.team->show();
        if (!view().isOver())
            showBoard(view().side(), std::nullopt);
    }

    void follow(const SeatView& seat) override {
        session_.catchUp();
        panel_->setGame(view());
        panel_->setChat(seat.chat);
        offerAnswer();
        if (game_->kept() && view().isOver() && !std::exchange(showsResult_, true))
            showResult();
        if (std::exchange(players_, view().players) != view().players && board_) {
            board_->refresh();
            topBar_->setGame(view(), session_.side());
        }
    }

    void setTimeLeft(std::optional<Millis> time) override {
        topBar_->setTimeLeft(view().isOver() ? std::nullopt : view().deadline ? session_.timeLeft() : time);
    }

private:
    void connectTopBar() {
        auto* task = new MatchTask(session_.services(), this);
        connect(topBar_, &TopBar::homeRequested, &page_, &Page::backRequested);
        connect(topBar_, &TopBar::rulesRequested, this, [this] { showRules(this, view().options); });
        connect(topBar_, &TopBar::taskRequested, this, [this, task] { task->showOver(this, view().assignment); });
        connect(topBar_, &TopBar::shortcutsRequested, this,
                [this] { showHelp(this, HelpTopic::Shortcuts, view().options); });
        connect(topBar_, &TopBar::timelineRequested, this, [this] {
            new Sheet(this, Tr::tr("Timeline"), makeReader(Tr::tr("Timeline"), timelineHtml(view())), 860);
        });
        connect(topBar_, &TopBar::sideChosen, this, [this](Side side) { switchBoard(side, std::nullopt); });
    }

    std::optional<MutantId> claimToAnswer() const {
        const std::vector<MutantId> claims = claimsToAnswer(view());
        return claims.empty() ? std::nullopt : std::optional(claims.front());
    }

    void offerAnswer() const {
        footer_.answer->setVisible(claim_ || claimToAnswer());
        setCaption(footer_.answer, claim_ ? Tr::tr("Answer later") : Tr::tr("Answer the claim"));
    }

    void advance(std::size_t firstMove) {
        for (std::size_t index = firstMove; index < view().moves.size(); ++index)
            if (const QString news = newsIn(view(), view().moves[index]); !news.isEmpty())
                footer_.tell(news);
        if (!board_ || view().isOver())
            return;
        if (claim_ && view().mutant(*claim_).state != MutantState::Claimed)
            return showBoard(Side::Attacker, std::nullopt);
        board_->refresh();
        topBar_->setGame(view(), session_.side());
    }

    void switchBoard(Side side, std::optional<MutantId> claim) {
        if (board_ && !session_.isBusy() && (side != session_.side() || claim != claim_))
            showBoard(side, claim);
        else if (board_)
            topBar_->setGame(view(), session_.side());
    }

    void showBoard(Side side, std::optional<MutantId> claim) {
        session_.setViewer(view().viewer); // It drops a trial that the old board waits for.
        session_.setSide(side);
        claim_ = claim;
        Board* board = Board::create(session_, claim, nullptr, this);
        setContent(board);
        board_ = board;
        connect(board, &Board::claimChosen, this, [this](MutantId chosen) { switchBoard(Side::Attacker, chosen); });
        connect(board, &Board::mutantRulesRequested, this,
                [this] { showRules(this, view().options, Tr::tr("Mutants")); });
        board->showAdvice();
        topBar_->setGame(view(), side);
        offerAnswer();
    }

    void showResult() {
        claim_.reset();
        footer_.answer->hide();
        auto* result = new DebriefPage(session_.services(), session_.finishedGame());
        connect(result, &DebriefPage::gameCreated, &page_, &Page::gameRequested);
        setContent(result);
        topBar_->setGame(view(), std::nullopt);
        footer_.tell(Tr::tr("The game is over, and is kept in your profile."));
    }

    void setContent(QWidget* content) {
        board_ = nullptr;
        if (QWidget* old = std::exchange(content_, content)) {
            old->disconnect(this);
            session_.disconnect(old);
            hideAndDelete(old);
        }
        columns_->insertWidget(0, content, 1);
        content->show();
        setFocusProxy(content);
        content->setFocus();
    }

    void say(const std::shared_ptr<RoomClient>& client, const QString& text) {
        const auto fail = [this, text](const QString& why) {
            panel_->restore(text);
            footer_.tell(why);
        };
        if (saying_.isRunning())
            return panel_->restore(text);
        saying_.start([client, text](const std::stop_token& stop) { return client->say(text, stop); },
                      [fail](const std::optional<Rejection>& rejection) {
                          if (rejection)
                              fail(rejection->message);
                      },
                      [fail](const Failure& failure) { fail(failure.message); });
    }

    Page& page_;
    std::shared_ptr<RemoteGame> game_;
    SeatFooter footer_;
    TopBar* topBar_;
    TeamPanel* panel_;
    QBoxLayout* columns_;
    QWidget* content_ = nullptr;
    Board* board_ = nullptr;
    std::optional<MutantId> claim_;
    std::vector<Player> players_ = view().players;
    bool showsResult_ = false;
    Job saying_;
};

} // namespace

SeatContent* makeRoomGame(Page& page, WindowServices& services, const OpenedGame& game,
                          const std::shared_ptr<RoomClient>& client, const SeatFooter& footer) {
    return new RoomGame(page, services, game, client, footer);
}

} // namespace duel
