#include "ui/authoring/document/recent_packs.h"

#include "engine/packs/format/layout.h"

#include <QFileInfo>
#include <QSettings>

namespace duel {
namespace {

constexpr int mostRecentPacks = 20;
constexpr auto recentFile = "/recent-packs.ini";

} // namespace

std::vector<RecentPack> recentPacks(const QString& dataFolder) {
    QSettings settings(dataFolder + recentFile, QSettings::IniFormat);
    std::vector<RecentPack> packs;
    for (int index = 0, count = std::min(settings.beginReadArray("packs"), mostRecentPacks); index < count; ++index) {
        settings.setArrayIndex(index);
        if (const QString folder = settings.value("folder").toString();
            QFileInfo::exists(folder + '/' + layout::manifest))
            packs.push_back({folder, settings.value("title").toString()});
    }
    return packs;
}

void rememberPack(const QString& dataFolder, const RecentPack& pack) {
    std::vector<RecentPack> packs = recentPacks(dataFolder);
    std::erase_if(packs, [&](const RecentPack& other) { return other.folder == pack.folder; });
    packs.insert(packs.begin(), pack);
    QSettings settings(dataFolder + recentFile, QSettings::IniFormat);
    settings.clear();
    settings.beginWriteArray("packs");
    for (int index = 0; const RecentPack& each : packs) {
        settings.setArrayIndex(index++);
        settings.setValue("folder", each.folder);
        settings.setValue("title", each.title);
    }
    settings.endArray();
}

} // namespace duel
