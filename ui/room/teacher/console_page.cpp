#include "ui/room/teacher/console_page.h"

#include "engine/base/files.h"
#include "engine/base/tr.h"
#include "engine/grading/csv.h"
#include "ui/room/teacher/qr_code.h"
#include "ui/room/teacher/room_results.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/file_choice.h"
#include "ui/widgets/narrow.h"
#include "ui/widgets/sheet.h"

#include <QClipboard>
#include <QGuiApplication>

namespace duel {

ConsolePage::ConsolePage(WindowServices& services, OpenedRoom room)
    : services_(services), room_(std::move(room)),
      tree_(named("seats", new SeatTree([this](const RoomCommand& move) { send(move); }))),
      notice_(new Notice(Tr::tr("Message"))), commanding_(services.transfer), polling_(services.transfer),
      saving_(services.disk) {
    bar_ = makeBar();
    QWidget* link = makeLinkCard();
    setBody(bar_, {{makeRow({link, {makePlayersCard(), 1}}), 1}, notice_});
    setFocusProxy(tree_);
    connect(tree_, &QTreeWidget::currentItemChanged, this, &ConsolePage::updateButtons);
    showRoom(room_.overview);
    ticker_.start();
}

PageBar* ConsolePage::makeBar() {
    constexpr std::chrono::minutes extension{5};
    auto* bar = new PageBar(this, Tr::tr("Close the room"), state().title);
    const auto goesOn = [this] { return state().phase != RoomPhase::Ended; };
    const auto add = [&](const char* name, const QString& caption, const QString& icon,
                         const std::function<void()>& action, const std::function<bool()>& when) {
        return buttons_.emplace_back(bar->addButton(name, caption, icon, {}, Look::Plain, action), when).first;
    };
    add(
        "show-projector", Tr::tr("Projector"), "export",
        [this] {
            projector_ = projector_ ? projector_.data() : new Projector(this, room_.overview);
            projector_->show();
            projector_->raise();
        },
        [] { return true; });
    start_ = add(
        "start-room", Tr::tr("Start"), "pause",
        [this] { send({state().phase == RoomPhase::Running ? Kind::Pause : Kind::Start}); }, goesOn);
    start_->setIcon({});
    add(
        "extend-room", Tr::tr("5 more minutes"), "plus",
        [this, extension] { send({.kind = Kind::Extend, .time = extension}); },
        [=, this] { return goesOn() && state().deadline > state().clock; });
    add(
        "end-room", Tr::tr("End"), "done",
        [this] {
            notice_->confirm(Tr::tr("End the room for everybody now? Open claims count as accepted."),
                             Tr::tr("End the room"), Look::Attack, [this] { send({Kind::End}); });
        },
        goesOn);
    add(
        "room-results", Tr::tr("Results"), "grade", [this] { askForResults(*this, services_, room_.folder, state()); },
        [this] { return state().phase == RoomPhase::Ended; });
    return bar;
}

QWidget* ConsolePage::makeLinkCard() {
    const QString link = state().link();
    // The machine stands on a line of its own, so that both lines can be large.
    const QString shown = QString(link).remove("http://");
    const int port = static_cast<int>(shown.lastIndexOf(':'));
    QLabel* address =
        named("room-link", makeParagraph(shown.left(port) + '\n' + shown.mid(port), Type::Body, Qt::AlignCenter));
    fixFont(address, std::min(17, 250 / std::max(port, 1)), QFont::Bold);
    auto* card =
        new Card(Tr::tr("The room's link"), makeBox(makeColumn({address, {new QrCode(link), 1}}, 8, {10, 6, 10, 10})));
    card->addTool(onClick(named("copy-link", makeButton(Tr::tr("Copy"), Look::Small)),
                          [link] { QGuiApplication::clipboard()->setText(link); }));
    lock_ = onClick(named("lock-room", makeButton(Tr::tr("Lock the room"))),
                    [this] { send({state().locked ? Kind::Unlock : Kind::Lock}); });
    buttons_.emplace_back(lock_, [this] { return state().phase != RoomPhase::Ended; });
    QBoxLayout* footer = makeColumn({lock_}, 6);
    if (state().hasRoster)
        footer->addWidget(
            onClick(named("save-codes", makeButton(Tr::tr("Save the personal codes…"))), [this] { saveCodes(); }));
    card->addFooter(footer);
    fixWidths(card, 330, 250);
    return card;
}

QWidget* ConsolePage::makePlayersCard() {
    playersCard_ = new Card(Tr::tr("Players"), tree_);
    const bool hasGames = state().format != RoomFormat::Alone;
    QBoxLayout* row = makeRow({}, 4);
    const auto add = [&](const char* name, const QString& caption, const QString& icon,
                         const std::function<void()>& action, const std::function<bool()>& when) {
        row->addWidget(
            buttons_
                .emplace_back(iconOnlyIfNarrow(onClick(named(name, makeButton(caption, Look::Quiet, icon)), action)),
                              when)
                .first);
    };
    const auto hasSeat = [this] { return tree_->current({}).seat > 0; };
    const auto goesOn = [this] { return state().phase != RoomPhase::Ended; };
    if (hasGames) {
        const auto form = [this] {
            QComboBox* how =
                named("seating", makeChoice({Tr::tr("At random"), Tr::tr("By earlier results, like with like"),
                                             Tr::tr("With last time's sides swapped")},
                                            0));
            how->setAccessibleName(Tr::tr("How"));
            showForm(this, Tr::tr("Form teams"),
                     {labelled(how), makeParagraph(Tr::tr("Afterwards you can drag players to other teams."))}, {},
                     Tr::tr("Form teams"), [this, how] {
                         send({.kind = Kind::FormGames, .seating = static_cast<Seating>(how->currentIndex())});
                     });
        };
        QPushButton* teams = onClick(named("form-teams", makeButton(Tr::tr("Form teams"), Look::Small)), form);
        playersCard_->addTool(
            buttons_.emplace_back(teams, [this] { return state().phase == RoomPhase::Waiting; }).first);
        add(
            "watch", Tr::tr("Watch"), "magnifier",
            [this] {
                watchedGame_ = tree_->current({}).game;
                send(tree_->current(Kind::Watch));
            },
            [this] { return tree_->current({}).game > 0 && tree_->current({}).game <= std::ssize(state().games); });
        add(
            "move-player", Tr::tr("Move…"), "swap", [this] { askForTeam(Kind::Move, Tr::tr("Move the player")); },
            [=] { return hasSeat() && goesOn(); });
        add(
            "add-computer", Tr::tr("Add the computer…"), "computer",
            [this] { askForTeam(Kind::AddComputer, Tr::tr("Add the computer")); }, goesOn);
    }
    add(
        "rename-player", Tr::tr("Rename…"), "pencil", [this] { askForName(); }, hasSeat);
    add(
        "release-seat", Tr::tr("Release"), "reset",
        [this] {
            notice_->confirm(
                Tr::tr(
                    "Let this player take the seat again, also from another computer? Without a roster, whoever gives the name first gets it."),
                Tr::tr("Release the seat"), Look::Defend,
                [this, command = tree_->current(Kind::Release)] { send(command); });
        },
        hasSeat);
    add(
        "remove-player", Tr::tr("Remove"), "bin",
        [this] {
            notice_->confirm(Tr::tr("Remove this player from the room? Their moves stay."), Tr::tr("Remove the player"),
                             Look::Attack, [this, command = tree_->current(Kind::Remove)] { send(command); });
        },
        [=] { return hasSeat() && goesOn(); });
    row->addStretch();
    playersCard_->addFooter(row);
    return playersCard_;
}

void ConsolePage::askForName() {
    const RoomCommand chosen = tree_->current(Kind::Rename);
    QLineEdit* name = named("name", makeField(Tr::tr("Name"), state().seats.at(chosen.seat - 1).name));
    showForm(this, Tr::tr("Rename the player"), {labelled(name)}, {name}, Tr::tr("Rename"),
             [this, name, chosen] { send({.kind = Kind::Rename, .seat = chosen.seat, .name = name->text()}); });
}

void ConsolePage::askForTeam(Kind kind, const QString& title) {
    const RoomCommand chosen = tree_->current(kind);
    QSpinBox* game = named("game", makeNumber(1, maxSeats, std::max(chosen.game, 1)));
    QComboBox* side =
        named("side", makeChoice({Tr::tr("Attackers"), Tr::tr("Defenders")}, static_cast<int>(chosen.side)));
    game->setAccessibleName(Tr::tr("Game"));
    side->setAccessibleName(Tr::tr("Side"));
    side->setEnabled(state().format == RoomFormat::Teams);
    showForm(this, title, {labelled(game), labelled(side)}, {}, title, [=, this] {
        send({kind, chosen.seat, game->value(), static_cast<Side>(side->currentIndex())});
    });
}

void ConsolePage::saveCodes() {
    std::vector<QStringList> rows;
    for (const Seat& seat : state().seats)
        if (seat.isStudent())
            rows.push_back({seat.name, seat.listed.id, seat.code, state().link(seat.code)});
    chooseNewFile(
        this, Tr::tr("Save the personal codes"), QString("room-%1-codes.csv").arg(room_.folder.number()),
        [this, rows](const QString& file) {
            saving_.start(
                [=] {
                    replaceFile(file, textsCsv({"Student", "ID", "Code", "Link"}, rows));
                },
                [this, file] {
                    notice_->say(Tone::Good,
                                 Tr::tr("The codes are in %1. Give each student only their own.").arg(shortPath(file)));
                },
                reportIn(*notice_));
        });
}

void ConsolePage::send(const RoomCommand& command) {
    notice_->hide();
    polling_.drop();
    commanding_.start([folder = room_.folder, command] { return commandRoom(folder, command); },
                      [this, command](const RoomOverview& overview) {
                          if (command.kind == Kind::Watch && overview.watched)
                              new Sheet(this, Tr::tr("Game %1").arg(command.game),
                                        watch_ = new WatchView(*overview.watched), 1300);
                          showRoom(overview);
                      },
                      reportIn(*notice_));
}

void ConsolePage::poll() {
    if (!room_.overview.served || polling_.isRunning() || commanding_.isRunning())
        return;
    const RoomCommand command =
        watch_ ? RoomCommand{.kind = Kind::Watch, .game = watchedGame_, .knownMoves = watch_->moves()} : RoomCommand();
    polling_.start([folder = room_.folder, command](const std::stop_token&) { return commandRoom(folder, command); },
                   [this](const RoomOverview& overview) {
                       if (watch_ && overview.watched)
                           watch_->showGame(*overview.watched);
                       showRoom(overview);
                   },
                   reportIn(*notice_));
}

void ConsolePage::showRoom(const RoomOverview& overview) {
    if (overview.problem != room_.overview.problem && !overview.problem.isEmpty())
        notice_->say(Tone::Bad, overview.problem);
    else if (room_.overview.served && !overview.served)
        notice_->say(
            Tone::Bad,
            Tr::tr("The program that served this room has stopped. Go back, and choose the room again to serve it."));
    room_.overview = overview;
    const auto students = std::ranges::count_if(state().seats, &Seat::isStudent);
    const auto present =
        std::ranges::count_if(state().seats, [](const Seat& seat) { return seat.isStudent() && seat.isPresent(); });
    bar_->setTitle(state().title, formatName(state().format) + " · " + progressOf(state()));
    playersCard_->setTitle(state().hasRoster ? Tr::tr("%1 of %2 have come").arg(present).arg(students)
                                             : Tr::tr("%n player(s) in the room", nullptr, static_cast<int>(present)));
    setCaption(start_, state().phase == RoomPhase::Running  ? Tr::tr("Pause")
                       : state().phase == RoomPhase::Paused ? Tr::tr("Go on")
                                                            : Tr::tr("Start"));
    setCaption(lock_, state().locked ? Tr::tr("Unlock the room") : Tr::tr("Lock the room"));
    tree_->showRoom(overview);
    updateButtons();
    if (projector_)
        projector_->showRoom(overview);
}

void ConsolePage::updateButtons() {
    for (const auto& [button, isUsable] : buttons_)
        button->setEnabled(isUsable());
}

void ConsolePage::leave(const std::function<void()>& next) {
    const auto close = [this, next] {
        ticker_.stop();
        polling_.drop();
        // The host waits for its workers to end, which this thread must not.
        const auto host = std::make_shared<std::shared_ptr<RoomHost>>(std::exchange(room_.host, {}));
        commanding_.start([host] { host->reset(); }, next, reportIn(*notice_));
    };
    if (room_.host && state().phase != RoomPhase::Ended &&
        std::ranges::any_of(room_.overview.seats, &SeatActivity::online))
        notice_->confirm(
            Tr::tr(
                "Close the room? Students cannot play until you resume it. Nothing is lost, and the clock stands still."),
            Tr::tr("Close the room"), Look::Attack, close);
    else
        close();
}

} // namespace duel
