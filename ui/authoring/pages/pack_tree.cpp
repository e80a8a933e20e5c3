#include "ui/authoring/pages/pack_tree.h"

#include "engine/base/enum_texts.h"
#include "engine/base/tr.h"
#include "engine/packs/authoring/authoring.h"
#include "engine/packs/format/layout.h"
#include "ui/authoring/tabs/settings_tab.h"
#include "ui/learn/student_progress.h"
#include "ui/theme/icons.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/file_choice.h"

#include <QFileInfo>

namespace duel {
namespace {

/// At either end of its chapter, it goes into the neighbouring one.
void moveExercise(Pack& pack, const PackPlace& place, int step) {
    std::vector<Exercise>& own = pack.chapters.at(place.chapter).exercises;
    const auto moved = std::ranges::find(own, place.exercise, &Exercise::name);
    if (const auto target = moved - own.begin() + step; target >= 0 && target < std::ssize(own)) {
        std::swap(*moved, own[target]);
    } else if (const int chapter = place.chapter + step; chapter >= 0 && chapter < std::ssize(pack.chapters)) {
        std::vector<Exercise>& other = pack.chapters[chapter].exercises;
        other.insert(step < 0 ? other.end() : other.begin(), *moved);
        own.erase(moved);
    }
}

} // namespace

std::pair<PackPlace, QString> firstStepWith(const Exercise& exercise) {
    using enum ExerciseKind;
    const QString advice = textFor(
        exercise.kind,
        {{Defender,
          Tr::tr(
              "Next, generate mutants and tick the ones that students must kill. Then write the task under Texts, and press Check.")},
         {Attacker,
          Tr::tr(
              "Next, add the tests that a student's mutant must get past. Then write the task under Texts, and press Check.")},
         {Equivalence,
          Tr::tr("Next, generate or write one mutant, and tick Equivalent below it if it is. Then press Check.")},
         {Match,
          Tr::tr(
              "Next, fix the options that students are not to choose. Then write the task under Texts, and press Check.")}});
    const auto folder = exercise.kind == Attacker ? layout::FileFolder::Tests : layout::FileFolder::Mutants;
    const QString file = exercise.isPuzzle() ? layout::pathOf(exercise, folder, {}) : layout::manifestOf(exercise);
    return {{.exercise = exercise.name, .file = file}, advice};
}

PackTree::PackTree(const AuthoringContext& authoring)
    : authoring_(authoring), list_(named("contents", new ItemList(Tr::tr("Contents")))) {
    tools_ = {onClick(makeIconButton(Tr::tr("Move up"), "up"), [this] { moveCurrent(-1); }),
              onClick(named("move-down", makeIconButton(Tr::tr("Move down"), "down")), [this] { moveCurrent(1); }),
              onClick(named("remove-from-pack", makeIconButton(Tr::tr("Remove from the pack"), "bin")),
                      [this] { removeCurrent(); })};
    auto* card = new Card(Tr::tr("Contents"), list_);
    for (QPushButton* tool : tools_)
        card->addTool(tool);
    QPushButton* exercise = onClick(makeButton(Tr::tr("Exercise…"), Look::Plain, "plus"), [this] { askForExercise(); });
    QPushButton* chapter = onClick(makeButton(Tr::tr("Chapter"), Look::Plain, "plus"), [this] { addChapter(); });
    named("add-exercise", exercise)->setAccessibleName(Tr::tr("Add an exercise"));
    named("add-chapter", chapter)->setAccessibleName(Tr::tr("Add a chapter"));
    card->addFooter(makeRow({exercise, chapter}, 6));
    setLayout(makeColumn({card}));
    setFocusProxy(list_);
    list_->onCurrentRow([this](int) {
        relabel();
        emit chosen();
    });
    connect(&authoring.document, &PackDocument::edited, this, &PackTree::relabel);
}

PackPlace PackTree::current() const {
    return list_->currentRow() < 0 ? PackPlace() : places_.at(list_->currentRow());
}

void PackTree::rebuild(const PackPlace& place) {
    const QSignalBlocker quiet(list_);
    list_->clear();
    places_ = {{}};
    for (int index = 0; const Chapter& chapter : authoring_.document.pack().chapters) {
        places_.push_back({index});
        for (const Exercise& exercise : chapter.exercises)
            places_.push_back({index, exercise.name});
        ++index;
    }
    for (std::size_t row = 0; row < places_.size(); ++row)
        list_->add({});
    const auto found = std::ranges::find_if(places_, [&](const PackPlace& each) {
        return place.exercise.isEmpty() ? each.chapter == place.chapter : each.exercise == place.exercise;
    });
    list_->setCurrentRow(found == places_.end() ? 0 : static_cast<int>(found - places_.begin()));
    relabel();
}

void PackTree::setProblems(const PackProblems& problems) {
    problems_ = problems;
    relabel();
}

void PackTree::relabel() {
    const Pack& pack = authoring_.document.pack();
    int row = 0;
    // It runs at every keystroke, so rows that are right are left alone.
    const auto label = [&](const QString& title, const QString& icon, const QColor& colour, QFont::Weight weight) {
        QTreeWidgetItem* item = list_->topLevelItem(row++);
        if (!item || (item->text(0) == title && item->data(0, Qt::UserRole) == icon))
            return;
        item->setText(0, title);
        item->setData(0, Qt::UserRole, icon);
        item->setData(0, Qt::AccessibleTextRole, title);
        item->setToolTip(0, htmlOf(title));
        item->setIcon(0, icon.isEmpty() ? QIcon() : colouredIcon(icon, colour));
        item->setFont(0, sizedFont(10, weight));
    };
    label(pack.title, "pack", theme().text, QFont::Bold);
    for (int number = 0; const Chapter& chapter : pack.chapters) {
        label(QString("%1 · %2").arg(QString::number(++number), chapter.title), {}, {}, QFont::Bold);
        for (const Exercise& exercise : chapter.exercises) {
            const bool flawed = std::ranges::count(problems_, exercise.name, &PackProblem::exercise) > 0;
            label(exercise.title, flawed ? "alert" : iconNameOf(exercise.kind),
                  flawed ? theme().danger : colourOf(exercise.kind), QFont::Normal);
        }
    }
    for (QPushButton* tool : tools_)
        tool->setEnabled(current().chapter >= 0);
}

void PackTree::askForExercise() {
    QLineEdit* file = named("java-class", makeField(Tr::tr("Java class")));
    QComboBox* kind = makeChoice(kindNames(), 0);
    kind->setAccessibleName(Tr::tr("Kind"));
    QLabel* about = makeParagraph(Tr::tr(
        "The pack gets its own copy of the class and of the classes that it needs. Your files stay as they are."));
    showForm(authoring_.page, Tr::tr("Add an exercise"),
             {about, labelled(file, {makeJavaButton(file)}), labelled(named("kind", kind))}, {file}, Tr::tr("Add"),
             [this, file, kind] { addExercise(pathIn(file), ExerciseKind{kind->currentIndex()}); });
}

void PackTree::addExercise(const QString& file, ExerciseKind kind) {
    const auto load = [file, kind, pack = authoring_.document.pack(), folder = authoring_.document.folder(),
                       worker = &authoring_.services.worker](const std::stop_token& stop) {
        Exercise exercise = exerciseOn(file, kind, pack, *worker, stop);
        // A draft, which no chapter lists, may have the name.
        exercise.name = QFileInfo(freePath(folder + '/' + layout::folderOf(exercise).chopped(1))).fileName();
        return exercise;
    };
    authoring_.progressJob.start(Tr::tr("Compiling the class…"), load, [this](const Exercise& exercise) {
        const auto [place, advice] = firstStepWith(exercise);
        authoring_.document.reshape(
            [&, chapter = current().chapter](Pack& pack) {
                if (pack.chapters.empty())
                    pack.chapters.push_back({Tr::tr("Exercises")});
                (chapter < 0 ? pack.chapters.back() : pack.chapters.at(chapter)).exercises.push_back(exercise);
            },
            place);
        authoring_.notice.say(Tone::Info, advice);
    });
}

void PackTree::addChapter() {
    const auto count = static_cast<int>(authoring_.document.pack().chapters.size());
    authoring_.document.reshape([count](Pack& pack) { pack.chapters.push_back({Tr::tr("Chapter %1").arg(count + 1)}); },
                                PackPlace{count});
}

void PackTree::moveCurrent(int step) {
    const PackPlace place = current();
    const int target = place.chapter + step;
    if (!place.exercise.isEmpty())
        authoring_.document.reshape([&](Pack& pack) { moveExercise(pack, place, step); }, place);
    else if (target >= 0 && target < std::ssize(authoring_.document.pack().chapters))
        authoring_.document.reshape([&](Pack& pack) { std::swap(pack.chapters[place.chapter], pack.chapters[target]); },
                                    PackPlace{target});
}

void PackTree::removeCurrent() {
    const PackPlace place = current();
    const auto change = [&](Pack& pack) {
        if (place.exercise.isEmpty())
            pack.chapters.erase(pack.chapters.begin() + place.chapter);
        else
            std::erase_if(pack.chapters.at(place.chapter).exercises,
                          [&](const Exercise& each) { return each.name == place.exercise; });
    };
    authoring_.document.remove(Tr::tr("\"%1\" was removed.").arg(list_->currentItem()->text(0)), change,
                               places_.at(list_->currentRow() - 1));
}

} // namespace duel
