#pragma once

#include <QString>

#include <vector>

namespace duel {

struct RecentPack {
    QString folder{};
    QString title{};
};

// The packs that the user has lately authored, kept in the data folder. Both functions block on the disk.

/// The newest first, without those that are gone.
std::vector<RecentPack> recentPacks(const QString& dataFolder);
void rememberPack(const QString& dataFolder, const RecentPack& pack);

} // namespace duel
