#include "ui/lobby/classes_model.h"

#include "engine/base/error.h"
#include "engine/base/paths.h"
#include "engine/base/text.h"
#include "engine/base/tr.h"
#include "ui/theme/icons.h"
#include "ui/widgets/widgets.h"

#include <QDir>
#include <QRegularExpression>

namespace duel {
namespace {

constexpr qint64 previewBytes = 1 << 20;

QString firstJavadocSentence(const QString& source) {
    static const QRegularExpression comment(R"(/\*\*(.*?)(?:(?<=\.)\s|\*/))",
                                            QRegularExpression::DotMatchesEverythingOption);
    static const QRegularExpression leadingStars(R"(\n\s*\*)");
    return comment.match(source).captured(1).replace(leadingStars, " ").simplified();
}

} // namespace

OfferedClass readOfferedClass(const QString& path) {
    const QFileInfo info(path);
    QFile file(path);
    if (!info.isFile())
        throw InputError(Tr::tr("%1 is not a file.").arg(path));
    if (!file.open(QIODevice::ReadOnly))
        throw InputError(Tr::tr("%1 cannot be read: %2").arg(path, file.errorString()));
    const QString source = decodeText(file.read(previewBytes)).text;
    const QString sentence = firstJavadocSentence(source);
    return {info.absoluteFilePath(), info.completeBaseName(), sentence.isEmpty() ? info.absolutePath() : sentence,
            source};
}

std::vector<OfferedClass> readBundledClasses() {
    std::vector<OfferedClass> files;
    for (const QFileInfo& file : QDir(shareFolder() + "/exercises/classes").entryInfoList({"*.java"}, QDir::Files))
        files.push_back(readOfferedClass(file.filePath()));
    return files;
}

QModelIndex ClassesModel::put(const OfferedClass& file) {
    const auto row = static_cast<int>(std::ranges::find(rows_, file.path, &OfferedClass::path) - rows_.begin());
    if (row < rowCount()) {
        rows_[row] = file;
        emit dataChanged(index(row, 0), index(row, 0));
    } else {
        beginInsertRows({}, row, row);
        rows_.push_back(file);
        endInsertRows();
    }
    return index(row, 0);
}

QVariant ClassesModel::cell(const OfferedClass& file, int /*column*/, int role) const {
    if (role == Qt::DisplayRole)
        return file.name;
    if (role == Qt::AccessibleDescriptionRole)
        return file.description;
    if (role == Qt::DecorationRole)
        return colouredIcon("file", theme().defender);
    if (role == Qt::ToolTipRole)
        return htmlOf(file.description);
    return {};
}

} // namespace duel
