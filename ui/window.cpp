#include "ui/window.h"

#include "ui/main_window.h"
#include "ui/theme/theme.h"

#include <QApplication>
#include <QScreen>

namespace duel {

int runWindow(GameStore& store, Worker& worker, Worker& computersWorker) {
    constexpr int frameAllowance = 40;
    applyTheme(currentScheme());
    MainWindow window(store, worker, computersWorker);
    const QSize spare = window.screen()->availableSize() - window.size();
    if (spare.width() < frameAllowance || spare.height() < frameAllowance)
        window.showMaximized();
    else
        window.show();
    return QApplication::exec();
}

} // namespace duel
