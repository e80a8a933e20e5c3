#include "ui/room/student/seat_page.h"

#include "engine/base/tr.h"
#include "ui/room/student/seat_content.h"
#include "ui/settings/settings.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/narrow.h"

#include <QGuiApplication>

namespace duel {
namespace {

/// What keeps a player from playing, or nothing.
QString obstacleOf(const SeatView& seat) {
    if (seat.link == SeatView::Link::Reconnecting)
        return Tr::tr("The connection is lost, and will come back by itself. Your text is kept.");
    if (seat.link != SeatView::Link::Connected)
        return seat.problem.isEmpty() ? Tr::tr("Joining the room…") : seat.problem;
    return seat.game && seat.game->kept() ? QString() : obstacleIn(seat.status, seat.waiting);
}

/// A student's seat in a room: a few words until there is a board, and then whichever board the host gives it.
class SeatPage : public Page {
public:
    SeatPage(WindowServices& services, const Invitation& invitation)
        : services_(services),
          message_(named("seat-message", makeParagraph(Tr::tr("Joining the room…"), Type::Title, Qt::AlignCenter))),
          bar_(new PageBar(this, Tr::tr("Leave the room"), Tr::tr("Join a room"))),
          lobby_(makeBox(makeColumn({bar_, {makeColumn({{message_, 1}}, 0, {60, 0, 60, 0}), 1}}))),
          news_(named("news", makeLabel({}))),
          answer_(named("answer-claim", makeButton(Tr::tr("Answer the claim"), Look::Attack, "claimed"))),
          team_(named("show-team", makeButton(Tr::tr("Players and chat"), Look::Small, "players"))),
          footer_(makeBox(makeRow({{news_, 1}, answer_, team_}, 8, {14, 0, 10, 4}))),
          rows_(makeColumn({{lobby_, 1}, footer_}, 0)), opening_(services.disk) {
        news_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        fixHeight(footer_, 38);
        footer_->hide();
        team_->setCheckable(true);
        followNarrowness(this, [this](bool narrow) { team_->setChecked(!narrow); });
        setLayout(rows_);
        opening_.start(
            [invitation, services = &services_, changed = changed_] {
                return RoomClient::join(invitation, services->folder, services->store, [changed] { *changed = true; });
            },
            [this](const std::shared_ptr<RoomClient>& client) {
                client_ = client;
                following_.start();
            },
            [this](const Failure& failure) { message_->setText(failure.message); });
    }

    ~SeatPage() override {
        delete content_;
        if (client_)
            client_->leave();
    }
    Q_DISABLE_COPY_MOVE(SeatPage)

    std::optional<Options> gameOptions() const override {
        return content_ && !isPuzzle(content_->session().view().options.mode)
                   ? std::optional(content_->session().view().options)
                   : std::nullopt;
    }

private:
    void follow() {
        // A list's buttons are made anew, so a click that has begun must end first.
        const bool hasChanged = QGuiApplication::mouseButtons() == Qt::NoButton && changed_->exchange(false);
        if (hasChanged)
            showSeat(client_->seat());
        if (content_)
            content_->setTimeLeft(deadline_ ? std::optional(std::max(*deadline_ - client_->clock(), Millis()))
                                            : std::nullopt);
    }

    void showSeat(const SeatView& seat) {
        deadline_ = seat.status.phase == RoomPhase::Ended ? std::nullopt : seat.status.deadline;
        if (!seat.status.title.isEmpty())
            bar_->setTitle(seat.status.title, formatName(seat.status.format));
        if (std::exchange(game_, seat.game) != seat.game)
            openBoard();
        else if (content_ && !opening_.isRunning())
            content_->follow(seat);
        obstacle_ = obstacleOf(seat);
        message_->setText(obstacle_);
        showNews();
    }

    void openBoard() {
        if (content_)
            content_->session().drafts().save();
        opening_.start([game = game_] { return OpenedGame(game, {}); },
                       [this](const OpenedGame& game) { showBoard(game); },
                       [this](const Failure& failure) {
                           message_->setText(failure.message);
                           tell(failure.message);
                       });
    }

    void showBoard(const OpenedGame& game) {
        delete std::exchange(content_, nullptr);
        lobby_->hide();
        answer_->hide();
        team_->hide();
        lastNews_.clear();
        content_ = isPuzzle(game.connection->view({}).options.mode)
                       ? makeRoomPuzzle(*this, services_, game, client_)
                       : makeRoomGame(*this, services_, game, client_,
                                      {[this](const QString& text) { tell(text); }, answer_, team_});
        connect(&content_->session(), &Session::savingFailed, this,
                [this](const Failure& failure) { tell(failure.message); });
        rows_->insertWidget(0, content_, 1);
        content_->show();
        footer_->show();
        setFocusProxy(content_);
        content_->setFocus();
        showSeat(client_->seat());
    }

    void tell(const QString& news) {
        lastNews_ = news;
        showNews();
    }

    void showNews() {
        const QString text = obstacle_.isEmpty() ? lastNews_ : obstacle_;
        news_->setText(text.simplified());
        news_->setToolTip(htmlOf(text));
        news_->setFont(sizedFont(10, obstacle_.isEmpty() ? QFont::Normal : QFont::Bold));
    }

    WindowServices& services_;
    std::shared_ptr<std::atomic<bool>> changed_ = std::make_shared<std::atomic<bool>>(true);
    std::shared_ptr<RoomClient> client_;
    std::shared_ptr<RemoteGame> game_;
    std::optional<Millis> deadline_;
    QString obstacle_;
    QString lastNews_;
    QLabel* message_;
    PageBar* bar_;
    QWidget* lobby_;
    QLabel* news_;
    QPushButton* answer_;
    QPushButton* team_;
    QWidget* footer_;
    QBoxLayout* rows_;
    SeatContent* content_ = nullptr;
    Job opening_;
    /// Changes that come together are shown together, and leave time for typing.
    RepeatingTimer following_{Millis(100), [this] { follow(); }};
};

} // namespace

SeatContent::SeatContent(Page& page, WindowServices& services, const OpenedGame& game)
    : QWidget(&page), session_(services, game) {
    session_.setViewer(view().viewer);
}

SeatContent::~SeatContent() {
    qDeleteAll(findChildren<Board*>()); // They use the session, which goes before this widget's children do.
}

void askToJoin(Page& page, WindowServices& services) {
    Settings* settings = Settings::of(&page);
    const auto [lastLink, lastName] = settings ? settings->lastRoom() : std::pair<QString, QString>();
    QLineEdit* link = named("link", makeField(Tr::tr("The room's link"), lastLink, "192.168.1.20:7412/k7m2xq"));
    QLineEdit* name =
        named("name", makeField(Tr::tr("Your name"), lastName.isEmpty() ? services.profile.name : lastName));
    QLineEdit* code =
        named("code", makeField(Tr::tr("Your personal code"), {}, Tr::tr("Only if your teacher gave you one")));
    link->selectAll();
    showForm(&page, Tr::tr("Join a room"), {labelled(link), labelled(name), labelled(code)}, {link, name},
             Tr::tr("Join"), [=, &page, &services] {
                 if (settings)
                     settings->setLastRoom(link->text().trimmed(), name->text());
                 emit page.pageRequested(new SeatPage(services, {link->text(), name->text(), code->text()}));
             });
}

} // namespace duel
