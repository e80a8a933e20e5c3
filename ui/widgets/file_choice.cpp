#include "ui/widgets/file_choice.h"

#include "engine/base/tr.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/notice.h"

#include <QDesktopServices>
#include <QFileDialog>
#include <QStandardPaths>

namespace duel {
namespace {

QFileDialog* makeFileDialog(QWidget* parent, const QString& title, QFileDialog::FileMode mode, const OnPath& chosen) {
    auto* dialog = new QFileDialog(parent->window(), title);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(mode);
    dialog->resize(parent->window()->size() * 0.7);
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, chosen);
    return dialog;
}

OnPath filling(QLineEdit* field) {
    return [field](const QString& path) {
        field->setText(shortPath(path));
        field->setFocus();
    };
}

QWidget* makeFileButton(QLineEdit* field, const QString& caption, const QString& filter) {
    return onClick(makeButton(caption, Look::Plain, "file"),
                   [field, filter] { chooseFile(field, field->accessibleName(), filter, filling(field)); });
}

} // namespace

void chooseFile(QWidget* parent, const QString& title, const QString& filter, const OnPath& chosen) {
    QFileDialog* dialog = makeFileDialog(parent, title, QFileDialog::ExistingFile, chosen);
    dialog->setNameFilter(filter);
    dialog->open();
}

void chooseFolder(QWidget* parent, const QString& title, const OnPath& chosen) {
    QFileDialog* dialog = makeFileDialog(parent, title, QFileDialog::Directory, chosen);
    dialog->setOption(QFileDialog::ShowDirsOnly);
    dialog->open();
}

void chooseNewFile(QWidget* parent, const QString& title, const QString& suggestion, const OnPath& chosen) {
    QFileDialog* dialog = makeFileDialog(parent, title, QFileDialog::AnyFile, chosen);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(QFileInfo(suggestion).suffix());
    dialog->setDirectory(documentsFolder());
    dialog->selectFile(suggestion);
    dialog->open();
}

QWidget* makeJavaButton(QLineEdit* field) {
    return named("choose-file", makeFileButton(field, Tr::tr("File…"), Tr::tr("Java source (*.java)")));
}

QWidget* makeZipButton(QLineEdit* field) {
    return named("choose-zip", makeFileButton(field, Tr::tr("Zip…"), Tr::tr("Zip files (*.zip)")));
}

QWidget* makeFolderButton(QLineEdit* field) {
    QPushButton* button = makeButton(Tr::tr("Folder…"), Look::Plain, "folder");
    button->setAccessibleDescription(field->accessibleName());
    return onClick(button, [field] { chooseFolder(field, field->accessibleName(), filling(field)); });
}

QString pathIn(const QLineEdit* field) {
    const QString text = field->text().trimmed();
    if (text.startsWith("file:///"))
        return QUrl(text).toLocalFile();
    return text.startsWith("~/") ? QDir::homePath() + text.sliced(1) : text;
}

void openWithSystem(const QString& path, Notice& notice) {
    if (!QDesktopServices::openUrl(QUrl::fromLocalFile(QFileInfo(path).absoluteFilePath())))
        notice.say(Tone::Bad, Tr::tr("No program could be started to open %1.").arg(path));
}

QString shortPath(const QString& path) {
    return path.startsWith(QDir::homePath() + '/') ? QString('~' + path.sliced(QDir::homePath().size())) : path;
}

QString documentsFolder() {
    const QString documents = QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation);
    return QFileInfo(documents).isDir() ? documents : QDir::homePath();
}

QString freePath(const QString& path) {
    QString free = path;
    for (int copy = 2; QFileInfo::exists(free); ++copy)
        free = path + '-' + QString::number(copy);
    return free;
}

} // namespace duel
