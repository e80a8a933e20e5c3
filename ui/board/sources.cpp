#include "ui/board/sources.h"

#include "engine/base/tr.h"
#include "ui/editor/diff_view.h"
#include "ui/editor/find_bar.h"
#include "ui/widgets/widgets.h"

#include <QComboBox>
#include <QListView>
#include <QStackedWidget>

namespace duel {

QWidget* makeTabs(const QStringList& captions, const QList<QWidget*>& pages) {
    auto* chips = new ChipBar(captions);
    auto* stack = new QStackedWidget;
    for (QWidget* page : pages)
        stack->addWidget(page);
    QObject::connect(chips, &ChipBar::chosen, stack, &QStackedWidget::setCurrentIndex);
    QWidget* tabs = makeBox(makeColumn({makeRow({chips, {}}, 0, {8, 4, 8, 0}), {stack, 1}}, 4));
    tabs->setFocusProxy(pages.front());
    return tabs;
}

QWidget* makeSourceView(const QString& accessibleName, const QString& source) {
    auto* editor = named("source-view", new CodeEditor(accessibleName, CodeEditor::Access::Read));
    editor->load(source, static_cast<int>(source.indexOf("@Test")));
    return withFindBar(editor);
}

QWidget* makeMutantView(const Subject& subject, const Mutant& mutant) {
    auto* diff = new DiffView(Qt::Horizontal);
    diff->setTexts(subject.source, mutant.source);
    QStringList captions{Tr::tr("Diff")};
    QList<QWidget*> pages{diff};
    for (const auto& [caption, source] :
         {std::pair{Tr::tr("Witness"), mutant.witness}, {Tr::tr("Proof"), mutant.proof}}) {
        if (source.isEmpty())
            continue;
        captions << caption;
        pages << makeSourceView(caption, source);
    }
    return pages.size() == 1 ? diff : makeTabs(captions, pages);
}

QWidget* makeHelpersView(const Subject& subject) {
    auto* editor = named("helper-class", new CodeEditor(Tr::tr("Helper class"), CodeEditor::Access::Read));
    auto* files = new QComboBox;
    files->setAccessibleName(Tr::tr("File"));
    files->setView(new QListView);
    QObject::connect(files, &QComboBox::currentIndexChanged, editor,
                     [editor, helpers = subject.helpers](int index) { editor->load(helpers.at(index).text); });
    for (const SourceFile& helper : subject.helpers)
        files->addItem(helper.path);
    QWidget* view = makeBox(makeColumn({makeRow({files, {}}, 0, {8, 6, 8, 0}), {withFindBar(editor), 1}}));
    view->setFocusProxy(files);
    return view;
}

} // namespace duel
