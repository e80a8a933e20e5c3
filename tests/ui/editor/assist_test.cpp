#include "engine/game/option_limits.h"
#include "tests/support/processes.h"
#include "tests/support/suite.h"
#include "tests/ui/player.h"
#include "ui/editor/editor_text.h"
#include "ui/editor/overlays.h"

#include <QApplication>
#include <QScopeGuard>

#include <csignal>

namespace duel::test {
namespace {

void typeKeys(const Player& player, const QString& keys) {
    for (const QChar key : keys) {
        if (key == '\n')
            player.press(Qt::Key_Return);
        else
            QTest::keyClicks(QApplication::focusWidget(), key);
    }
}

/// Opens a practice game as the defender, with the caret in the empty test.
CodeEditor* beginDefending(Player& player) {
    player.begin({});
    player.click("defender-side");
    CodeEditor* editor = player.editor("test-editor");
    editor->setFocus();
    return editor;
}

QString lineAtCaret(const CodeEditor* editor) {
    const QString text = editor->text().insert(caretOf(*editor), '|');
    return text.section('\n', editor->currentLine() - 1, editor->currentLine() - 1).trimmed();
}

void waitForSuggestion(const Player& player, const QString& name) {
    const auto* list = static_cast<SuggestionView*>(player.control<QListView>("suggestions"));
    player.waitUntil([&] { return list->isVisible() && list->chosen()->name == name; }, name);
}

void waitForLeft(const Player& player, int assertions, int calls) {
    const QRegularExpression left(QString(R"(\b%1 assertion\S* left\n%2 call\S* left)").arg(assertions).arg(calls));
    player.waitUntil([&] { return player.everything().contains(left); }, left.pattern());
}

QString underlinedIn(const CodeEditor* editor, CodeEditor::Indicator indicator) {
    QByteArray marked;
    const QByteArray bytes = editor->text().toUtf8();
    for (int at = 0; at < bytes.size(); ++at)
        if (editor->send(CodeEditor::SCI_INDICATORVALUEAT, indicator, at) != 0)
            marked += bytes[at];
    return QString::fromUtf8(marked);
}

} // namespace

class AssistTest : public QObject {
    Q_OBJECT

private slots:
    // On a busy machine this alone could use up a player's patience.
    void initTestCase() { knownNames(Player().worker(), oldestJava, {}); }

    void aTestIsWrittenWithCompletionAndCallTips_data() { addSchemes(); }

    void aTestIsWrittenWithCompletionAndCallTips() {
        playInScheme([](Player& player) {
            const CodeEditor* editor = beginDefending(player);
            waitForLeft(player, 2, 25);
            typeKeys(player, "aE");
            waitForSuggestion(player, "assertEquals");
            typeKeys(player, "\n5, new Tic");
            waitForSuggestion(player, "Ticket");
            player.press(Qt::Key_Tab);
            typeKeys(player, ").");
            waitForSuggestion(player, "fare");
            player.waitToRead("fare(int age)  int");
            player.look("completion");
            typeKeys(player, "\n");
            QCOMPARE(lineAtCaret(editor), "assertEquals(5, new Ticket().fare(|))");
            player.waitUntil(
                [&] { return player.control("tip", "Parameters")->accessibleDescription() == "int fare(int age)"; },
                "the call tip");
            player.look("call-tip");
            typeKeys(player, "40));");
            QCOMPARE(lineAtCaret(editor), "assertEquals(5, new Ticket().fare(40));|");
            waitForLeft(player, 1, 23);
            QVERIFY(!player.has("tip") && !player.has("suggestions"));
            player.press(Qt::Key_Return, Qt::ControlModifier);
            waitForLeft(player, 2, 25);
            QCOMPARE(lineAtCaret(editor), "|");
        });
    }

    void theListYieldsToEscapeAndTakesClicks() {
        play([](Player& player) {
            const CodeEditor* editor = beginDefending(player);
            typeKeys(player, "assertT");
            waitForSuggestion(player, "assertTrue");
            player.press(Qt::Key_Down);
            waitForSuggestion(player, "assertThrows");
            player.press(Qt::Key_Escape);
            QVERIFY(!player.has("suggestions"));
            player.press(Qt::Key_Space, Qt::ControlModifier);
            player.pick("suggestions", "assertThrows(");
            QCOMPARE(lineAtCaret(editor), "assertThrows(|)");
            QVERIFY(editor->hasFocus());
            player.press(Qt::Key_Z, Qt::ControlModifier);
            QVERIFY(lineAtCaret(editor).remove('|') == "assertT");
        });
    }

    void typingGoesOnWhileTheJvmIsSilent() {
        play([](Player& player) {
            const CodeEditor* editor = beginDefending(player);
            const auto signalJvm = [processes = processTree(player.worker().processId())](int signal) {
                for (const qint64 process : processes)
                    kill(static_cast<pid_t>(process), signal);
            };
            {
                signalJvm(SIGSTOP);
                const auto resume = qScopeGuard([&] { signalJvm(SIGCONT); });
                typeKeys(player, "Ticket ticket = new Ticket();\ntic");
                QTest::qWait(600); // A check falls due meanwhile.
                typeKeys(player, "ket.f");
                QCOMPARE(lineAtCaret(editor), "ticket.f|");
                QVERIFY(!player.has("suggestions"));
            }
            waitForSuggestion(player, "fare");
            QVERIFY(editor->text().contains("Ticket ticket = new Ticket();\n"));
        });
    }

    void problemsAreUnderlinedUntilTheyAreMended_data() { addSchemes(); }

    void problemsAreUnderlinedUntilTheyAreMended() {
        playInScheme([](Player& player) {
            const CodeEditor* editor = beginDefending(player);
            player.write("test-editor", ticketTest("String s = \"🐛\"; int n = agee;"));
            player.waitToRead("Line 5: cannot find symbol: variable agee");
            QCOMPARE(underlinedIn(editor, CodeEditor::LiveProblem), "agee");
            player.press(Qt::Key_F8);
            QVERIFY(lineAtCaret(editor).endsWith("|agee;"));
            QVERIFY(player.control("tip", "Problem")->accessibleDescription().contains("location: class TicketTest"));
            player.look("live-error");

            player.write("test-editor", ticketTest("for (int n = 0; n < 9; n++) new Ticket();"));
            player.waitToRead("Line 5: A test has no loops");
            player.write("test-editor", ticketTest("new Ticket().fare(3); assertTrue(true);"));
            player.waitToRead("looks only at fixed values");
            QCOMPARE(underlinedIn(editor, CodeEditor::LiveProblem), "");
            QCOMPARE(underlinedIn(editor, CodeEditor::LiveSmell), "assertTrue");
            player.look("live-smell");

            player.click("attacker-side");
            player.write("mutant-editor", ticketWith("age < 18", "age < 18 || age == 77"));
            player.waitUntil(
                [&] { return !underlinedIn(player.editor("mutant-editor"), CodeEditor::LiveProblem).isEmpty(); },
                "a breach");
            QVERIFY(player.store().load(GameId{1}).game.state().moves.empty());
        });
    }

    void anUnfinishedStatementIsNamedInTheEnd() {
        play([](Player& player) {
            const CodeEditor* editor = beginDefending(player);
            typeKeys(player, "new ");
            waitForSuggestion(player, "Ticket");
            typeKeys(player, "\n)");
            player.waitToRead("';' expected");
            QCOMPARE(underlinedIn(editor, CodeEditor::LiveProblem), ")");
            typeKeys(player, ";");
            player.waitToRead("This test has no assertion yet");
        });
    }

    void aMissingImportIsAddedOnceAndCanBeUndone() {
        play([](Player& player) {
            const CodeEditor* editor = beginDefending(player);
            typeKeys(player, "BigDecimal price = null;");
            player.waitToRead("Imported java.math.BigDecimal");
            QVERIFY(editor->text().contains("import java.math.BigDecimal;\n"));
            QCOMPARE(lineAtCaret(editor), "BigDecimal price = null;|");
            player.press(Qt::Key_Z, Qt::ControlModifier);
            player.waitToRead("cannot find symbol: class BigDecimal");
            QVERIFY(!editor->text().contains("java.math"));
            player.press(Qt::Key_Return, Qt::AltModifier);
            waitForSuggestion(player, "BigDecimal");
            typeKeys(player, "\n");
            QVERIFY(editor->text().contains("import java.math.BigDecimal;\n"));
        });
    }

    void aFailingTestShowsExpectedAndActual_data() { addSchemes(); }

    void aFailingTestShowsExpectedAndActual() {
        playInScheme([](Player& player) {
            beginDefending(player);
            player.write("test-editor",
                         ticketTest(R"(assertEquals("<b>fare</b> 4", "<b>fare</b> " + new Ticket().fare(40));)"));
            player.click("try");
            player.waitToRead("Expected\n<b>fare</b> 4\nActual\n<b>fare</b> 5");
            player.look("expected-and-actual");
        });
    }

    void methodsCanBeGoneTo() {
        play([](Player& player) {
            const CodeEditor* editor = beginDefending(player);
            const CodeEditor* subject = player.editor("class-under-test");
            player.press(Qt::Key_O, Qt::ControlModifier | Qt::ShiftModifier);
            QVERIFY(player.control("method-name")->hasFocus());
            player.look("method-picker");
            typeKeys(player, "fa\n");
            QCOMPARE(subject->selectedText(), "fare");
            QVERIFY(editor->hasFocus());
            typeKeys(player, "Ticket t;");
            player.press(Qt::Key_Home);
            player.press(Qt::Key_F12);
            player.waitUntil([&] { return subject->selectedText() == "Ticket"; }, "the declaration");
        });
    }

    void helpKnowsNothingThatIsHidden() {
        play([](Player& player) {
            player.begin({.mode = Mode::HotSeat, .rules = RuleLevel::Relaxed, .witnessRequired = true});
            player.takeTurn();
            const QString witness = ticketTest("assertEquals(5, new Ticket().fare(40));");
            player.write("witness-editor", witness);
            player.write("mutant-editor", ticketWith("return 5;", "int hiddenName = 6; return hiddenName;"));
            CodeEditor* mutant = player.editor("mutant-editor");
            applySplice(*mutant, {{}, static_cast<int>(mutant->text().lastIndexOf("Name;"))});
            player.press(Qt::Key_Space, Qt::ControlModifier);
            waitForSuggestion(player, "hiddenName");
            player.press(Qt::Key_Return, Qt::ControlModifier);
            player.control("start-turn");
            QVERIFY(!player.everything().contains("hiddenName"));

            player.takeTurn();
            player.write("test-editor", witness);
            waitForLeft(player, 1, 23);
            QCOMPARE(player.control("live-check")->accessibleDescription(), "");
            player.click("submit-test");
            player.takeTurn();
            player.write("witness-editor", witness);
            waitForLeft(player, 1, 23);
            QVERIFY(!player.everything().contains("the same as test"));
        });
    }
};

DUEL_TEST(AssistTest)

} // namespace duel::test

#include "assist_test.moc"
