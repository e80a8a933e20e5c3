#pragma once

#include <QString>

#include <atomic>

namespace duel {

class Transaction;

enum class ProfileId : int {};

/// One of the people who share a data folder. There is always at least one.
struct Profile {
    ProfileId id{};
    QString name{}; ///< Empty for the profile that a data folder starts with, until it is named.

    /// The name to show, which is never empty.
    QString title() const;
    /// The same in every language.
    QString nameInScripts() const;
    bool operator==(const Profile&) const = default;
};

/// Throws `InputError` if the profile has been deleted.
Profile storedProfile(Transaction& transaction, ProfileId id);

/// The profile that a store works for. Unless it is set, it is the one that was chosen last when it is first needed.
/// It then stays, so that a choice in another process cannot send a player's work to somebody else.
class ProfileChoice {
public:
    void set(ProfileId id) { id_ = static_cast<int>(id); }
    /// Throws `InputError` if the profile has been deleted.
    Profile in(Transaction& transaction);

private:
    std::atomic<int> id_ = 0;
};

/// The longest name of a profile or a game.
constexpr int longestGivenName = 60;

/// The name without spare white space. Throws `InputError` if it is too long or cannot be printed.
QString tidiedName(const QString& name);

} // namespace duel
