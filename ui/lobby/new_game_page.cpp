#include "ui/lobby/new_game_page.h"

#include "engine/base/tr.h"
#include "engine/judge/subject_loader.h"
#include "engine/opponent/solo_setup.h"
#include "ui/editor/code_editor.h"
#include "ui/editor/find_bar.h"
#include "ui/lobby/options_form.h"
#include "ui/settings/settings.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/file_choice.h"
#include "ui/widgets/narrow.h"
#include "ui/widgets/notice.h"
#include "ui/widgets/row_delegate.h"

#include <QFileInfo>
#include <QListView>

namespace duel {

NewGamePage::NewGamePage(WindowServices& services, Mode mode)
    : services_(services), list_(named("classes", new QListView)),
      preview_(new CodeEditor(Tr::tr("Preview"), CodeEditor::Access::Read)),
      previewCard_(new Card(Tr::tr("Preview"), withFindBar(preview_))), form_(new OptionsForm),
      notice_(new Notice(Tr::tr("Message"))), listing_(services.disk), loading_(services.disk), reading_(services.disk),
      starting_(services.jvm) {
    list_->setAccessibleName(Tr::tr("Classes"));
    list_->setModel(&classes_);
    list_->setItemDelegate(new RowDelegate(list_, 2));
    list_->setMouseTracking(true);
    QPushButton* open = makeButton(Tr::tr("Open a .java file…"), Look::Plain, "file");
    showKeys(open, Qt::CTRL | Qt::Key_O);
    auto* classCard = new Card(Tr::tr("Choose a class"), list_);
    classCard->addFooter(makeRow({open}));
    fixWidths(classCard, 300, 230);

    form_->setMode(mode);
    QPushButton* begin = makeStartButton("start-game", Tr::tr("Start the game"), {}, [this] { start(); });
    auto* formCard = new Card(Tr::tr("Choose how to play"), makeScrolled(form_));
    formCard->addFooter(makeRow({begin}));
    fixWidth(formCard, 330);

    setBody(new PageBar(this, Tr::tr("Home"), Tr::tr("New game")),
            {{makeRow({classCard, {previewCard_, 1}, formCard}), 1}, notice_});
    setFocusProxy(list_);

    connect(list_->selectionModel(), &QItemSelectionModel::currentChanged, this, &NewGamePage::showPreview);
    onClick(open, [this] {
        chooseFile(this, Tr::tr("Choose a Java class"), Tr::tr("Java source (*.java)"),
                   [this](const QString& path) { addFile(path); });
    });
    // A store that cannot be read says so when the game is created.
    loading_.start([store = &services.store] { return defaultVisibility(Mode::SoloDefend, store->list()); },
                   [this](Visibility view) { form_->setSoloView(view); }, [](const Failure&) {});
    listing_.start(
        readBundledClasses,
        [this](const std::vector<OfferedClass>& files) {
            for (const OfferedClass& file : files)
                classes_.put(file);
            list_->setCurrentIndex(classes_.index(0, 0));
            restoreLastGame();
        },
        reportIn(*notice_));
}

void NewGamePage::restoreLastGame() {
    const Settings* settings = Settings::of(this);
    const std::optional<Settings::LastGame> last = settings ? settings->lastGame() : std::nullopt;
    if (!last)
        return;
    form_->restore(last->options, last->viewPicked);
    if (!reading_.isRunning()) // Otherwise the user has brought a file. One that is gone is simply not offered.
        reading_.start([path = last->file] { return readOfferedClass(path); },
                       [this](const OfferedClass& file) { list_->setCurrentIndex(classes_.put(file)); },
                       [](const Failure&) {});
}

void NewGamePage::addFile(const QString& path) {
    reading_.start([path] { return readOfferedClass(path); },
                   [this](const OfferedClass& file) {
                       list_->setCurrentIndex(classes_.put(file));
                       showPreview();
                   },
                   reportIn(*notice_));
}

void NewGamePage::showPreview() {
    const OfferedClass& file = classes_.at(list_->currentIndex().row());
    preview_->load(file.preview);
    preview_->startAtCode();
    previewCard_->setTitle(QFileInfo(file.path).fileName());
    starting_.drop();
    notice_->hide();
}

void NewGamePage::start() {
    if (!list_->currentIndex().isValid() || starting_.isRunning())
        return;
    notice_->say(Tone::Waiting, Tr::tr("Compiling the class…"));
    const Options options = form_->options();
    if (Settings* settings = Settings::of(this))
        settings->setLastGame({classes_.at(list_->currentIndex().row()).path, options, form_->isViewPicked()});
    const auto examine = [worker = &services_.worker, path = classes_.at(list_->currentIndex().row()).path, options,
                          players = playersFor(options.mode, form_->names())](const std::stop_token& stop) {
        const Subject subject = loadSubject(path, *worker, stop);
        return std::pair(Setup{subject, options, {}, players},
                         computerSide(options.mode) ? remarksOn(subject, *worker, stop) : QStringList());
    };
    const auto examined = [this](const std::pair<Setup, QStringList>& found) {
        if (found.second.isEmpty()) {
            create(found.first);
            return;
        }
        notice_->say(Tone::Question, found.second.join('\n'));
        named("play-anyway", notice_->offer(Tr::tr("Play anyway"), [this, setup = found.first] {
            create(setup);
        }))->setFocus();
    };
    starting_.start(examine, examined, offerRetry(*notice_, services_, [this] { start(); }));
}

void NewGamePage::create(const Setup& setup) {
    if (starting_.isRunning())
        return;
    starting_.start([store = &services_.store, setup] { return store->create(setup); },
                    [this](GameId game) { emit gameRequested(game); },
                    offerRetry(*notice_, services_, [this] { start(); }));
}

} // namespace duel
