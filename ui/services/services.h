#pragma once

#include "engine/model/chat.h"
#include "engine/packs/format/pack_library.h"
#include "engine/store/progress_store.h"
#include "ui/jobs/job.h"
#include "ui/services/editing_locks.h"

#include <atomic>

namespace duel {

class GameStore;
class Notice;
class Worker;
struct PreviewStorage;

/// The engine as the pages reach it: only from jobs on these queues.
struct WindowServices {
    GameStore& store;
    Worker& worker;
    Worker& computersWorker;
    PackLibrary packs;
    QString folder; ///< Of the user's data.
    std::shared_ptr<ProgressStore> progress = std::make_shared<ProgressStore>(folder);
    std::atomic<bool> unsandboxed = false; ///< The user has chosen to run without a sandbox.
    EditingLocks editingLocks{folder};
    std::shared_ptr<PreviewStorage> previewStorage{};
    JobQueue disk{}; ///< For work that never waits for the JVM.
    JobQueue jvm{};
    JobQueue thinking{}; ///< For work in the computer's worker.
    JobQueue transfer{}; ///< For whole packs, which may have to come over the network.
    JobQueue analysing{};
    Profile profile{}; ///< Who is playing, as Home last read it. Only the window's thread uses it.
    /// Only the window's thread uses it. A game takes it when it is opened.
    LanguageModel model{.key = modelKeyFromEnvironment()};
    SharedWorkerQueue typing{}; ///< For help with typing. Its requests take turns with those of `jvm`.
};

/// Services on a data folder that goes with the window, so that an author's trial matches leave no trace.
WindowServices& previewServices(WindowServices& services);

/// Shows a failure with buttons to try again and, where there is no sandbox, to run without one.
void showFailure(Notice& notice, const Failure& failure, WindowServices& services, const std::function<void()>& action);
// For a job that fails: `showFailure`, and the failure's message alone.
Job::OnFailure offerRetry(Notice& notice, WindowServices& services, const std::function<void()>& action);
Job::OnFailure reportIn(Notice& notice);

// Whose games and progress the window works on. These wait for the disk.

void playAs(WindowServices& services, ProfileId profile);

/// The window's profile. If that has been deleted, the one that was chosen last takes its place.
Profile resolveProfile(WindowServices& services);

} // namespace duel
