#include "ui/board/help.h"

#include "engine/base/language.h"
#include "engine/base/tr.h"
#include "ui/board/move_texts.h"
#include "ui/markdown/markdown_view.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/sheet.h"

#include <QCollator>
#include <QFile>
#include <QList>
#include <QStackedWidget>
#include <QString>

namespace duel {
namespace {

struct GlossaryEntry {
    QString term;
    QString meaning;
};

/// The game's words, in the alphabetical order of the present language.
QList<GlossaryEntry> glossary() {
    QList<GlossaryEntry> entries{
        {Tr::tr("Analysis", "glossary"),
         Tr::tr(
             "Mutation testing of a whole project: many mutants are made in a copy of it, and its own tests run on each.")},
        {Tr::tr("Assertion", "glossary"),
         Tr::tr(
             "A check in a test, such as assertEquals, that fails if a value is not the expected one. A game limits how many a test may have.")},
        {Tr::tr("Attacker", "glossary"), Tr::tr("The side that hands in mutants. It scores when tests miss them.")},
        {Tr::tr("Claim", "glossary"),
         Tr::tr(
             "The defender's statement that a live mutant is equivalent. The attacker accepts it, and the mutant falls to 0 points, or answers with a proof.")},
        {Tr::tr("Class under test", "glossary"),
         Tr::tr("The Java class that a game is played on. It counts as correct: every test must pass on it.")},
        {Tr::tr("Coverage", "glossary"),
         Tr::tr("The lines that tests reach, shaded green. A line can be reached and still not be checked.")},
        {Tr::tr("Curtain", "glossary"),
         Tr::tr("What covers the board between two players' turns. The clock stands still behind it.")},
        {Tr::tr("Defender", "glossary"), Tr::tr("The side that hands in tests. It scores when they kill mutants.")},
        {Tr::tr("Equivalent mutant", "glossary"),
         Tr::tr("A mutant that no test could tell from the class, although its code differs. Nobody can kill it.")},
        {Tr::tr("Execute", "glossary"),
         Tr::tr(
             "A test executes a mutant if it reaches a statement that the mutant changes. If the test still passes, the mutant gains a point.")},
        {Tr::tr("Fair play", "glossary"),
         Tr::tr(
             "The rule that neither tests nor mutants may bring in the clock, randomness, threads, files, the network or reflection.")},
        {Tr::tr("Given", "glossary"),
         Tr::tr("A mutant or a test that an exercise starts with. It belongs to no player.")},
        {Tr::tr("Hand-in", "glossary"),
         Tr::tr("One file with your name and your work on a pack, for your teacher to grade.")},
        {Tr::tr("Hint", "glossary"),
         Tr::tr("A step towards a solution. It costs no points, but the result and a hand-in list it.")},
        {Tr::tr("Kill", "glossary"),
         Tr::tr(
             "A test kills a mutant if it passes on the class, and fails, throws or never ends on the mutant. It earns the mutant's points.")},
        {Tr::tr("Kill matrix", "glossary"),
         Tr::tr("A table of tests and mutants that shows which test kills which mutant.")},
        {Tr::tr("Live mutant", "glossary"),
         Tr::tr(
             "A mutant that no test or proof has killed, and that has not been accepted as equivalent. One that is alive at the end is a survivor.")},
        {Tr::tr("Match", "glossary"), Tr::tr("An exercise that is a whole game, with rounds and points.")},
        {Tr::tr("Mutant", "glossary"),
         Tr::tr(
             "A copy of the class under test with a small change that is meant as a bug, such as <= in place of <.")},
        {Tr::tr("Mutation score", "glossary"), Tr::tr("The share of an analysis's mutants that the tests kill.")},
        {Tr::tr("Mutation testing", "glossary"),
         Tr::tr("Judging tests by planting bugs and seeing which of them the tests notice.")},
        {Tr::tr("Operator", "glossary"),
         Tr::tr("A recipe by which the computer makes mutants, such as turning + into -.")},
        {Tr::tr("Pack", "glossary"),
         Tr::tr("A set of exercises in chapters, which a teacher hands out as a zip or through git.")},
        {Tr::tr("Practice", "glossary"), Tr::tr("A game with no turns, in which one person plays both sides.")},
        {Tr::tr("Proof", "glossary"),
         Tr::tr(
             "The attacker's answer to a claim: a test that kills the claimed mutant, and so shows that it is not equivalent.")},
        {Tr::tr("Puzzle", "glossary"),
         Tr::tr(
             "An exercise with one goal and no points: kill the given mutants, slip a mutant past the given tests, or judge an equivalence.")},
        {Tr::tr("Referee", "glossary"),
         Tr::tr(
             "The part of the program that looks for a test that kills a mutant, or shows that there is none. It may stay undecided.")},
        {Tr::tr("Round", "glossary"), Tr::tr("One mutant, then one test. Either side may pass.")},
        {Tr::tr("Rule level", "glossary"), Tr::tr("How much a mutant may change: relaxed, moderate or strict.")},
        {Tr::tr("Sandbox", "glossary"),
         Tr::tr("The closed room in which classes, mutants and tests run, with no way to your files or the network.")},
        {Tr::tr("Survive", "glossary"), Tr::tr("A mutant survives a test that passes on it.")},
        {Tr::tr("Test", "glossary"),
         Tr::tr("A JUnit class with one test method, without loops or branches, that passes on the class under test.")},
        {Tr::tr("Timeline", "glossary"), Tr::tr("The moves of a game so far, with the reason for every point.")},
        {Tr::tr("Untouched mutant", "glossary"),
         Tr::tr("A mutant that has never gained a point from a test. Killing it earns one point more.")},
        {Tr::tr("View", "glossary"),
         Tr::tr(
             "What each side may see. In the open view both read the other's code; in the hidden view they see only coverage and lines.")},
        {Tr::tr("Witness", "glossary"),
         Tr::tr(
             "A test that kills a mutant, handed in with it by the attacker where the game requires that. It stays hidden until the end.")}};
    std::ranges::sort(entries, QCollator(), &GlossaryEntry::term);
    return entries;
}

QString modeMarkdown(const Options& options) {
    if (options.mode == Mode::Practice)
        return Tr::tr("**Practice**, with no turns");
    if (options.mode == Mode::HotSeat)
        return Tr::tr("**Two players**, %n round(s)", nullptr, options.rounds);
    return Tr::tr("**Against the computer** on %1, %n round(s)", nullptr, options.rounds)
        .arg(strengthName(options.opponent));
}

QString optionsMarkdown(const Options& options) {
    QStringList libraries{"JUnit"};
    for (const Library library : options.testLimits.libraries)
        libraries << libraryName(library);
    QStringList facts{
        modeMarkdown(options), Tr::tr("Mutants follow the **%1** rule level").arg(ruleLevelName(options.rules)),
        Tr::tr("A test has at most **%n assertion(s)**", nullptr, options.testLimits.assertions) +
            Tr::tr(" and **%n call(s)**, and may use %1", nullptr, options.testLimits.calls).arg(libraries.join(", ")),
        options.visibility == Visibility::Hidden ? Tr::tr("The view is **hidden**: neither side sees the other's code")
                                                 : Tr::tr("The view is **open**: both sides see mutants and tests")};
    if (options.timeLimit)
        facts << Tr::tr("The time limit is **%1**").arg(clockText(*options.timeLimit));
    if (options.witnessRequired)
        facts << Tr::tr("Each mutant needs a **witness**: a test that kills it");
    return "# " + Tr::tr("This game") + "\n\n- " + facts.join("\n- ") + "\n\n";
}

QWidget* makeRules(const std::optional<Options>& options, const QString& heading) {
    QFile rules(translatedFile(":/rules.md"));
    rules.open(QIODevice::ReadOnly);
    auto* browser = new MarkdownView(Tr::tr("Rules"), 16);
    browser->display({(options ? optionsMarkdown(*options) : QString()) + QString::fromUtf8(rules.readAll())});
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
        {Tr::tr("Ctrl+W, Alt+Home"), Tr::tr("Leave the page, go to Home")},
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
