#include "ui/board/help.h"

#include "engine/base/tr.h"
#include "engine/board/long_texts.h"
#include "ui/board/glossary.h"
#include "ui/markdown/markdown_view.h"
#include "ui/theme/theme.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/sheet.h"

#include <QStackedWidget>

namespace duel {
namespace {

QWidget* makeRules(const std::optional<Options>& options, const QString& heading) {
    auto* browser = new MarkdownView(Tr::tr("Rules"), 16);
    browser->display({rulesMarkdown(options)});
    if (!heading.isEmpty())
        browser->scrollToHeading(heading);
    return browser;
}

Html tableHtml(const QList<std::pair<QString, QString>>& definitions) {
    QJsonArray rows;
    for (const auto& [term, text] : definitions)
        rows << QJsonObject{{"term", term},
                            {"text", text},
                            {"background", (rows.size() % 2 == 0 ? theme().raised : theme().surface).name()}};
    return {"definitions.html", {{"rows", rows}}};
}

QWidget* makeGlossary() {
    QLineEdit* search = named("find-word", makeField(Tr::tr("Find a word"), {}, Tr::tr("Find a word")));
    auto* reader = static_cast<QTextBrowser*>(named("glossary", makeReader(Tr::tr("Glossary"), tableHtml({}))));
    const auto show = [search, reader] {
        const QString wanted = search->text().trimmed();
        QList<std::pair<QString, QString>> named;
        QList<std::pair<QString, QString>> mentioned;
        for (const auto& [term, meaning] : glossary()) {
            if (term.contains(wanted, Qt::CaseInsensitive))
                named.emplace_back(term, meaning);
            else if (meaning.contains(wanted, Qt::CaseInsensitive))
                mentioned.emplace_back(term, meaning);
        }
        if (named.isEmpty() && mentioned.isEmpty())
            reader->setPlainText(Tr::tr("No entry has that word."));
        else
            reader->setHtml(tableHtml(named + mentioned).toString());
    };
    QObject::connect(search, &QLineEdit::textChanged, reader, show);
    show();
    QWidget* box = makeBox(makeColumn({makeRow({search}, 0, {16, 8, 16, 0}), {reader, 1}}, 0));
    box->setFocusProxy(search);
    return box;
}

QWidget* makeShortcuts() {
    const std::initializer_list<std::pair<QString, QString>> rows{
        {Tr::tr("Ctrl+Enter"), Tr::tr("Attack!, Defend! or Prove")},
        {Tr::tr("Ctrl+Shift+Enter"), Tr::tr("Try")},
        {Tr::tr("Ctrl+1, Ctrl+2"), Tr::tr("In practice, attack or defend")},
        {Tr::tr("Ctrl+M"), Tr::tr("List the mutants of the caret's line")},
        {Tr::tr("F1, Shift+F1, Ctrl+K"), Tr::tr("Rules, glossary, this list")},
        {Tr::tr("F2"), Tr::tr("A game's timeline, a puzzle's attempts or a pack's history")},
        {Tr::tr("F4, F7"), Tr::tr("In an exercise, its task and its next hint")},
        {Tr::tr("F5"), Tr::tr("Play your exercise as a student; run an analysis again")},
        {Tr::tr("Alt+1 to Alt+4, Ctrl+S"), Tr::tr("In a debrief, its four parts, and saving it")},
        {Tr::tr("Alt+Left, Alt+Home"), Tr::tr("Leave the page, go to Home")},
        {Tr::tr("Ctrl+N, Ctrl+O"), Tr::tr("Start a new game, open a class or a pack")},
        {Tr::tr("Ctrl+Comma, F11, Ctrl+Q"), Tr::tr("Settings, full screen, quit")},
        {Tr::tr("F6, Shift+F6"), Tr::tr("Leave an editor for the next or the previous control")},
        {Tr::tr("Ctrl+Space"), Tr::tr("Suggest what to write; Enter or Tab takes the suggestion")},
        {Tr::tr("Ctrl+Shift+Space"), Tr::tr("Show the parameters of the call")},
        {Tr::tr("F8, Shift+F8"), Tr::tr("Next problem, previous problem")},
        {Tr::tr("Alt+Enter"), Tr::tr("Import a name that is not found")},
        {Tr::tr("F12, Ctrl+click"), Tr::tr("Go to where a name is declared")},
        {Tr::tr("Ctrl+Shift+O"), Tr::tr("Go to a method")},
        {Tr::tr("Ctrl+Z, Ctrl+Shift+Z"), Tr::tr("Undo, redo")},
        {Tr::tr("Ctrl+F, Ctrl+H"), Tr::tr("Find, replace")},
        {Tr::tr("F3, Shift+F3"), Tr::tr("Next match, previous match")},
        {Tr::tr("Ctrl+/"), Tr::tr("Comment lines out, or back in")},
        {Tr::tr("Tab, Shift+Tab"), Tr::tr("Indent, unindent")},
        {Tr::tr("Ctrl+D, Ctrl+Shift+L"), Tr::tr("Duplicate the line, delete the line")},
        {Tr::tr("Ctrl+B"), Tr::tr("Go to the matching bracket")},
        {Tr::tr("Ctrl+W"), Tr::tr("Select the word; outside an editor, leave the page")},
        {Tr::tr("Ctrl++, Ctrl+-, Ctrl+0"), Tr::tr("Larger text, smaller text, normal size")},
        {Tr::tr("Esc"), Tr::tr("Close a sheet or the find bar; decline a question")}};
    return makeReader(Tr::tr("Keyboard shortcuts"), tableHtml(rows));
}

} // namespace

void showHelp(QWidget* page, HelpTopic topic, const std::optional<Options>& options, const QString& heading) {
    auto* topics = new ChipBar({Tr::tr("Rules"), Tr::tr("Glossary"), Tr::tr("Keyboard shortcuts")});
    auto* texts = new QStackedWidget;
    for (QWidget* text : {makeRules(options, heading), makeGlossary(), makeShortcuts()})
        texts->addWidget(text);
    QObject::connect(topics, &ChipBar::chosen, texts, &QStackedWidget::setCurrentIndex);
    topics->chip(static_cast<int>(topic))->setChecked(true);
    new Sheet(page, Tr::tr("Help"), makeBox(makeColumn({makeRow({topics, {}}, 0, {12, 4, 12, 0}), {texts, 1}}, 2)),
              920);
    texts->currentWidget()->setFocus();
}

QWidget* makeReader(const QString& accessibleName, const Html& html) {
    auto* browser = new QTextBrowser;
    browser->setAccessibleName(accessibleName);
    browser->setOpenLinks(false);
    browser->document()->setDocumentMargin(16);
    browser->setHtml(html.toString());
    return browser;
}

} // namespace duel
