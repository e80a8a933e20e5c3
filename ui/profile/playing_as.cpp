#include "ui/profile/playing_as.h"

#include "engine/base/error.h"
#include "engine/store/game_store.h"
#include "engine/store/profile_store.h"

namespace duel {

void playAs(WindowServices& services, ProfileId profile) {
    services.store.setProfile(profile);
    services.progress->setProfile(profile);
}

Profile settleProfile(WindowServices& services) {
    Profile profile;
    try {
        profile = services.store.profile();
    } catch (const InputError&) {
        profile = ProfileStore(services.folder).list().front();
    }
    playAs(services, profile.id);
    return profile;
}

} // namespace duel
