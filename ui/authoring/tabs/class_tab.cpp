#include "ui/authoring/tabs/class_tab.h"

#include "engine/base/tr.h"
#include "ui/authoring/document/exercise_edits.h"
#include "ui/editor/code_assist.h"
#include "ui/editor/diff_view.h"
#include "ui/editor/find_bar.h"
#include "ui/widgets/fields.h"

#include <QScopedValueRollback>

namespace duel {
namespace {

/// Gives an exercise its class's new text. Returns the names of the mutants that the edit could not be applied to.
QStringList changeClass(Exercise& exercise, const Exercise& base, const QString& text) {
    using enum layout::FileFolder;
    exercise.classUnderTest.source = text;
    QStringList stuck;
    for (const layout::FileFolder fileFolder : {Mutants, HiddenMutants, Solutions}) {
        for (JavaFile& file : filesIn(exercise, fileFolder)) {
            const auto& earlier = filesIn(base, fileFolder);
            const auto was = std::ranges::find(earlier, file.name, &JavaFile::name);
            if (was == earlier.end() || (fileFolder == Solutions && isTest(*was)))
                continue;
            const std::optional<QString> carried = carriedOver(was->source, base.classUnderTest.source, text);
            file.source = carried.value_or(was->source);
            if (!carried)
                stuck << file.name;
        }
    }
    if (base.editableLines) {
        const std::vector<Gap> gaps = changedLines(base.classUnderTest.source.split('\n'), text.split('\n'));
        exercise.editableLines = LineSpan{lineAfter(gaps, base.editableLines->first - 1) + 1,
                                          lineAfter(gaps, base.editableLines->last - 1) + 1};
    }
    return stuck;
}

} // namespace

std::optional<QString> carriedOver(const QString& mutant, const QString& before, const QString& after) {
    const QStringList original = before.split('\n');
    const QStringList mutated = mutant.split('\n');
    QStringList lines = after.split('\n');
    const std::vector<Gap> edits = changedLines(original, lines);
    std::vector<Gap> changes = changedLines(original, mutated);
    std::ranges::reverse(changes); // Last first, so that the other changes' line numbers stay valid.
    for (const Gap& change : changes) {
        int start = change.before.start;
        for (const Gap& edit : edits) {
            if (edit.before.end <= change.before.start)
                start += edit.after.length() - edit.before.length();
            else if (edit.before.start < change.before.end)
                return std::nullopt;
        }
        lines = lines.first(start) + mutated.sliced(change.after.start, change.after.length()) +
                lines.sliced(start + change.before.length());
    }
    return lines.join('\n');
}

ClassTab::ClassTab(const AuthoringContext& authoring, const Exercise& exercise)
    : ExerciseTab(authoring, exercise), base_(authoring.document.pack()),
      files_(makeChoice({exercise.classUnderTest.name}, 0)),
      editor_(named("class-editor", new CodeEditor(Tr::tr("Class"), CodeEditor::Access::Edit))),
      remark_(makeParagraph({}, Type::Caption)) {
    files_->setAccessibleName(Tr::tr("File"));
    for (const ClassSource& helper : exercise.helpers)
        files_->addItem(helper.name);
    auto* card = new Card(exercise.helpers.empty() ? exercise.classUnderTest.name : Tr::tr("The class and its helpers"),
                          withFindBar(editor_));
    assist_ = new CodeAssist(*editor_, authoring.services, {CodeKind::Class});
    connect(assist_, &CodeAssist::declarationFound, this,
            [this](const QString& source, Range name) { showDeclaration(this->authoring().page, source, name); });
    card->addTool(files_);
    files_->setVisible(!exercise.helpers.empty());
    card->addFooter(makeRow({remark_}));
    setLayout(makeColumn({card}));
    setFocusProxy(editor_);
    connect(files_, &QComboBox::currentIndexChanged, this, &ClassTab::showFile);
    connect(editor_, &QsciScintilla::textChanged, this, &ClassTab::store);
    showFile();
}

const ClassSource& ClassTab::chosen() const {
    const int index = files_->currentIndex();
    return index == 0 ? exercise().classUnderTest : exercise().helpers.at(index - 1);
}

void ClassTab::showFile() {
    const QScopedValueRollback quiet(loading_, true);
    editor_->load(chosen().source);
    EditorContext editing{CodeKind::Class, subjectOf(exercise())};
    if (const int index = files_->currentIndex(); index > 0)
        editing.subject.helpers.at(index - 1).text = editing.subject.source;
    assist_->setContext(editing);
    remark_->setText(
        chosen().shared
            ? Tr::tr("This file is shared: an edit shows in every exercise that uses it, and in their mutants.")
            : Tr::tr("This is the pack's own copy. An edit of the class is made in its mutants too."));
}

void ClassTab::store() {
    if (loading_)
        return;
    const QString path = layout::pathOf(exercise(), chosen());
    const QString text = editor_->text();
    QStringList stuck;
    authoring().document.edit([&](Pack& pack) {
        for (const Exercise* base : base_.exercises()) {
            Exercise* each = pack.find(base->name);
            if (!each)
                continue;
            if (layout::pathOf(*each, each->classUnderTest) == path)
                stuck << changeClass(*each, *base, text);
            for (ClassSource& helper : each->helpers)
                if (layout::pathOf(*each, helper) == path)
                    helper.source = text;
        }
    });
    remark_->setText(stuck.isEmpty()
                         ? Tr::tr("An edit of the class is made in its mutants too.")
                         : Tr::tr("%n mutant(s) changed the lines that you edited, and kept the old text: %1", nullptr,
                                  static_cast<int>(stuck.size()))
                               .arg(stuck.mid(0, 4).join(", ")));
    remark_->setStyleSheet(stuck.isEmpty() ? QString() : "font-weight: bold; color: " + theme().danger.name());
}

void ClassTab::reveal(const PackPlace& place) {
    for (int index = 1; const ClassSource& helper : exercise().helpers) {
        if (layout::pathOf(exercise(), helper) == place.file)
            files_->setCurrentIndex(index);
        ++index;
    }
    editor_->underline({{place.line}});
}

} // namespace duel
