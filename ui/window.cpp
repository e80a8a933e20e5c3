#include "ui/window.h"

#include "engine/base/paths.h"
#include "ui/main_window.h"
#include "ui/theme/theme.h"

#include <QApplication>
#include <QScreen>

namespace duel {

int runWindow(GameStore& store, Worker& worker, Worker& computersWorker, const PackLibrary& packs) {
    constexpr int frameAllowance = 40;
    applyTheme(currentScheme());
    MainWindow window(store, worker, computersWorker, packs, dataFolder());
    const QSize spare = window.screen()->availableSize() - window.size();
    if (spare.width() < frameAllowance || spare.height() < frameAllowance)
        window.showMaximized();
    else
        window.show();
    return QApplication::exec();
}

} // namespace duel
