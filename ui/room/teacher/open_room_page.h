#pragma once

#include "engine/room/room_folder.h"
#include "ui/services/progress_job.h"
#include "ui/widgets/item_list.h"
#include "ui/widgets/page.h"

namespace duel {

class RoomForm;

/// Where a teacher opens a room, goes back to an earlier one, and reads the standings.
class OpenRoomPage : public Page {
public:
    explicit OpenRoomPage(WindowServices& services);

    void resume() override;

private:
    /// A class or an exercise that a room can be opened on.
    struct Offer {
        QString title{};
        QString detail{};
        QString classFile{};
        QString exercise{};
        bool isPuzzle = false;
    };

    void listOffers();
    void showOffers();
    void open();
    void reopen(const RoomFolder& folder);
    void showStandings();

    WindowServices& services_;
    std::vector<Offer> offers_;
    std::vector<RoomFolder> rooms_;
    ItemList* offerList_;
    ItemList* roomList_;
    RoomForm* form_;
    QPushButton* open_ = nullptr;
    Notice* notice_;
    Job offering_;
    Job listing_;
    Job reading_;
    ProgressJob opening_;
};

} // namespace duel
