#include "ui/authoring/tabs/exercise_editor.h"

#include "engine/base/tr.h"
#include "ui/authoring/tabs/class_tab.h"
#include "ui/authoring/tabs/folder_tab.h"
#include "ui/authoring/tabs/settings_tab.h"
#include "ui/authoring/tabs/text_tab.h"
#include "ui/theme/icons.h"
#include "ui/widgets/narrow.h"

#include <QApplication>

namespace duel {

ExerciseEditor::ExerciseEditor(const AuthoringContext& authoring)
    : authoring_(authoring),
      tabs_(new ChipBar({Tr::tr("Texts"), Tr::tr("Class"), Tr::tr("Mutants"), Tr::tr("Tests"), Tr::tr("Solutions"),
                         Tr::tr("Kill matrix"), Tr::tr("Settings")},
                        {"texts", "class", "mutants", "tests", "solutions", "kill-matrix", "settings"})) {
    const QStringList icons{"book", "file", "bug", "shield", "trophy", "matrix", "settings"};
    for (int tab = 0; tab < icons.size(); ++tab) {
        QPushButton* chip = iconOnlyIfNarrow(tabs_->chip(tab));
        chip->setIcon(colouredIcon(icons[tab], theme().muted));
        setCaption(chip, chip->accessibleName());
        chip->setShortcut(QKeyCombination(Qt::CTRL, static_cast<Qt::Key>(Qt::Key_1 + tab)));
        chip->setToolTip(chip->shortcut().toString(QKeySequence::NativeText));
    }
    setLayout(makeColumn({makeRow({tabs_, {}})}, 6));
    connect(tabs_, &ChipBar::chosen, this, &ExerciseEditor::showTab);
}

ExerciseEditor::~ExerciseEditor() {
    delete tab_; // The tab may refer to the cached matrix.
}

ExerciseEditor::Tab ExerciseEditor::tabFor(const Exercise& exercise, const QString& file) {
    using layout::FileFolder;
    for (const auto& [fileFolder, tab] : {std::pair{FileFolder::Mutants, Mutants},
                                          {FileFolder::HiddenMutants, Mutants},
                                          {FileFolder::Tests, Tests},
                                          {FileFolder::Solutions, Solutions}})
        if (file.startsWith(layout::pathOf(exercise, fileFolder, {})))
            return tab;
    if (file == layout::marksOf(exercise))
        return Mutants;
    if (file == layout::manifestOf(exercise))
        return exercise.mutants.empty() && exercise.kind != ExerciseKind::Attacker && exercise.isPuzzle() ? Mutants
                                                                                                          : Settings;
    return file.endsWith(".java") ? Class : Texts;
}

void ExerciseEditor::open(const PackPlace& place) {
    exercise_ = place.exercise;
    if (const Exercise* exercise = authoring_.document.pack().find(exercise_); exercise && !place.file.isEmpty()) {
        const QSignalBlocker quiet(tabs_);
        tabs_->chip(tabFor(*exercise, place.file))->setChecked(true);
    }
    showTab();
    if (tab_ && !place.file.isEmpty()) {
        tab_->setFocus();
        tab_->reveal(place);
    }
}

ExerciseTab* ExerciseEditor::makeTab(const Exercise& exercise) {
    switch (tabs_->current()) {
    case Texts:
        return new TextTab(authoring_, exercise);
    case Class:
        return new ClassTab(authoring_, exercise);
    case Mutants:
        return new FolderTab(authoring_, exercise, layout::FileFolder::Mutants);
    case Tests:
        return new FolderTab(authoring_, exercise, layout::FileFolder::Tests);
    case Solutions:
        return new FolderTab(authoring_, exercise, layout::FileFolder::Solutions);
    case Matrix:
        return new MatrixTab(authoring_, exercise, matrix_);
    default:
        return new SettingsTab(authoring_, exercise);
    }
}

void ExerciseEditor::showTab() {
    // A name that is being typed is taken first, which may open the exercise anew.
    const bool hadFocus = tab_ && tab_->isAncestorOf(QApplication::focusWidget());
    if (hadFocus)
        QApplication::focusWidget()->clearFocus();
    clear();
    const Exercise* exercise = authoring_.document.pack().find(exercise_);
    if (!exercise)
        return;
    tab_ = makeTab(*exercise);
    static_cast<QBoxLayout*>(layout())->addWidget(tab_, 1);
    tab_->show();
    if (hadFocus)
        tab_->setFocus();
}

} // namespace duel
