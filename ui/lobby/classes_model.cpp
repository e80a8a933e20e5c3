#include "ui/lobby/classes_model.h"

#include "engine/base/error.h"
#include "engine/base/paths.h"
#include "engine/base/text.h"
#include "engine/base/tr.h"
#include "engine/java/file_head.h"
#include "ui/theme/icons.h"
#include "ui/widgets/widgets.h"

#include <QDir>

namespace duel {
namespace {

constexpr qint64 previewBytes = 1 << 20;

/// The first sentences of the bundled classes, which are shown translated.
constexpr std::array bundledDescriptions{
    QT_TRANSLATE_NOOP("duel", "A fire to keep alive through a rainy night."),
    QT_TRANSLATE_NOOP("duel", "A lock that lifts narrowboats up a canal, and lowers them again."),
    QT_TRANSLATE_NOOP("duel", "A ring of eight fairy lights, kept as the bits of a number."),
    QT_TRANSLATE_NOOP("duel", "Reads one row of a knitting pattern, such as \"k2 (yo tog)3 p\"."),
    QT_TRANSLATE_NOOP("duel", "A station's lost property office, for things of any type."),
    QT_TRANSLATE_NOOP("duel", "A mobile to hang over a cot: a toy, or a rod with a smaller mobile at each end."),
    QT_TRANSLATE_NOOP("duel", "Waters a plant while you are away; mock its pot to watch."),
    QT_TRANSLATE_NOOP("duel", "A crowded shelf where the jars in use creep to the front."),
    QT_TRANSLATE_NOOP("duel", "A one-litre teapot in a room at 20 degrees."),
    QT_TRANSLATE_NOOP("duel", "Turns a message into a telegram, and prices it."),
    QT_TRANSLATE_NOOP("duel", "Works out when a boat can cross the sandbar."),
    QT_TRANSLATE_NOOP("duel", "Knows which bin goes out, and when.")};

} // namespace

OfferedClass readOfferedClass(const QString& path) {
    const QFileInfo info(path);
    QFile file(path);
    if (!info.isFile())
        throw InputError(Tr::tr("%1 is not a file.").arg(path));
    if (!file.open(QIODevice::ReadOnly))
        throw InputError(Tr::tr("%1 cannot be read: %2").arg(path, file.errorString()));
    const QString source = decodeText(file.read(previewBytes)).text;
    QString sentence = descriptionOfType(source);
    if (std::ranges::count(bundledDescriptions, sentence) > 0)
        sentence = Tr::tr(qUtf8Printable(sentence));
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
