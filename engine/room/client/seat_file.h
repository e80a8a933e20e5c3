#pragma once

#include "engine/game/move.h"

#include <QUrl>

#include <mutex>

namespace duel {

/// What a student gives to join a room.
struct Invitation {
    QString link{};
    QString name{};
    QString personalCode{}; ///< In place of the link's, in a room with a roster.
    std::optional<Side> side{};

    /// Both throw `InputError` if the link is none. Its scheme may be left out.
    QUrl socketUrl() const;
    QString code() const;
};

/// The token and the drafts of a seat, in a folder below the student's data folder. Any thread may use it, and failures
/// are `InputError`s.
class SeatFile {
public:
    /// The same link and name find the same seat. A new one gets its token at once.
    SeatFile(const QString& dataFolder, const Invitation& invitation);

    const QString& token() const { return token_; }
    Drafts drafts(const QString& board) const;
    void saveDraft(const QString& board, const QString& editor, const QString& text);

private:
    QString fileOf(const QString& board) const;

    QString folder_;
    QString token_;
    std::mutex saving_;
};

} // namespace duel
