#include "ui/authoring/pages/open_pack_page.h"

#include "engine/base/tr.h"
#include "engine/packs/authoring/authoring.h"
#include "engine/packs/format/pack_writer.h"
#include "engine/packs/import/pack_import.h"
#include "ui/authoring/pages/author_page.h"
#include "ui/theme/icons.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/file_choice.h"

#include <QDir>

namespace duel {
namespace {

/// A field for a new pack's folder, which follows another field until the teacher chooses a place.
QLayout* makePackFolderField(QLineEdit* folder, QLineEdit* leader,
                             const std::function<QString(const QString&)>& titleIn) {
    const auto parent = std::make_shared<QString>(documentsFolder());
    const auto follow = [=] {
        if (!folder->isModified())
            folder->setText(shortPath(freePath(QDir(*parent).filePath(nameFrom(titleIn(leader->text()))))));
    };
    QObject::connect(leader, &QLineEdit::textChanged, folder, follow);
    follow();
    const auto moveTo = [=](const QString& path) {
        *parent = path;
        folder->setModified(false);
        follow();
    };
    const auto choose = [=] { chooseFolder(folder, Tr::tr("Choose where the pack's folder is made"), moveTo); };
    return labelled(folder, {onClick(makeButton(Tr::tr("Elsewhere…"), Look::Plain, "folder"), choose)});
}

QLayout* makeTeachingSteps() {
    const QColor blue = theme().defender;
    return makeTips(
        {{"file", blue, Tr::tr("1 · Bring a class"), Tr::tr("Any Java file becomes a puzzle or a match.")},
         {"bug", blue, Tr::tr("2 · Pick mutants"), Tr::tr("Generate them, and keep those that teach something.")},
         {"done", blue, Tr::tr("3 · Check"), Tr::tr("The referee proves that each puzzle can be solved.")},
         {"export", blue, Tr::tr("4 · Hand out"), Tr::tr("As a zip or with git, without your solutions.")}},
        20);
}

} // namespace

OpenPackPage::OpenPackPage(WindowServices& services)
    : services_(services), list_(new ItemList(Tr::tr("Your packs"), 2)), notice_(new Notice(Tr::tr("Message"))),
      listing_(services.disk), compiling_(services, services.jvm, *notice_),
      reading_(services, services.transfer, *notice_) {
    QPushButton* fresh = makeChoiceCard("new-pack",
                                        {"plus", theme().success, Tr::tr("New pack"),
                                         Tr::tr("Start from a Java class of yours, or from a small example.")},
                                        [this] { askForNewPack(); });
    const auto choose = [this] {
        chooseFolder(this, Tr::tr("Choose a pack's folder"), [this](const QString& folder) { open(folder); });
    };
    QPushButton* existing = makeChoiceCard(
        "open-pack", {"folder", theme().defender, Tr::tr("Open a pack"), Tr::tr("Any folder with a pack.toml in it.")},
        choose);
    QPushButton* imported = makeChoiceCard("import-puzzles",
                                           {"install", theme().attacker, Tr::tr("Import puzzles"),
                                            Tr::tr("A puzzle, a chapter or a course from Code Defenders.")},
                                           [this] { askToImport(); });
    list_->setPlaceholder(Tr::tr("The packs that you make or open will appear here."));
    list_->onOpenedRow([this](int row) { open(recent_.at(row).folder); });
    QBoxLayout* body = makeColumn({makeRow({fresh, existing, imported}, 16),
                                   notice_,
                                   {new Card(Tr::tr("Your packs"), list_), 1},
                                   makeTeachingSteps()},
                                  16);
    setLayout(makeColumn({new PageBar(this, Tr::tr("Home"), Tr::tr("Author a pack")), {centred(body, 22), 1}}, 0));
    setFocusProxy(fresh);
    OpenPackPage::resume();
}

void OpenPackPage::resume() {
    const auto listed = [this](const std::vector<RecentPack>& recent) {
        list_->clear();
        recent_ = recent;
        for (const RecentPack& pack : recent_)
            list_->add({pack.title, fontMetrics().elidedText(shortPath(pack.folder), Qt::ElideMiddle, 600)},
                       colouredIcon("pack", theme().defender));
    };
    listing_.start([data = services_.folder] { return recentPacks(data); }, listed, [](const Failure&) {});
}

OpenPackPage::Opened OpenPackPage::read(const WindowServices& services, const QString& folder) {
    const QString path = QDir(folder).canonicalPath();
    if (path.isEmpty() || !QFileInfo::exists(path + '/' + layout::manifest))
        throw InputError(Tr::tr("%1 is no pack: it has no %2.").arg(folder, layout::manifest));
    const QString installed = QDir(services.packs.installedFolder()).canonicalPath();
    if (!installed.isEmpty() && path.startsWith(installed + '/'))
        throw InputError(
            Tr::tr("%1 is an installed pack, which an update would replace. Copy the folder, and open the copy.")
                .arg(folder));
    const PackReading reading = readPack(path);
    rememberPack(services.folder, {path, reading.pack.title.isEmpty() ? QDir(path).dirName() : reading.pack.title});
    return {path, reading};
}

AuthorPage* OpenPackPage::author(const Opened& opened) {
    auto* page = new AuthorPage(services_, opened.first, opened.second);
    typed_ = {};
    emit pageRequested(page);
    return page;
}

void OpenPackPage::open(const QString& folder) {
    compiling_.drop();
    reading_.start(
        Tr::tr("Opening %1…").arg(folder),
        [services = &services_, folder](const std::stop_token&) { return read(*services, folder); },
        [this](const Opened& opened) { author(opened); });
}

void OpenPackPage::askForNewPack() {
    QLineEdit* title = named("title", makeField(Tr::tr("Title"), typed_.title, Tr::tr("Testing 101")));
    QLineEdit* file = makeField(Tr::tr("Java class for the first exercise"), typed_.javaFile,
                                Tr::tr("Leave it empty to start from an example"));
    QLineEdit* folder = named("pack-folder", makeField(Tr::tr("New folder for the pack")));
    const std::initializer_list<Cell> fields{labelled(title), labelled(file, {makeJavaButton(file)}),
                                             makePackFolderField(folder, title, std::identity())};
    showForm(this, Tr::tr("New pack"), fields, {title, folder}, Tr::tr("Create"), [=, this] {
        typed_ = {title->text().simplified(), pathIn(file)};
        create(typed_.title, pathIn(folder), typed_.javaFile);
    });
}

void OpenPackPage::create(const QString& title, const QString& folder, const QString& javaFile) {
    const auto make = [=, services = &services_](const std::stop_token& stop) {
        Pack pack = starterPack(title);
        if (!javaFile.isEmpty())
            pack = {pack.name,
                    pack.title,
                    {},
                    {{Tr::tr("Exercises"),
                      {},
                      {exerciseOn(javaFile, ExerciseKind::Defender, {}, services->worker, stop)}}}};
        createPack(folder, pack);
        return read(*services, folder);
    };
    reading_.drop();
    compiling_.start(Tr::tr("Making the pack…"), make, [this, javaFile](const Opened& opened) {
        AuthorPage* page = author(opened);
        if (javaFile.isEmpty())
            return;
        const auto [place, advice] = firstStepWith(*opened.second.pack.exercises().at(0));
        page->showPlace(place);
        page->notice().say(Tone::Info, advice);
    });
}

void OpenPackPage::askToImport() {
    QLineEdit* source = named("import-source", makeField(Tr::tr("Zip or folder from Code Defenders"), typed_.source));
    QLineEdit* folder = named("pack-folder", makeField(Tr::tr("New folder for the pack")));
    const std::initializer_list<Cell> fields{labelled(source, {makeZipButton(source), makeFolderButton(source)}),
                                             makePackFolderField(folder, source, [](const QString& path) {
                                                 return QFileInfo(QDir::cleanPath(path)).completeBaseName();
                                             })};
    showForm(this, Tr::tr("Import puzzles"), fields, {source, folder}, Tr::tr("Import"), [=, this] {
        typed_.source = pathIn(source);
        importFrom(typed_.source, pathIn(folder));
    });
}

void OpenPackPage::importFrom(const QString& source, const QString& folder) {
    const auto convert = [=, services = &services_](const ProgressJob::Report& report, const std::stop_token& stop) {
        const std::vector<ImportLoss> losses = importPack(source, folder, report, stop).losses;
        return std::pair(read(*services, folder), losses);
    };
    compiling_.drop();
    reading_.start(Tr::tr("Importing…"), convert, [this](const std::pair<Opened, std::vector<ImportLoss>>& imported) {
        const auto& [opened, losses] = imported;
        QStringList lines{Tr::tr("%n puzzle(s) imported. Check tells whether they can be solved.", nullptr,
                                 static_cast<int>(opened.second.pack.exercises().size()))};
        if (!losses.empty())
            lines << Tr::tr("Not carried over:");
        for (const ImportLoss& loss : losses)
            lines << loss.path + ": " + loss.reason;
        author(opened)->notice().say(losses.empty() ? Tone::Good : Tone::Info, lines.join('\n'));
    });
}

} // namespace duel
