#pragma once

#include "ui/widgets/page.h"

namespace duel {

/// Asks for a room's link and a name, over a page, and then opens the page of that seat.
void askToJoin(Page& page, WindowServices& services);

} // namespace duel
