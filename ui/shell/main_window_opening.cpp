// How the main window opens what is dropped on it, chosen in its menu or named on the command line.

#include "engine/base/error.h"
#include "engine/base/tr.h"
#include "engine/packs/format/layout.h"
#include "ui/analysis/project_page.h"
#include "ui/authoring/pages/open_pack_page.h"
#include "ui/learn/learn_page.h"
#include "ui/lobby/new_game_page.h"
#include "ui/shell/main_window.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/file_choice.h"
#include "ui/widgets/sheet.h"

#include <QDir>
#include <QDropEvent>
#include <QMimeData>

namespace duel {

/// What a dropped, chosen or named path is.
struct OpenedPath {
    enum class Kind { JavaClass, PackZip, PackFolder, Project };

    Kind kind = Kind::JavaClass;
    QString path{}; ///< Absolute. For a pack's manifest, that of its folder.
};

namespace {

/// Reads the disk, so it blocks. Throws `InputError` for what the window cannot open.
OpenedPath examinePath(const QString& path) {
    using enum OpenedPath::Kind;
    const QFileInfo file(path);
    const QString absolute = QDir::cleanPath(file.absoluteFilePath());
    if (!file.exists())
        throw InputError(Tr::tr("There is no file or folder %1.").arg(path));
    if (file.isDir())
        return {QDir(absolute).exists(layout::manifest) ? PackFolder : Project, absolute};
    if (file.fileName() == layout::manifest)
        return {PackFolder, file.absolutePath()};
    const QString suffix = file.suffix().toLower();
    if (suffix == "java")
        return {JavaClass, absolute};
    if (suffix == "zip")
        return {PackZip, absolute};
    throw InputError(Tr::tr("%1 cannot be opened. Mutant Duel opens a .java file, a pack as a zip or a folder, and the "
                            "folder of a project to analyse.")
                         .arg(file.fileName()));
}

} // namespace

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    // Never a move, after which the source may delete the file.
    event->setDropAction(Qt::CopyAction);
    event->setAccepted(event->mimeData()->urls().value(0).isLocalFile());
}

void MainWindow::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->accept();
    activateWindow();
    if (const QList<QUrl> urls = event->mimeData()->urls(); urls.size() == 1)
        open(urls.front().toLocalFile());
    else
        refuseToOpen(Tr::tr("Drop one thing at a time. A class finds its helper classes in its own folder."));
}

void MainWindow::open(const QString& path) {
    examining_.start([path](const std::stop_token&) { return examinePath(path); },
                     [this](const OpenedPath& opened) { openExamined(opened); },
                     [this](const Failure& failure) { refuseToOpen(failure.message); });
}

void MainWindow::openExamined(const OpenedPath& opened) {
    const QString& path = opened.path;
    switch (opened.kind) {
    case OpenedPath::Kind::JavaClass:
        if (auto* choosing = qobject_cast<NewGamePage*>(top()))
            choosing->addFile(path);
        else
            visitAnd<NewGamePage>([path](NewGamePage& page) { page.addFile(path); }, Mode::SoloDefend);
        break;
    case OpenedPath::Kind::PackZip:
        visitAnd<LearnPage>([path](LearnPage& page) { page.install(path); });
        break;
    case OpenedPath::Kind::PackFolder:
        askAboutPack(path);
        break;
    case OpenedPath::Kind::Project:
        visitAnd<ProjectPage>([path](ProjectPage& page) { page.setProject(path); });
        break;
    }
}

void MainWindow::askAboutPack(const QString& folder) {
    QPushButton* play = makeChoiceCard(
        "play-pack", {"learn", theme().success, Tr::tr("Play it"), Tr::tr("Install a copy beside your other packs.")},
        [this, folder] { visitAnd<LearnPage>([folder](LearnPage& page) { page.install(folder); }); });
    QPushButton* edit = makeChoiceCard(
        "edit-pack", {"pencil", theme().defender, Tr::tr("Edit it"), Tr::tr("Work on this folder as its author.")},
        [this, folder] { visitAnd<OpenPackPage>([folder](OpenPackPage& page) { page.open(folder); }); });
    QLayout* choice = makeColumn({makeParagraph(shortPath(folder)), makeRow({play, edit}, 12)}, 12, {16, 12, 16, 14});
    showSmallSheet(top(), Tr::tr("Open a pack"), choice, play);
}

// NOLINTNEXTLINE(readability-make-member-function-const): it puts a sheet on the window.
void MainWindow::refuseToOpen(const QString& why) {
    showForm(top(), Tr::tr("Not opened"), {makeParagraph(why, Type::Body)}, {}, Tr::tr("OK"), [] {});
}

} // namespace duel
