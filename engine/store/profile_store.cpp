#include "engine/store/profile_store.h"

#include "engine/base/tr.h"
#include "engine/store/database.h"

#include <algorithm>

namespace duel {
namespace {

bool hasTitle(const Profile& profile, const QString& title) {
    return QStringList{profile.title(), profile.nameInScripts()}.contains(title, Qt::CaseInsensitive);
}

QString freeProfileName(Transaction& transaction, ProfileId id, const QString& wanted) {
    const QString name = tidiedName(wanted);
    if (name.isEmpty())
        throw InputError(Tr::tr("A profile needs a name."));
    if (isTitleTaken(transaction, {id, name}))
        throw InputError(Tr::tr("There is already a profile named %1.").arg(name));
    return name;
}

void markChosen(Transaction& transaction, ProfileId id) {
    transaction.run("UPDATE profiles SET chosen = (SELECT max(chosen) + 1 FROM profiles) WHERE id = ?", {number(id)});
}

} // namespace

std::vector<Profile> storedProfiles(Transaction& transaction) {
    std::vector<Profile> profiles;
    transaction.select("SELECT id, name FROM profiles ORDER BY chosen DESC, id", {}, [&](const Transaction::Row& row) {
        profiles.push_back({ProfileId{row.value(0).toInt()}, row.value(1).toString()});
    });
    if (profiles.empty())
        throw transaction.damaged(Tr::tr("it has no profile"));
    return profiles;
}

Belongings storedBelongings(Transaction& transaction, ProfileId id) {
    const int profile = number(id);
    return {transaction.run("SELECT count(*) FROM games WHERE profile = ?", {profile}).toInt(),
            transaction
                .run("SELECT count(*) FROM (SELECT exercise FROM progress WHERE profile = ? "
                     "UNION SELECT exercise FROM puzzle_drafts WHERE profile = ?)",
                     {profile, profile})
                .toInt()};
}

bool isTitleTaken(Transaction& transaction, const Profile& profile) {
    return std::ranges::any_of(storedProfiles(transaction), [&](const Profile& other) {
        return other.id != profile.id && hasTitle(other, profile.title());
    });
}

std::vector<Profile> ProfileStore::list() const {
    Transaction transaction(folder_, Transaction::Access::Read);
    return transaction.committed(storedProfiles(transaction));
}

Profile ProfileStore::find(const QString& name) const {
    QStringList titles;
    for (const Profile& profile : list()) {
        if (hasTitle(profile, tidiedName(name)))
            return profile;
        titles << profile.title();
    }
    throw InputError(Tr::tr("There is no profile named %1. The profiles are: %2.").arg(name, titles.join(", ")));
}

Belongings ProfileStore::belongings(ProfileId id) const {
    Transaction transaction(folder_, Transaction::Access::Read);
    return transaction.committed(storedBelongings(transaction, id));
}

Profile ProfileStore::create(const QString& name) const {
    Transaction transaction(folder_, Transaction::Access::CheckedWrite);
    Profile profile{.name = freeProfileName(transaction, {}, name)};
    transaction.run("INSERT INTO profiles (name) VALUES (?)", {profile.name});
    profile.id = ProfileId{transaction.run("SELECT last_insert_rowid()").toInt()};
    markChosen(transaction, profile.id);
    return transaction.committed(profile);
}

Profile ProfileStore::choose(ProfileId id) const {
    Transaction transaction(folder_, Transaction::Access::CheckedWrite);
    const Profile profile = storedProfile(transaction, id);
    markChosen(transaction, id);
    return transaction.committed(profile);
}

Profile ProfileStore::rename(ProfileId id, const QString& name) const {
    Transaction transaction(folder_, Transaction::Access::CheckedWrite);
    const Profile profile{storedProfile(transaction, id).id, freeProfileName(transaction, id, name)};
    transaction.run("UPDATE profiles SET name = ? WHERE id = ?", {profile.name, number(id)});
    return transaction.committed(profile);
}

void ProfileStore::remove(ProfileId id) const {
    Transaction transaction(folder_, Transaction::Access::CheckedWrite);
    transaction.run("PRAGMA secure_delete = ON");
    transaction.run("DELETE FROM profiles WHERE id = ?", {number(id)});
    transaction.run("INSERT INTO profiles (name) SELECT '' WHERE NOT EXISTS (SELECT * FROM profiles)");
    transaction.commit();
}

} // namespace duel
