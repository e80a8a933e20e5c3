#include "tests/support/suite.h"
#include "ui/editor/code_editor.h"
#include "ui/editor/diff_view.h"
#include "ui/editor/find_bar.h"
#include "ui/editor/java_lexer.h"

#include <QApplication>
#include <QClipboard>
#include <QLineEdit>
#include <QPushButton>
#include <QTest>

#include <rapidcheck.h>

namespace duel::test {

class EditorTest : public QObject {
    Q_OBJECT

    CodeEditor* editor_ = nullptr;
    std::unique_ptr<QWidget> window_;

    long styleAt(const QString& word) const {
        editor_->recolor();
        return editor_->send(CodeEditor::SCI_GETSTYLEAT, editor_->text().toUtf8().indexOf(word.toUtf8()));
    }

    static void type(const QString& text) {
        for (const QChar character : text) {
            if (character == '\n')
                QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return);
            else
                QTest::keyClicks(QApplication::focusWidget(), character);
        }
    }

private slots:
    void init() {
        editor_ = new CodeEditor("Code", CodeEditor::Access::Edit);
        window_.reset(withFindBar(editor_));
        window_->show();
        window_->activateWindow();
        editor_->setFocus();
        QVERIFY(QTest::qWaitForWindowActive(window_.get()));
    }

    void cleanup() { window_.reset(); }

    void anyTextCanReplaceAnyOtherInOneStep() {
        QVERIFY(rc::check([this](const std::vector<unsigned char>& one, const std::vector<unsigned char>& other) {
            const auto textOf = [](const std::vector<unsigned char>& seeds) {
                QString text;
                for (const unsigned char seed : seeds)
                    text += QStringList{"\n", "\n", "🐛", "🐜", "é"}.at(seed % 5);
                return "first é\n" + text + "\nlast";
            };
            editor_->load(textOf(one));
            editor_->replaceText(textOf(other));
            const bool isReplaced = editor_->text() == textOf(other);
            editor_->undo();
            return isReplaced && editor_->text() == textOf(one);
        }));
    }

    void coloursStayInPlaceAfterWideCharacters() {
        editor_->load("String s = \"é🐛大\"; return 42; /* open\nstill */ int n;");
        QCOMPARE(styleAt("大"), JavaLexer::String);
        QCOMPARE(styleAt("; return"), JavaLexer::Plain);
        QCOMPARE(styleAt("return"), JavaLexer::Keyword);
        QCOMPARE(styleAt("42"), JavaLexer::Number);
        QCOMPARE(styleAt("still"), JavaLexer::Comment);
        QCOMPARE(styleAt("int"), JavaLexer::TypeName);
        editor_->insertAt("// ", 0, 0);
        QCOMPARE(styleAt("still"), JavaLexer::Plain);
    }

    void wordsThatMayBeNamesAreKeywordsOnlyInTheirPlace() {
        editor_->load("case Box(var n) when n > 0 -> { yield 1; }\nwhen(a.f()); record = 1; // sealed here");
        QCOMPARE(styleAt("when n"), JavaLexer::Keyword);
        QCOMPARE(styleAt("yield"), JavaLexer::Keyword);
        QVERIFY(styleAt("when(") != JavaLexer::Keyword);
        QCOMPARE(styleAt("record"), JavaLexer::Plain);
        QCOMPARE(styleAt("sealed"), JavaLexer::Comment);
    }

    void typingIndentsBlocks() {
        type("class A {\nvoid f() {\ng();\n}\n}");
        QCOMPARE(editor_->text(), "class A {\n    void f() {\n        g();\n    }\n}");
    }

    void aFileWithTabsKeepsThem() {
        editor_->load("{\n\tif (a) {", 11);
        type("\nb();");
        QCOMPARE(editor_->text(), "{\n\tif (a) {\n\t\tb();");
    }

    void pastedLineEndsBecomeLineFeeds() {
        QApplication::clipboard()->setText("a\r\nb");
        QTest::keyClick(editor_, Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(editor_->text(), "a\nb");
    }

    void commentsToggleInOneUndoStep() {
        const QString code = "  a();\n\n    é();\n";
        editor_->load(code);
        QVERIFY(!editor_->isUndoAvailable());
        editor_->selectAll();
        QTest::keyClick(editor_, Qt::Key_Slash, Qt::ControlModifier);
        QCOMPARE(editor_->text(), "  // a();\n\n  //   é();\n");
        QTest::keyClick(editor_, Qt::Key_Slash, Qt::ControlModifier);
        QCOMPARE(editor_->text(), code);
        QTest::keyClick(editor_, Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(editor_->text(), "  // a();\n\n  //   é();\n");
    }

    void findWrapsAndReplaceAllEnds() {
        editor_->load("ü ab AB ab", 8);
        QTest::keyClick(editor_, Qt::Key_H, Qt::ControlModifier);
        type("ab\n");
        QCOMPARE(editor_->send(CodeEditor::SCI_GETSELECTIONSTART), 3);
        window_->findChildren<QLineEdit*>().back()->setFocus();
        type("abab\n");
        QCOMPARE(editor_->text(), "ü abab AB ab");
        window_->findChild<QPushButton*>("replace-all")->click();
        QCOMPARE(editor_->text(), "ü abababab abab abab");
        QTest::keyClick(window_->windowHandle(), Qt::Key_Escape);
        QVERIFY(editor_->hasFocus());
    }

    void theCaretStaysInSightWhenTheEditorShrinks() {
        window_->resize(400, 600);
        QTRY_VERIFY(editor_->send(CodeEditor::SCI_LINESONSCREEN) > 20);
        editor_->load(QString(16, '\n'));
        QTest::qWait(1);
        editor_->setCursorPosition(15, 0);
        QCOMPARE(editor_->firstVisibleLine(), 0);
        window_->resize(400, 150);
        QTRY_VERIFY(editor_->firstVisibleLine() > 0);
    }

    void bracketsMatch() {
        editor_->load("f(g(x), y)", 1);
        editor_->recolor();
        QTest::keyClick(editor_, Qt::Key_B, Qt::ControlModifier);
        QVERIFY(editor_->send(CodeEditor::SCI_GETCURRENTPOS) >= 9);
    }

    void aProblemWithoutAWidthIsStillUnderlined() {
        const auto underlined = [this](const Problem& problem) {
            editor_->underline({problem});
            const long start = editor_->send(CodeEditor::SCI_INDICATOREND, CodeEditor::ProblemLine, 0);
            const long end = editor_->send(CodeEditor::SCI_INDICATOREND, CodeEditor::ProblemLine, start);
            return editor_->text().toUtf8().sliced(start, end - start);
        };
        editor_->load("é\n  f()\n");
        QCOMPARE(underlined({2, {7, 7}}), ")");
        QCOMPARE(underlined({2}), "f()");
    }

    void aDiffMarksOnlyTheChangedTokens() {
        const Diff diff = diffOf("a;\nif (é < 18)\nb;", "a;\nif (é <= 18)\nnew;\nb;");
        const std::vector<DiffRow> expected{{DiffRow::Kind::Removed, 2, "if (é < 18)", {{6, 7}}},
                                            {DiffRow::Kind::Added, 2, "if (é <= 18)", {{6, 8}}},
                                            {DiffRow::Kind::Added, 3, "new;", {{0, 4}}}};
        QCOMPARE(diff.changesOnly(), expected);
    }
};

DUEL_TEST(EditorTest)

} // namespace duel::test

#include "editor_test.moc"
