#pragma once

#include "engine/grading/grading.h"
#include "engine/room/room_folder.h"

namespace duel {

struct RoomResults {
    GradeSheet sheet{};
    /// A pack with one defender puzzle on the mutants that the class missed most. Nothing if it missed none.
    std::optional<Pack> puzzle{};
    std::map<int, QString> feedbackPages{}; ///< Their paths, by seat.
};

/// Marks each student, and writes the sheet, the uploads and the feedback as `grade` does, with which it shares its
/// failures. After games, each student's tests meet the mutants of all games. `assignment` is as in `GradingJob`.
RoomResults gradeRoom(const RoomFolder& folder, const QString& out, const QString& assignment = {},
                      const OnPackProgress& onProgress = {}, const std::stop_token& stop = {});

/// Copies the pages, as they are now, to where each seat's browser can ask for its own. They show the mark and hidden
/// mutants, so the room must have ended. Throws `InputError`.
void sendFeedback(const RoomFolder& folder, const std::map<int, QString>& pages);

} // namespace duel
