#pragma once

#include "engine/grading/grading.h"
#include "engine/room/room_folder.h"

namespace duel {

struct RoomResults {
    GradeSheet sheet{};
    /// A pack with one defender puzzle on the mutants that the class missed most. Nothing if it missed none.
    std::optional<Pack> puzzle{};
};

/// Marks each student, and writes the sheet, the uploads and the feedback as `grade` does, with which it shares its
/// failures. After games, each student's tests meet the mutants of all games. `assignment` is as in `GradingJob`.
RoomResults gradeRoom(const RoomFolder& folder, const QString& out, const QString& assignment = {},
                      const OnPackProgress& onProgress = {}, const std::stop_token& stop = {});

} // namespace duel
