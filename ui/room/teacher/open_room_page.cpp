#include "ui/room/teacher/open_room_page.h"

#include "engine/base/tr.h"
#include "ui/authoring/document/recent_packs.h"
#include "ui/lobby/classes_model.h"
#include "ui/room/teacher/console_page.h"
#include "ui/room/teacher/room_form.h"
#include "ui/widgets/file_choice.h"
#include "ui/widgets/narrow.h"
#include "ui/widgets/sheet.h"

#include <QHeaderView>

namespace duel {
namespace {

/// It is taken out of its place, so that no copy in a finished job keeps the host alive.
void openConsole(Page& page, WindowServices& services, const std::shared_ptr<OpenedRoom>& room) {
    emit page.pageRequested(new ConsolePage(services, std::move(*room)));
}

} // namespace

OpenRoomPage::OpenRoomPage(WindowServices& services)
    : services_(services), offerList_(named("exercises", new ItemList(Tr::tr("What to play on"), 2))),
      roomList_(named("rooms", new ItemList(Tr::tr("Earlier rooms"), 2))),
      form_(new RoomForm([this] { showOffers(); })), notice_(new Notice(Tr::tr("Message"))), offering_(services.disk),
      listing_(services.disk), reading_(services.disk), opening_(services, services.transfer, *notice_) {
    offerList_->header()->setSectionResizeMode(QHeaderView::Stretch);
    auto* offers = new Card(offerList_->accessibleName(), offerList_);
    offers->addTool(onClick(named("choose-class", makeButton(Tr::tr("Open a .java file…"), Look::Small)), [this] {
        chooseFile(this, Tr::tr("Choose a Java class"), Tr::tr("Java source (*.java)"), [this](const QString& path) {
            offers_.insert(offers_.begin(), {QFileInfo(path).completeBaseName(), shortPath(path), path});
            showOffers();
        });
    }));
    roomList_->setPlaceholder(Tr::tr("Your rooms will appear here, to be resumed or graded."));
    roomList_->onOpenedRow([this](int row) { reopen(rooms_.at(row)); });
    auto* earlier = new Card(roomList_->accessibleName(), roomList_);
    earlier->addTool(
        onClick(named("standings", makeButton(Tr::tr("Standings"), Look::Small)), [this] { showStandings(); }));
    auto* options = new Card(Tr::tr("Choose how to play"), makeScrolled(form_));
    open_ = makeStartButton("open", Tr::tr("Open the room"), {}, [this] { open(); });
    options->addFooter(makeRow({open_}));
    fixWidth(options, 330);

    setBody(new PageBar(this, Tr::tr("Home"), Tr::tr("Open a room")),
            {{makeRow({{makeColumn({{offers, 2}, {earlier, 1}}), 1}, options}), 1}, notice_});
    setFocusProxy(offerList_);
    showOffers();
    listOffers();
    OpenRoomPage::resume();
}

void OpenRoomPage::listOffers() {
    const auto listAll = [packs = services_.packs, folder = services_.folder] {
        std::vector<Offer> offers;
        for (const OfferedClass& file : readBundledClasses())
            offers.push_back({file.name, file.description, file.path});
        std::vector<LocatedPack> all = packs.list();
        // A teacher's own folder has the hidden mutants and the answers.
        for (const RecentPack& own : recentPacks(folder))
            if (const PackReading reading = readPack(own.folder); reading.problems.empty())
                all.insert(all.begin(), {own.folder, PackOrigin::Folder, reading.pack});
        for (const LocatedPack& found : all)
            for (const Exercise* exercise :
                 found.problems.empty() ? found.pack.exercises() : std::vector<const Exercise*>())
                offers.push_back({exercise->title,
                                  found.pack.title + " · " + kindName(exercise->kind),
                                  {},
                                  found.folder + '/' + exercise->name,
                                  exercise->isPuzzle()});
        return offers;
    };
    offering_.start(
        listAll,
        [this](const std::vector<Offer>& offers) {
            offers_.insert(offers_.end(), offers.begin(), offers.end());
            showOffers();
        },
        reportIn(*notice_));
}

void OpenRoomPage::showOffers() {
    const bool alone = form_->format() == RoomFormat::Alone;
    offerList_->clear();
    for (int index = 0; const Offer& offer : offers_) {
        if (++index; offer.isPuzzle != alone)
            continue;
        QTreeWidgetItem* item = offerList_->add({offer.title, offer.detail});
        item->setData(0, Qt::UserRole, index - 1);
        if (alone)
            item->setCheckState(0, Qt::Unchecked);
    }
    offerList_->setCurrentRow(0);
    open_->setEnabled(offerList_->topLevelItemCount() > 0);
}

void OpenRoomPage::open() {
    NewRoom wanted = form_->room();
    for (int row = 0; row < offerList_->topLevelItemCount(); ++row) {
        const QTreeWidgetItem& item = *offerList_->topLevelItem(row);
        const Offer& offer = offers_.at(item.data(0, Qt::UserRole).toInt());
        if (offer.isPuzzle ? item.checkState(0) != Qt::Checked : row != offerList_->currentRow())
            continue;
        wanted.classFile = offer.classFile;
        if (!offer.exercise.isEmpty())
            wanted.exercises << offer.exercise;
    }
    if (wanted.classFile.isEmpty() && wanted.exercises.isEmpty())
        return notice_->say(Tone::Info, Tr::tr("Tick the puzzles that the students are to work through."));
    if (opening_.isRunning())
        return;
    opening_.start(
        Tr::tr("Opening the room…"),
        [wanted, packs = services_.packs, data = services_.folder](const std::stop_token& stop) {
            const std::shared_ptr<RoomHost> host = RoomHost::ofNewRoom(createRoom(wanted, data, packs, stop));
            return std::make_shared<OpenedRoom>(OpenedRoom{host->folder(), host, commandRoom(host->folder())});
        },
        [this](const std::shared_ptr<OpenedRoom>& room) { openConsole(*this, services_, room); });
}

void OpenRoomPage::reopen(const RoomFolder& folder) {
    if (opening_.isRunning())
        return;
    opening_.start(
        Tr::tr("Opening the room…"),
        [folder](const std::stop_token&) {
            const RoomOverview stored = commandRoom(folder);
            if (stored.served || stored.room.phase == RoomPhase::Ended)
                return std::make_shared<OpenedRoom>(OpenedRoom{folder, nullptr, stored});
            const auto host = std::make_shared<RoomHost>(folder);
            return std::make_shared<OpenedRoom>(OpenedRoom{folder, host, commandRoom(folder)});
        },
        [this](const std::shared_ptr<OpenedRoom>& room) { openConsole(*this, services_, room); });
}

void OpenRoomPage::resume() {
    using Listed = std::vector<std::pair<RoomFolder, QStringList>>;
    const auto list = [data = services_.folder] {
        Listed rooms;
        for (const RoomFolder& folder : RoomFolder::all(data)) {
            QStringList cells{Tr::tr("Room %1").arg(folder.number()), Tr::tr("Damaged: it cannot be opened")};
            try {
                const RoomState room = folder.load();
                const QString day = QLocale().toString(
                    QDateTime::fromString(room.opened, Qt::ISODate).toLocalTime().date(), QLocale::ShortFormat);
                cells = {cells[0] + " · " + room.title,
                         QStringList{formatName(room.format), phaseName(room.phase), day}.join(" · ")};
            } catch (const InputError&) {
                // To choose it shows the cause.
            }
            rooms.insert(rooms.begin(), {folder, cells});
        }
        return rooms;
    };
    listing_.start(
        list,
        [this](const Listed& rooms) {
            rooms_.clear();
            roomList_->clear();
            for (const auto& [folder, cells] : rooms) {
                rooms_.push_back(folder);
                roomList_->add(cells);
            }
        },
        reportIn(*notice_));
}

void OpenRoomPage::showStandings() {
    reading_.start([data = services_.folder] { return standingsIn(data); },
                   [this](const std::vector<StudentStanding>& standings) {
                       auto* list = named("standings-list", new ItemList(Tr::tr("Standings"), 3));
                       list->setPlaceholder(
                           Tr::tr("Each student's points over the rooms that have ended will appear here."));
                       for (const StudentStanding& each : standings)
                           list->add({each.name, Tr::tr("%n room(s)", nullptr, each.rooms),
                                      Tr::tr("%n point(s)", nullptr, each.points)});
                       new Sheet(this, list->accessibleName(), list, 600);
                   },
                   reportIn(*notice_));
}

} // namespace duel
