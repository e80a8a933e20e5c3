#include "ui/lobby/classes_model.h"

#include "engine/base/error.h"
#include "engine/base/paths.h"
#include "engine/base/text.h"
#include "engine/base/tr.h"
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
    const auto row = static_cast<int>(std::ranges::find(files_, file.path, &OfferedClass::path) - files_.begin());
    if (row < rowCount()) {
        files_[row] = file;
        emit dataChanged(index(row), index(row));
    } else {
        beginInsertRows({}, row, row);
        files_.push_back(file);
        endInsertRows();
    }
    return index(row);
}

int ClassesModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(files_.size());
}

QVariant ClassesModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    if (role == Qt::DisplayRole)
        return fileAt(index).name;
    if (role == Qt::AccessibleDescriptionRole)
        return fileAt(index).description;
    if (role == Qt::ToolTipRole)
        return htmlOf(fileAt(index).description);
    return {};
}

} // namespace duel
