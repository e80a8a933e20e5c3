#include "ui/shell/menus.h"

#include "engine/base/tr.h"
#include "ui/analysis/project_page.h"
#include "ui/authoring/pages/open_pack_page.h"
#include "ui/board/help.h"
#include "ui/doctor/doctor_page.h"
#include "ui/editor/code_editor.h"
#include "ui/grading/grading_page.h"
#include "ui/learn/learn_page.h"
#include "ui/lobby/new_game_page.h"
#include "ui/profile/challenges_page.h"
#include "ui/profile/profile_page.h"
#include "ui/shell/about.h"
#include "ui/shell/main_window.h"
#include "ui/shell/model_sheet.h"
#include "ui/shell/settings_sheet.h"
#include "ui/widgets/file_choice.h"

#include <QActionGroup>
#include <QCoreApplication>
#include <QKeyEvent>

namespace duel {
namespace {

QAction* addItem(QMenu* menu, const QString& caption, const QList<QKeySequence>& keys,
                 const std::function<void()>& action) {
    QAction* item = menu->addAction(caption, menu, action);
    item->setShortcuts(keys);
    item->setAutoRepeat(false);
    return item;
}

void fillFileMenu(QMenu* menu, MainWindow& window) {
    const auto open = [&window](const QString& path) { window.open(path); };
    addItem(menu, Tr::tr("&New game"), {Qt::CTRL | Qt::Key_N},
            [&window] { window.visit<NewGamePage>(Mode::SoloDefend); });
    addItem(menu, Tr::tr("&Open a class or a pack…"), {Qt::CTRL | Qt::Key_O}, [&window, open] {
        chooseFile(&window, Tr::tr("Open a class or a pack"), Tr::tr("Classes and packs (*.java *.zip pack.toml)"),
                   open);
    });
    addItem(menu, Tr::tr("Open a &folder…"), {},
            [&window, open] { chooseFolder(&window, Tr::tr("Choose a pack's or a project's folder"), open); });
    addItem(menu, Tr::tr("&Install a pack…"), {},
            [&window] { window.visitAnd<LearnPage>([](LearnPage& page) { page.askToInstall(); }); });
    menu->addSeparator();
    addItem(menu, Tr::tr("&Settings…"), {Qt::CTRL | Qt::Key_Comma},
            [&window] { showSettings(window.top(), window.settings()); });
    addItem(menu, Tr::tr("&Language model…"), {},
            [&window] { showModelSettings(window.top(), window.settings(), window.services()); });
    menu->addSeparator();
    addItem(menu, Tr::tr("&Quit"), {Qt::CTRL | Qt::Key_Q}, [&window] { window.close(); });
}

enum class EditNeed { Text, Writable, Code, WritableCode };

bool meets(const QWidget* widget, EditNeed need) {
    if (!widget || !widget->isVisible())
        return false;
    const auto* code = qobject_cast<const CodeEditor*>(widget);
    const QVariant readOnly = code ? QVariant(code->isReadOnly()) : widget->property("readOnly");
    const bool isWritable = !readOnly.toBool() || need == EditNeed::Text || need == EditNeed::Code;
    return readOnly.isValid() && isWritable && (code || need == EditNeed::Text || need == EditNeed::Writable);
}

/// Fields and editors handle these shortcuts themselves. A menu item only sends the keys to the focused widget.
void fillEditMenu(QMenu* menu, MainWindow& window) {
    const auto add = [menu, &window](const QString& caption, QKeyCombination keys, EditNeed need) {
        QAction* item =
            addItem(menu, caption + '\t' + QKeySequence(keys).toString(QKeySequence::NativeText), {}, [=, &window] {
                QKeyEvent press(QEvent::KeyPress, keys.key(), keys.keyboardModifiers());
                if (QWidget* target = window.top()->focusWidget(); meets(target, need))
                    QCoreApplication::sendEvent(target, &press);
            });
        QObject::connect(menu, &QMenu::aboutToShow, item,
                         [item, need, &window] { item->setEnabled(meets(window.top()->focusWidget(), need)); });
    };
    add(Tr::tr("&Undo"), Qt::CTRL | Qt::Key_Z, EditNeed::Writable);
    add(Tr::tr("&Redo"), Qt::CTRL | Qt::SHIFT | Qt::Key_Z, EditNeed::Writable);
    menu->addSeparator();
    add(Tr::tr("Cu&t"), Qt::CTRL | Qt::Key_X, EditNeed::Writable);
    add(Tr::tr("&Copy"), Qt::CTRL | Qt::Key_C, EditNeed::Text);
    add(Tr::tr("&Paste"), Qt::CTRL | Qt::Key_V, EditNeed::Writable);
    add(Tr::tr("Select &all"), Qt::CTRL | Qt::Key_A, EditNeed::Text);
    menu->addSeparator();
    add(Tr::tr("&Find…"), Qt::CTRL | Qt::Key_F, EditNeed::Code);
    add(Tr::tr("R&eplace…"), Qt::CTRL | Qt::Key_H, EditNeed::WritableCode);
    menu->addSeparator();
    add(Tr::tr("&Suggest what to write"), Qt::CTRL | Qt::Key_Space, EditNeed::WritableCode);
    add(Tr::tr("&Next problem"), Qt::Key_F8, EditNeed::WritableCode);
    add(Tr::tr("C&omment lines out, or back in"), Qt::CTRL | Qt::Key_Slash, EditNeed::WritableCode);
    add(Tr::tr("&Leave the editor"), Qt::Key_F6, EditNeed::Code);
}

void fillViewMenu(QMenu* menu, MainWindow& window) {
    Settings& settings = window.settings();
    // On some layouts the plus sign needs Shift, and the equals sign is on its key.
    addItem(menu, Tr::tr("&Larger text"), {Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal},
            [&settings] { settings.stepTextSize(1); });
    addItem(menu, Tr::tr("&Smaller text"), {Qt::CTRL | Qt::Key_Minus}, [&settings] { settings.stepTextSize(-1); });
    addItem(menu, Tr::tr("&Normal size"), {Qt::CTRL | Qt::Key_0}, [&settings] {
        settings.setTextSize(100);
        settings.setCodeZoom(0);
    });
    menu->addSeparator();
    auto* schemes = new QActionGroup(menu);
    const auto addScheme = [&](const QString& caption, std::optional<Scheme> scheme) {
        QAction* item = addItem(menu, caption, {}, [&settings, scheme] { settings.setScheme(scheme); });
        schemes->addAction(item)->setCheckable(true);
        QObject::connect(menu, &QMenu::aboutToShow, item,
                         [item, scheme, &settings] { item->setChecked(settings.scheme() == scheme); });
    };
    addScheme(Tr::tr("&Colours of the system"), std::nullopt);
    addScheme(Tr::tr("L&ight"), Scheme::Light);
    addScheme(Tr::tr("&Dark"), Scheme::Dark);
    menu->addSeparator();
    QAction* full = addItem(menu, Tr::tr("&Full screen"), {Qt::Key_F11},
                            [&window] { window.setWindowState(window.windowState() ^ Qt::WindowFullScreen); });
    full->setCheckable(true);
    QObject::connect(menu, &QMenu::aboutToShow, full, [full, &window] { full->setChecked(window.isFullScreen()); });
}

void fillGoMenu(QMenu* menu, MainWindow& window) {
    addItem(menu, Tr::tr("&Back"), {Qt::ALT | Qt::Key_Left, Qt::CTRL | Qt::Key_W},
            [&window] { emit window.top()->backRequested(); });
    addItem(menu, Tr::tr("&Home"), {Qt::ALT | Qt::Key_Home}, [&window] { window.goHome(); });
    menu->addSeparator();
    addItem(menu, Tr::tr("&Learn"), {}, [&window] { window.visit<LearnPage>(); });
    addItem(menu, Tr::tr("&Challenges"), {}, [&window] { window.visit<ChallengesPage>(); });
    addItem(menu, Tr::tr("P&rofiles"), {}, [&window] { window.visit<ProfilePage>(); });
    addItem(menu, Tr::tr("&Author a pack"), {}, [&window] { window.visit<OpenPackPage>(); });
    addItem(menu, Tr::tr("&Grade hand-ins"), {}, [&window] { window.visit<GradingPage>(); });
    addItem(menu, Tr::tr("Analyse a &project"), {}, [&window] { window.visit<ProjectPage>(); });
}

void fillHelpMenu(QMenu* menu, MainWindow& window) {
    const auto add = [&](const QString& caption, const QKeySequence& keys, HelpTopic topic) {
        addItem(menu, caption, {keys},
                [&window, topic] { showHelp(window.top(), topic, window.top()->gameOptions()); });
    };
    add(Tr::tr("&Rules"), Qt::Key_F1, HelpTopic::Rules);
    add(Tr::tr("&Glossary"), Qt::SHIFT | Qt::Key_F1, HelpTopic::Glossary);
    add(Tr::tr("&Keyboard shortcuts"), Qt::CTRL | Qt::Key_K, HelpTopic::Shortcuts);
    menu->addSeparator();
    addItem(menu, Tr::tr("&Check the set-up"), {}, [&window] { window.visit<DoctorPage>(); });
    addItem(menu, Tr::tr("&About Mutant Duel"), {}, [&window] { showAbout(window.top(), window.services().folder); });
}

} // namespace

QMenuBar* makeMenuBar(MainWindow& window) {
    auto* bar = new QMenuBar;
    bar->setAccessibleName(Tr::tr("Menu bar"));
    fillFileMenu(bar->addMenu(Tr::tr("&File")), window);
    fillEditMenu(bar->addMenu(Tr::tr("&Edit")), window);
    fillViewMenu(bar->addMenu(Tr::tr("&View")), window);
    fillGoMenu(bar->addMenu(Tr::tr("&Go")), window);
    fillHelpMenu(bar->addMenu(Tr::tr("&Help")), window);
    return bar;
}

} // namespace duel
