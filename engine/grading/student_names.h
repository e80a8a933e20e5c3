#pragma once

#include "engine/base/json.h"

namespace duel {

enum class Platform { None, Moodle, Canvas, Classroom };

/// These two name each submission with a certain id, and take marks back.
inline bool isMoodleOrCanvas(Platform platform) {
    return platform == Platform::Moodle || platform == Platform::Canvas;
}

/// Who a submission, or a row of the grade sheet, belongs to.
struct StudentIdentity {
    /// Unique in the class, and the same at the next grading: `moodle:123`, `canvas:456`, or `file:ada` for `ada.zip`.
    QString key{};
    QString name{};
    Platform platform = Platform::None;
    QString id{};             ///< Moodle's participant or group, Canvas's user or anonymous id, or the GitHub login.
    bool anonymous = false;   ///< The platform hides the student's name, and `name` is made of the id.
    QString feedbackUpload{}; ///< The name under which the platform takes this student's feedback, if it takes any.

    bool operator==(const StudentIdentity&) const = default;
    DUEL_JSON(key, name, platform, id, anonymous, feedbackUpload)
};

QString platformKey(Platform platform, const QString& id);

/// "Participant 123"
QString anonymousName(const QString& id);

/// For the name of a feedback file, as `ada-byron-123`. Namesakes without an id have the same stem.
QString feedbackStem(const StudentIdentity& student);

/// The name by which Moodle's bulk upload gives a file to a participant or a group.
QString moodleFeedbackUpload(const QString& name, const QString& id);

/// The letters and digits of a text, without case and accents.
QString lettersOf(const QString& text);

/// The `lettersOf` a name, starting at each of its words: `adabyron` and `byronada`.
QStringList spellingsOf(const QString& name);

/// Whether two spellings are of one person: letter case, accents, punctuation and whether the family name comes first
/// do not count.
bool isSameStudent(const QString& one, const QString& other);

} // namespace duel
