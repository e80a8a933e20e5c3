#include "ui/board/sources.h"

#include "engine/base/tr.h"
#include "engine/board/contents.h"
#include "ui/editor/diff_view.h"
#include "ui/editor/find_bar.h"
#include "ui/editor/folding.h"
#include "ui/widgets/fields.h"

#include <QStackedWidget>

namespace duel {

QWidget* makeTabs(const Tabs& tabs) {
    QStringList captions;
    auto* stack = new QStackedWidget;
    for (const auto& [caption, page] : tabs) {
        captions << caption;
        stack->addWidget(page);
    }
    auto* chips = new ChipBar(captions);
    QObject::connect(chips, &ChipBar::chosen, stack, &QStackedWidget::setCurrentIndex);
    QWidget* box = makeBox(makeColumn({makeRow({chips, {}}, 0, {8, 4, 8, 0}), {stack, 1}}, 4));
    box->setFocusProxy(tabs.front().second);
    return box;
}

void loadTest(CodeEditor& editor, const QString& source) {
    editor.load(source, static_cast<int>(source.indexOf("{\n", std::max<qsizetype>(source.indexOf("@Test"), 0)) + 2));
}

QWidget* makeSourceView(const QString& accessibleName, const QString& source) {
    auto* editor = named("source-view", new CodeEditor(accessibleName, CodeEditor::Access::Read));
    editor->load(source, static_cast<int>(source.indexOf("@Test")));
    foldImports(*editor);
    return withFindBar(editor);
}

QWidget* makeMutantView(const GameRecord& game, const Mutant& mutant) {
    auto* diff = named("diff", new DiffPane(Tr::tr("The class and its mutant")));
    diff->setRows(diffOf(game.subject.source, mutant.source).unified());
    QBoxLayout* rows = makeColumn({}, 0);
    for (const QString& remark : remarksOnKills(game, mutant.id))
        rows->addLayout(makeRow({makeParagraph(remark, Type::Body)}, 0, {12, 4, 12, 4}));
    const auto [title, test] = testShownWith(mutant);
    QWidget* code = withFindBar(diff);
    if (!test.isEmpty())
        code = makeSplitter(Qt::Vertical, {{code, 50}, {new Card(title, makeSourceView(title, test)), 50}});
    rows->addWidget(code, 1);
    return makeBox(rows);
}

QWidget* makeHelpersView(const Subject& subject) {
    auto* editor = named("helper-class", new CodeEditor(Tr::tr("Helper class"), CodeEditor::Access::Read));
    QComboBox* files = makeChoice({}, 0);
    files->setAccessibleName(Tr::tr("File"));
    QObject::connect(files, &QComboBox::currentIndexChanged, editor, [editor, helpers = subject.helpers](int index) {
        editor->load(helpers.at(index).text);
        editor->startAtCode();
    });
    for (const SourceFile& helper : subject.helpers)
        files->addItem(helper.path);
    QWidget* view = makeBox(makeColumn({makeRow({files, {}}, 0, {8, 6, 8, 0}), {withFindBar(editor), 1}}));
    view->setFocusProxy(files);
    return view;
}

} // namespace duel
