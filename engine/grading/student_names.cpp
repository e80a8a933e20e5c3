#include "engine/grading/student_names.h"

#include "engine/base/error.h"
#include "engine/base/text.h"
#include "engine/base/tr.h"

#include <QFile>
#include <QRegularExpression>

namespace duel {
namespace {

QStringList wordsOfName(const QString& name) {
    static const QRegularExpression accent(R"([\x{300}-\x{36f}])");
    static const QRegularExpression gap(R"([^\p{L}\p{M}\p{N}]+)");
    return name.normalized(QString::NormalizationForm_KD).remove(accent).toCaseFolded().split(gap, Qt::SkipEmptyParts);
}

bool isRotationOf(QStringList words, const QString& letters) {
    for (qsizetype turns = words.size(); turns > 0; --turns) {
        if (words.join("") == letters)
            return true;
        words << words.takeFirst();
    }
    return false;
}

} // namespace

std::optional<PlatformName> platformNameOf(const QString& entry) {
    static const QRegularExpression pattern(R"(^(.+?)(?:_\d+(?=_assignsubmission_))"
                                            R"(|(?:_late)?_\d{3,}(?=_\d{3,}_.|_(?:text|link)\.html$)))",
                                            QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression late(R"(_late(?=_\d+$))", QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = pattern.match(entry);
    if (!match.hasMatch())
        return std::nullopt;
    return PlatformName{match.captured(1), match.captured().remove(late)};
}

bool isSameStudent(const QString& one, const QString& other) {
    const QStringList ones = wordsOfName(one);
    const QStringList others = wordsOfName(other);
    return isRotationOf(ones, others.join("")) || isRotationOf(others, ones.join(""));
}

QStringList readRoster(const QString& file) {
    constexpr qint64 mostBytes = 200'000;
    QFile roster(file);
    if (!roster.open(QIODevice::ReadOnly))
        throw InputError(Tr::tr("The roster %1 cannot be read: %2").arg(file, roster.errorString()));
    const QByteArray bytes = roster.read(mostBytes + 1);
    if (bytes.size() > mostBytes)
        throw InputError(Tr::tr("The roster is too large: it may have at most %L1 bytes.").arg(mostBytes));
    QStringList names;
    for (const QString& line : decodeText(bytes).orThrow(file).split('\n'))
        if (!wordsOfName(line).isEmpty())
            names << line.simplified();
    return names;
}

} // namespace duel
