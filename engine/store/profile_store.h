#pragma once

#include "engine/game/ids.h"
#include "engine/store/profile.h"

#include <vector>

namespace duel {

/// What deleting a profile would lose.
struct Belongings {
    int games = 0;
    int exercises = 0; ///< Those with an attempt, a hint or a draft.

    bool isEmpty() const { return games + exercises == 0; }
};

/// The profiles of one data folder. As with `GameStore`, any thread may call it, and every call is one transaction. A
/// bad or taken name and a profile that does not exist are `InputError`s.
class ProfileStore {
public:
    explicit ProfileStore(QString folder) : folder_(std::move(folder)) {}

    /// The one that was chosen last comes first. It is never empty.
    std::vector<Profile> list() const;
    /// By its title, in any letter case.
    Profile find(const QString& name) const;
    Belongings belongings(ProfileId id) const;

    /// The new profile is also chosen.
    Profile create(const QString& name) const;
    /// Makes it the profile that the window and the commands start with.
    Profile choose(ProfileId id) const;
    Profile rename(ProfileId id, const QString& name) const;
    /// With its games and progress. An empty profile takes the place of the last one.
    void remove(ProfileId id) const;

private:
    QString folder_;
};

// The same within a transaction.

std::vector<Profile> storedProfiles(Transaction& transaction);
Belongings storedBelongings(Transaction& transaction, ProfileId id);
/// Whether a profile other than this one has the title, in any letter case.
bool isTitleTaken(Transaction& transaction, const Profile& profile);

} // namespace duel
