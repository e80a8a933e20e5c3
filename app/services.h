#pragma once

#include "engine/base/paths.h"
#include "engine/jvm/worker.h"
#include "engine/packs/format/pack_library.h"
#include "engine/store/game_store.h"
#include "engine/store/progress_store.h"

namespace duel {

/// What the window and the subcommands work with. Nothing here starts or opens anything until it is used.
struct Services {
    GameStore store{dataFolder()};
    ProgressStore progress{dataFolder()};
    PackLibrary packs{};
    Worker worker{};
    Worker computersWorker{};
};

} // namespace duel
