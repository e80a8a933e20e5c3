#pragma once

#include "engine/game/move.h"

#include <QString>

#include <map>
#include <memory>
#include <mutex>

class QLockFile;

namespace duel {

/// While a copy of it lives, no other window on the data folder can have the same thing open.
using EditingLock = std::shared_ptr<QLockFile>;

/// Keeps two windows from writing over each other's unsent text. Any thread may call it. A hold ends with its process.
class EditingLocks {
public:
    explicit EditingLocks(const QString& dataFolder) : folder_(dataFolder + "/open") {}

    // These wait for the disk, and throw `InputError` if another window has it open.
    EditingLock onGame(GameId game);
    EditingLock onPuzzle(const QString& id);

private:
    EditingLock take(const QString& name, const QString& refusal);

    QString folder_;
    std::mutex mutex_;
    std::map<QString, std::weak_ptr<QLockFile>> own_;
};

} // namespace duel
