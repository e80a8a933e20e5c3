#include "engine/grading/adjustments.h"

#include "engine/base/files.h"
#include "engine/base/text.h"
#include "engine/base/tr.h"

#include <QDir>
#include <QJsonDocument>

namespace duel {
namespace {

struct AdjustmentsFile {
    int format = 1;
    std::map<QString, Adjustments> gradings{}; ///< By scope.
    DUEL_JSON(format, gradings)
};

bool isInRange(const Adjustments& adjustments) {
    const auto isWeight = [](const auto& each) { return each.second >= 0 && each.second <= maxWeight; };
    const auto isMark = [](const auto& each) {
        const int percent = each.second.percent.value_or(0);
        return percent >= 0 && percent <= 100 && each.second.comment.size() <= maxCommentLength;
    };
    return std::ranges::all_of(adjustments.weights, isWeight) && std::ranges::all_of(adjustments.marks, isMark);
}

AdjustmentsFile readAdjustments(const QString& path) {
    if (!QFileInfo::exists(path))
        return {};
    const auto refusal = [&](const QString& why) {
        return InputError(Tr::tr("%1 holds your weights, marks and comments, and cannot be read: %2").arg(path, why));
    };
    QJsonParseError error;
    const QJsonValue json =
        QJsonDocument::fromJson(decodeText(contentsOfFile(path)).orThrow(path).toUtf8(), &error).object();
    if (error.error != QJsonParseError::NoError)
        throw refusal(error.errorString());
    if (json["format"].toInt() > AdjustmentsFile().format)
        throw refusal(Tr::tr("A newer version of Mutant Duel wrote it."));
    try {
        return fromJson<AdjustmentsFile>(json);
    } catch (const JsonError& wrong) {
        throw refusal(wrong.message());
    }
}

Adjustments checked(const Adjustments& adjustments) {
    if (!isInRange(adjustments))
        throw InputError(
            Tr::tr("A weight is from 0 to %1, a mark is from 0 to 100, and a comment has at most %L2 characters.")
                .arg(maxWeight)
                .arg(maxCommentLength));
    return adjustments;
}

} // namespace

Adjustments loadAdjustments(const QString& folder, const QString& scope) {
    return checked(readAdjustments(QDir(folder).filePath(adjustmentsFileName)).gradings[scope]);
}

void saveAdjustments(const QString& folder, const QString& scope, const Adjustments& adjustments) {
    const QString path = QDir(folder).filePath(adjustmentsFileName);
    AdjustmentsFile file = readAdjustments(path);
    if (std::exchange(file.gradings[scope], checked(adjustments)) != adjustments)
        replaceFile(path, QJsonDocument(toJson(file).toObject()).toJson());
}

} // namespace duel
