#include "ui/shell/window.h"

#include "engine/base/paths.h"
#include "ui/shell/main_window.h"
#include "ui/shell/system_scheme.h"

#include <QApplication>

namespace duel {

int runWindow(GameStore& store, Worker& worker, Worker& computersWorker, const PackLibrary& packs,
              const WindowStart& start) {
    const SystemScheme system(QDBusConnection::sessionBus());
    MainWindow window(store, worker, computersWorker, packs, dataFolder());
    QObject::connect(&system, &SystemScheme::changed, &window, &MainWindow::setSystemScheme);
    window.services().unsandboxed = start.unsandboxed;
    window.showAsRemembered();
    if (!start.path.isEmpty())
        window.open(start.path);
    return QApplication::exec();
}

} // namespace duel
