#include "engine/grading/student_names.h"

#include "engine/base/tr.h"
#include "engine/packs/format/pack.h"

#include <QRegularExpression>

namespace duel {
namespace {

QStringList wordsOfName(const QString& name) {
    static const QRegularExpression accent(R"([\x{300}-\x{36f}])");
    static const QRegularExpression gap(R"([^\p{L}\p{M}\p{N}]+)");
    return name.normalized(QString::NormalizationForm_KD).remove(accent).toCaseFolded().split(gap, Qt::SkipEmptyParts);
}

} // namespace

QString platformKey(Platform platform, const QString& id) {
    return nameOf(platform) + ':' + id;
}

QString anonymousName(const QString& id) {
    return Tr::tr("Participant %1").arg(id);
}

QString feedbackStem(const StudentIdentity& student) {
    static const QRegularExpression unsafe(R"([^\w-])");
    const QString stem = student.anonymous ? "participant" : nameFrom(student.name);
    return student.id.isEmpty() || student.id == student.name ? stem : stem + '-' + QString(student.id).remove(unsafe);
}

QString moodleFeedbackUpload(const QString& name, const QString& id) {
    // Moodle reads the id after the first underscore, so the name must have none.
    return nameFrom(name) + '_' + id + "_assignsubmission_file_feedback.html";
}

QString lettersOf(const QString& text) {
    return wordsOfName(text).join("");
}

QStringList spellingsOf(const QString& name) {
    constexpr int longestName = 200;
    QStringList words = wordsOfName(name.left(longestName));
    QStringList spellings;
    while (spellings.size() < words.size()) {
        spellings << words.join("");
        words << words.takeFirst();
    }
    return spellings;
}

bool isSameStudent(const QString& one, const QString& other) {
    const QStringList others = spellingsOf(other);
    return std::ranges::any_of(spellingsOf(one), [&](const QString& each) { return others.contains(each); });
}

} // namespace duel
