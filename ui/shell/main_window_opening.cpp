// How the main window opens what is dropped on it, chosen in its menu or named on the command line.

#include "engine/base/tr.h"
#include "ui/analysis/project_page.h"
#include "ui/authoring/pages/open_pack_page.h"
#include "ui/learn/learn_page.h"
#include "ui/lobby/new_game_page.h"
#include "ui/shell/main_window.h"
#include "ui/shell/opened_path.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/file_choice.h"
#include "ui/widgets/sheet.h"

#include <QDropEvent>
#include <QMimeData>

namespace duel {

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
