#pragma once

#include "engine/packs/format/pack_reader.h"
#include "engine/packs/format/pack_writer.h"
#include "tests/ui/player.h"
#include "tests/ui/sample_pack.h"

namespace duel::test {

inline void openOwnPack(Player& player, const QString& folder) {
    player.launch();
    player.click("author-pack");
    player.click("open-pack");
    player.choosePath(folder);
    player.control("check");
}

inline QString authorFares(Player& player, const Pack& pack = farePack()) {
    const QString folder = player.folder() + "/my fares";
    createPack(folder, pack);
    openOwnPack(player, folder);
    return folder;
}

/// Leaves the page, which saves, and reads the pack.
inline Pack leaveAndRead(const Player& player, const QString& folder) {
    player.click("back");
    player.control("new-pack");
    return loadPack(folder);
}

} // namespace duel::test
