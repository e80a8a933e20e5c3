#pragma once

namespace duel {

class GameStore;
class PackLibrary;
class Worker;

/// Shows the main window and runs the event loop of the QApplication until it closes. Returns the exit status.
int runWindow(GameStore& store, Worker& worker, Worker& computersWorker, const PackLibrary& packs);

} // namespace duel
