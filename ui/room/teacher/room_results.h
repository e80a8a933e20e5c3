#pragma once

#include "engine/room/room_folder.h"
#include "ui/widgets/page.h"

namespace duel {

/// Asks where a room's results are to go, over a page, and then opens the page that grades it.
void askForResults(Page& page, WindowServices& services, const RoomFolder& folder, const RoomState& room);

} // namespace duel
