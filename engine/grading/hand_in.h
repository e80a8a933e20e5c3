#pragma once

#include "engine/packs/format/pack.h"
#include "engine/store/game_store.h"
#include "engine/store/progress_store.h"

namespace duel {

/// What a student did in one exercise. The moves that a person made in games on it are attempts too.
struct HandedInExercise {
    std::vector<Attempt> attempts{};
    int hintsUsed = 0; ///< The teacher's and the coach's.

    bool operator==(const HandedInExercise&) const = default;
};

/// A student's work on a pack. To a grader all of it is the student's word: only the submitted texts are evidence.
struct HandIn {
    QString student{};
    QString pack{};
    QDateTime time{};
    std::map<QString, HandedInExercise> exercises{}; ///< Those that were begun, by name.

    bool operator==(const HandIn&) const = default;
};

/// The one file in a hand-in's zip.
constexpr auto handInFileName = "hand-in.json";
constexpr qint64 maxHandInBytes = 30'000'000;

/// The name to offer a student: the profile's, or else the full name of the user's account, or else the login.
QString usualStudentName(const Profile& profile);

/// Throws `InputError` if the name is empty or too long, or if no exercise of the pack has an attempt.
HandIn collectHandIn(const Pack& pack, const QString& student, ProgressStore& progress, GameStore& games);

/// Writes the zip in one step. It replaces an earlier hand-in, but no other file. Throws `InputError`.
void writeHandIn(const QString& file, const HandIn& handIn);

/// Takes the contents of `handInFileName`. Throws `InputError`.
HandIn parseHandIn(const QByteArray& json);

} // namespace duel
