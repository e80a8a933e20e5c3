#include "ui/authoring/tabs/folder_tab.h"

#include "engine/base/enum_texts.h"
#include "engine/base/tr.h"
#include "engine/java/source_files.h"
#include "engine/java/test_template.h"
#include "ui/authoring/document/exercise_edits.h"
#include "ui/authoring/tabs/mutant_offers.h"
#include "ui/authoring/tabs/text_tab.h"
#include "ui/editor/code_assist.h"
#include "ui/editor/diff_view.h"
#include "ui/editor/find_bar.h"
#include "ui/theme/icons.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/file_choice.h"

#include <QCheckBox>
#include <QDropEvent>
#include <QFileInfo>
#include <QMimeData>

namespace duel {
namespace {

using layout::FileFolder;

QString purposeOf(FileFolder fileFolder, ExerciseKind kind) {
    if (fileFolder == FileFolder::Tests)
        return kind == ExerciseKind::Attacker
                   ? Tr::tr(
                         "The tests that a student's mutant must get past will appear here. They need not obey the rules of the game.")
                   : Tr::tr("Tests that students start with will appear here. An exercise needs none.");
    if (fileFolder == FileFolder::Solutions)
        return Tr::tr(
            "Your solutions will appear here, and are never handed out. You need none where the referee finds one: see the kill matrix.");
    using enum ExerciseKind;
    const QString purpose = textFor(
        kind, {{Defender, Tr::tr("The mutants that students must kill will appear here.")},
               {Attacker, Tr::tr("An attacker puzzle needs no mutants. Any that you add, students may not repeat.")},
               {Equivalence, Tr::tr("The one mutant that students judge will appear here.")},
               {Match, Tr::tr("Mutants that the match starts with will appear here. It needs none.")}});
    return purpose + "\n\n" + Tr::tr("Generate them, write one, or drop a folder of mutant files here.");
}

bool holdsMutant(FileFolder fileFolder, const JavaFile& file, ExerciseKind kind) {
    return fileFolder == FileFolder::Solutions ? kind == ExerciseKind::Attacker && !isTest(file)
                                               : fileFolder != FileFolder::Tests;
}

} // namespace

FolderTab::FolderTab(const AuthoringContext& authoring, const Exercise& exercise, FileFolder fileFolder)
    : ExerciseTab(authoring, exercise), fileFolder_(fileFolder),
      list_(named("files", new ItemList(Tr::tr("Files"), 2))), shown_(new QStackedWidget) {
    for (const FileFolder each : fileFolder == FileFolder::Mutants ? std::vector{fileFolder, FileFolder::HiddenMutants}
                                                                   : std::vector{fileFolder}) {
        for (const JavaFile& file : filesIn(exercise, each)) {
            entries_.push_back({each, file.name});
            const bool marked = fileFolder == FileFolder::Mutants && isMarked(exercise, file.name);
            const Side side = holdsMutant(each, file, exercise.kind) ? Side::Attacker : Side::Defender;
            list_->add(
                {file.name.section('.', 0, -2), each == FileFolder::HiddenMutants ? Tr::tr("hidden") : QString()},
                marked ? colouredIcon("equivalent", theme().defender)
                       : colouredIcon(iconNameOf(side), theme().of(side)));
        }
    }
    list_->setPlaceholder(purposeOf(fileFolder, exercise.kind));
    auto* files = new Card(Tr::tr("%n file(s)", nullptr, static_cast<int>(entries_.size())), list_);
    files->addFooter(makeAdders());
    shown_->addWidget(
        new Card(Tr::tr("Editor"), makePlaceholder(Tr::tr("The file that you select will appear here."))));
    setLayout(makeColumn({makeSplitter(Qt::Horizontal, {{files, 28}, {shown_, 72}}, "author-files")}));
    setFocusProxy(list_);
    setAcceptDrops(fileFolder == FileFolder::Mutants);
    list_->onCurrentRow([this](int row) { showFile(entries_.at(row)); });
    list_->setCurrentRow(0);
}

QLayout* FolderTab::makeAdders() {
    const auto button = [](const QString& caption, const QString& icon, const std::function<void()>& action) {
        return onClick(makeButton(caption, Look::Plain, icon), action);
    };
    const auto writeMutant = [this] { add({"mutant.java", exercise().classUnderTest.source}); };
    const auto writeTest = [this] {
        add({"test.java", testTemplate(subjectOf(exercise()),
                                       withFixed({.mode = Mode::DefenderPuzzle}, exercise().options).testLimits)
                              .source});
    };
    if (fileFolder_ == FileFolder::Mutants) {
        const auto takeFolder = [this] {
            chooseFolder(this, Tr::tr("Choose a folder of mutant files"),
                         [this](const QString& path) { offerMutantFiles(authoring(), exercise(), {path}); });
        };
        QPushButton* generate =
            named("generate-mutants", makeButton(Tr::tr("Generate mutants…"), Look::Attack, "wand"));
        onClick(generate, [this] { offerGeneratedMutants(authoring(), exercise()); });
        QPushButton* write = named("write-mutant", button(Tr::tr("Write one"), "pencil", writeMutant));
        return makeColumn({generate, makeRow({write, button(Tr::tr("Folder…"), "folder", takeFolder)}, 6)}, 6);
    }
    const auto take = [this](const QString& path) {
        const auto read = [path](const std::stop_token&) { return readSource(path); };
        authoring().progressJob.start(
            Tr::tr("Reading %1…").arg(path), read, [tab = QPointer(this), path](const QString& source) {
                if (tab)
                    tab->add({nameFrom(QFileInfo(path).completeBaseName(), {}, ".java"), source});
            });
    };
    const auto choose = [=, this] {
        chooseFile(this, Tr::tr("Choose a Java file"), Tr::tr("Java source (*.java)"), take);
    };
    QBoxLayout* adders = makeColumn(
        {makeRow({button(Tr::tr("Write a test"), "pencil", writeTest), button(Tr::tr("File…"), "file", choose)}, 6)},
        6);
    if (fileFolder_ == FileFolder::Solutions && exercise().kind == ExerciseKind::Attacker)
        adders->insertWidget(0, button(Tr::tr("Write a mutant"), "bug", writeMutant));
    return adders;
}

void FolderTab::add(const JavaFile& file) {
    Exercise changed = exercise();
    const QString path = layout::pathOf(changed, fileFolder_, addFile(changed, fileFolder_, file));
    reshape([&](Exercise& each) { each = changed; }, path);
}

void FolderTab::showFile(const Entry& entry) {
    const auto& files = filesIn(exercise(), entry.fileFolder);
    const auto file = std::ranges::find(files, entry.name, &JavaFile::name);
    if (file == files.end())
        return;
    QWidget* changes = nullptr;
    if (holdsMutant(entry.fileFolder, *file, exercise().kind)) {
        const QString& original = exercise().classUnderTest.source;
        auto* editor = named("mutant-editor", new ClassEditor(Tr::tr("Mutant"), CodeEditor::Access::Edit, original));
        const auto firstChange = std::ranges::mismatch(file->source, original).in1 - file->source.begin();
        editor->load(file->source, file->source == original ? 0 : static_cast<int>(firstChange));
        editor_ = editor;
        changes = makeChangesPane(original, editor);
        fixHeight(changes, 62);
    } else {
        editor_ = named("test-editor", new CodeEditor(Tr::tr("Test"), CodeEditor::Access::Edit));
        const TestTemplate fresh = testTemplate(subjectOf(exercise()), withFixed({}, exercise().options).testLimits);
        editor_->load(file->source, file->source == fresh.source ? fresh.cursor : 0);
    }
    editor_->setAcceptDrops(false);
    editor_->viewport()->setAcceptDrops(false);
    connect(editor_, &QsciScintilla::textChanged, this, [this, entry, editor = editor_] {
        edit([&](Exercise& each) {
            for (JavaFile& kept : filesIn(each, entry.fileFolder))
                if (kept.name == entry.name)
                    kept.source = editor->text();
        });
    });
    auto* card = new Card(entry.name, withFindBar(editor_));
    // Only a solution must keep to the rules, and to those of puzzles and homework.
    const bool solves = entry.fileFolder == FileFolder::Solutions;
    auto* assist = new CodeAssist(*editor_, authoring().services,
                                  {changes ? CodeKind::Mutant : CodeKind::Test, subjectOf(exercise()),
                                   solves ? std::optional(withFixed({}, exercise().options)) : std::nullopt,
                                   solves ? exercise().editableLines : std::nullopt});
    connect(assist, &CodeAssist::declarationFound, this,
            [this](const QString& source, Range name) { showDeclaration(authoring().page, source, name); });
    if (changes)
        card->addFooter(makeRow({changes}));
    card->addTool(onClick(makeIconButton(Tr::tr("Remove the file"), "bin"), [this, entry] { discard(entry); }));
    card->addFooter(makeFileTools(entry));
    QWidget* old = shown_->currentWidget();
    shown_->addWidget(card);
    shown_->setCurrentWidget(card);
    old->deleteLater();
}

QLayout* FolderTab::makeFileTools(const Entry& entry) {
    QLineEdit* name =
        named("file-name", makeNameField(authoring(), Tr::tr("File name"), entry.name, ".java",
                                         namesTakenIn(exercise(), entry.fileFolder),
                                         [this, entry](const QString& wanted) { rename(entry, wanted); }));
    QBoxLayout* tools = makeRow({{name, 1}});
    if (fileFolder_ != FileFolder::Mutants)
        return tools;
    const auto addBox = [&](const QString& caption, const QString& meaning, bool checked,
                            const std::function<void(bool)>& set) {
        auto* box = new QCheckBox(caption);
        box->setAccessibleName(caption);
        box->setToolTip(meaning);
        box->setChecked(checked);
        tools->addWidget(box);
        connect(box, &QCheckBox::toggled, this, set);
    };
    addBox(Tr::tr("Hidden"), Tr::tr("Only grading uses it. It is never handed out."),
           entry.fileFolder == FileFolder::HiddenMutants, [this, entry](bool hidden) {
               reshape(
                   [&](Exercise& each) { setMutantHidden(each, entry.name, hidden); },
                   layout::pathOf(exercise(), hidden ? FileFolder::HiddenMutants : FileFolder::Mutants, entry.name));
           });
    addBox(Tr::tr("Equivalent"), Tr::tr("No test can kill it, so it does not count in a grade."),
           isMarked(exercise(), entry.name), [this, entry](bool marked) {
               reshape([&](Exercise& each) { setMarked(each, entry.name, marked); },
                       layout::pathOf(exercise(), entry.fileFolder, entry.name));
           });
    return tools;
}

void FolderTab::rename(const Entry& entry, const QString& name) {
    const auto change = [&](Exercise& each) {
        for (JavaFile& file : filesIn(each, entry.fileFolder))
            if (file.name == entry.name)
                file.name = name;
        if (fileFolder_ == FileFolder::Mutants)
            std::ranges::replace(each.teacher.equivalent, entry.name, name);
    };
    reshape(change, layout::pathOf(exercise(), entry.fileFolder, name));
}

void FolderTab::discard(const Entry& entry) {
    const int row = list_->currentRow();
    const Entry& neighbour = entries_.at(row + 1 < std::ssize(entries_) ? row + 1 : std::max(row - 1, 0));
    const auto change = [&](Exercise& each) {
        if (fileFolder_ == FileFolder::Mutants)
            removeMutant(each, entry.name);
        else
            std::erase_if(filesIn(each, fileFolder_), [&](const JavaFile& file) { return file.name == entry.name; });
    };
    remove(Tr::tr("%1 was removed.").arg(entry.name), change,
           layout::pathOf(exercise(), neighbour.fileFolder, neighbour.name));
}

void FolderTab::reveal(const PackPlace& place) {
    for (int row = 0; row < std::ssize(entries_); ++row) {
        if (layout::pathOf(exercise(), entries_[row].fileFolder, entries_[row].name) != place.file)
            continue;
        list_->setCurrentRow(row);
        editor_->underline({{place.line}});
        editor_->setFocus();
    }
}

void FolderTab::dragEnterEvent(QDragEnterEvent* event) {
    const QList<QUrl> urls = event->mimeData()->urls();
    if (!urls.isEmpty() && std::ranges::all_of(urls, &QUrl::isLocalFile)) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void FolderTab::dropEvent(QDropEvent* event) {
    QStringList paths;
    for (const QUrl& url : event->mimeData()->urls())
        paths << url.toLocalFile();
    event->setDropAction(Qt::CopyAction);
    event->accept();
    offerMutantFiles(authoring(), exercise(), paths);
}

} // namespace duel
