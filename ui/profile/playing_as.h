#pragma once

#include "ui/services/services.h"

namespace duel {

// Whose games and progress the window works on. These wait for the disk.

void playAs(WindowServices& services, ProfileId profile);

/// The window's profile. If that has been deleted, the one that was chosen last takes its place.
Profile settleProfile(WindowServices& services);

} // namespace duel
