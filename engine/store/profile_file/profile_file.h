#pragma once

#include "engine/store/profile_store.h"

namespace duel {

// A profile as one file, which docs/data.md describes.

constexpr auto profileFileSuffix = ".duelprofile";
constexpr qint64 maxProfileBytes = 100'000'000;

struct ProfileExport {
    Belongings written{};
    std::vector<GameId> damaged{}; ///< Games that were left out.
};

/// Writes the file in one step. It replaces an earlier export of the same profile, but no other file. Throws
/// `InputError`.
ProfileExport exportProfile(const QString& dataFolder, ProfileId id, const QString& file);

struct ProfileImport {
    Profile profile{};
    int games = 0; ///< Those that are new, or have new moves.
    int attempts = 0;
};

/// Adds what a file holds and the data folder lacks, and never removes anything. The profile is made if it is new here.
/// A game that was played on differently in both places is kept in both versions. Throws `InputError`, with nothing
/// changed.
ProfileImport importProfile(const QString& dataFolder, const QString& file);

/// What was done, in sentences.
QString describe(const ProfileExport& done, const QString& file);
QString describe(const ProfileImport& done);
/// As "3 games, 5 exercises begun".
QString describe(const Belongings& belongings);

} // namespace duel
