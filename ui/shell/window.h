#pragma once

#include <QString>

namespace duel {

class GameStore;
class PackLibrary;
class Worker;

/// What the command line asks of the window.
struct WindowStart {
    QString path{}; ///< To open, unless it is empty.
    bool unsandboxed = false;
};

/// Shows the main window and runs the event loop of the QApplication until it closes. Returns the exit status.
int runWindow(GameStore& store, Worker& worker, Worker& computersWorker, const PackLibrary& packs,
              const WindowStart& start);

} // namespace duel
