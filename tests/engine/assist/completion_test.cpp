#include "tests/engine/assist/kiosk.h"
#include "tests/support/suite.h"

#include <QTest>

namespace duel::test {

class CompletionTest : public QObject {
    Q_OBJECT

    Assistant assistant_{sharedWorker(), {}};

    Suggestions listAt(const EditorContext& editing, const Typed& typed) {
        const WordSite site = wordSiteAt(typed.text, typed.caret).value();
        return matching(assistant_.suggest(editing, typed.text, site),
                        textAt(typed.text, {site.word.start, typed.caret}));
    }

    QStringList rowsAt(const EditorContext& editing, const QString& marked) {
        QStringList rows;
        for (const Suggestion& each : listAt(editing, Typed(marked)))
            rows << (each.name + each.parameters + ' ' + each.detail).trimmed();
        return rows;
    }

    bool offers(const EditorContext& editing, const QString& marked, const QString& name) {
        return std::ranges::count(listAt(editing, Typed(marked)), name, &Suggestion::name) > 0;
    }

    QString afterAccepting(const EditorContext& editing, const QString& marked) {
        const Typed typed(marked);
        const WordSite site = wordSiteAt(typed.text, typed.caret).value();
        return typed.after(accepting(editing, typed.text, site, listAt(editing, typed).at(0)));
    }

    std::vector<JavaName> overloadsIn(const QString& statements) {
        const Typed typed(kioskTest(statements));
        return assistant_.overloads(editorContextFor(CodeKind::Test), typed.text,
                                    callSiteAt(typed.text, typed.caret).value());
    }

    /// The source's index, and the rest of the line from the declared name on.
    QString declarationIn(const EditorContext& editing, const QString& marked) {
        const Typed typed(marked);
        const auto place =
            assistant_.declaration(editing, typed.text, wordSiteAt(typed.text, typed.caret).value().word);
        if (!place)
            return "none";
        const QString source = editing.sourcesWith(typed.text).at(place->source);
        return QString::number(place->source) + ' ' + source.mid(place->name.start).section('\n', 0, 0);
    }

private slots:
    void theLikeliestComesFirst_data() {
        QTest::addColumn<QString>("marked");
        QTest::addColumn<QString>("first");
        QTest::addColumn<bool>("isTest");
        const auto test = [](const char* statements, const QString& first) {
            QTest::newRow(statements) << kioskTest(statements) << first << true;
        };
        const QString price = "price(Kiosk.Size size, int count) int";
        test("new Kiosk().§", "crate() Crate");
        test("var k = new Kiosk(); k.pr§", price);
        test("var k = new Kiosk(); assertEquals(5, k.pr§", price);
        test("var k = new Kiosk(); assertEquals(5, k.pr§);\nint later = ;", price);
        test("var k = new Kiosk(); assertThrows(Error.class, () -> k.pr§);", price);
        test("var k = new Kiosk(); assertThrows(Error.class, () -> { k.pr§ });", price);
        test("var k = new Kiosk(); assertThrows(Error.class, k::na§);", "names() List<String>");
        test("String s = \"🐛é\"; /* ( */ new Kiosk().pr§", price);
        test("undefined(); new Kiosk().pr§", price);
        test("int half = 1\nnew Kiosk().pr§", price);
        test("new Kiosk().names().get(0).isBl§", "isBlank() boolean");
        test("new Kiosk().names().forEach(name -> name.isBl§", "isBlank() boolean");
        test("new Kiosk().shelves().le§", "length int");
        test("new Kiosk().crate().§", "weight() int");
        test("Kiosk.op§", "open() Kiosk");
        test("Kiosk.Size.S§", "SMALL Kiosk.Size");
        test("assertThrows(IllegalStateException.cl§", "class");
        test("Kiosk kiosk = null; k§", "kiosk Kiosk");
        test("int größe = 1; assertEquals(1, grö§", "größe int");
        test("Kiosk k = new §", "Kiosk");
        test("Ki§", "Kiosk");
        test("List<String> names = new Arr§", "ArrayList java.util");
        test("assertThat(new Kiosk().names()).con§", "containsExactly(String... values) ListAssert<String>");
        test("ass§", "assertEquals(Object expected, Object actual) void");
        test("aTr§", "assertTrue(boolean condition) void");
        test("assertThat(\"a\").startsW§", "startsWith(CharSequence prefix) AbstractStringAssert");
        test("BigDec§", "BigDecimal java.math");
        test("java.util.Opt§", "Optional");
        const auto mutant = [](const char* from, const char* to, const QString& first) {
            QTest::newRow(to) << kioskWith(from, to) << first << false;
        };
        mutant("each * count", "each * co§", "count int");
        mutant("each * count", "ea§ * count", "each int");
        mutant("each * count", "each * sec§", "secret int");
        mutant("each * count", "each * this.sec§", "secret int");
        mutant("Size.SMALL ?", "Size.L§ ?", "LARGE Kiosk.Size");
        mutant("LIMIT = 3", "LIMIT = Integer.MAX§", "MAX_VALUE int");
        mutant("return each", "switch (size) { case §\n} return each", "LARGE Kiosk.Size");
        mutant("return each", "if (count > 0 && na§) return each", "names() List<String>");
        mutant("import java.util.List;", "import java.util.List;\nimport java.math.BigD§", "BigDecimal");
    }

    void theLikeliestComesFirst() {
        QFETCH(QString, marked);
        QFETCH(QString, first);
        QFETCH(bool, isTest);
        QCOMPARE(rowsAt(editorContextFor(isTest ? CodeKind::Test : CodeKind::Mutant), marked).value(0), first);
    }

    void whatWouldNotCompileIsLeftOut() {
        const EditorContext editing = editorContextFor(CodeKind::Test);
        QVERIFY(offers(editing, kioskTest("new Kiosk().§"), "sold"));
        QVERIFY(!offers(editing, kioskTest("new Kiosk().§"), "secret"));
        QVERIFY(!offers(editing, kioskTest("new Kiosk().§"), "restock"));
        QVERIFY(!offers(editing, kioskTest("Kiosk.§"), "price"));
        QVERIFY(!offers(editing, kioskTest("{ int gone = 1; } go§"), "gone"));
        QVERIFY(!offers(editing, kioskTest("la§\nint later = 1;"), "later"));
        QVERIFY(!offers(editorContextFor(CodeKind::Mutant), kioskWith("return new Kiosk();", "return sec§"), "secret"));
        QVERIFY(!offers(editorContextFor(CodeKind::Mutant), kioskWith("return each", "ass§"), "assertEquals"));
        QCOMPARE(rowsAt(editing, kioskTest("nothing.§")), QStringList());
    }

    void whatTheRulesForbidIsLeftOut() {
        const Options plain{.testLimits = {.libraries = {}}};
        const EditorContext ruled = editorContextFor(CodeKind::Test, plain);
        const EditorContext unruled{CodeKind::Test, kiosk()};
        for (const auto& [statements, name] : {std::pair{"whi§", "while"},
                                               {"moc§", "mock"},
                                               {"assertTh§", "assertThat"},
                                               {"Rand§", "Random"},
                                               {"Math.ra§", "random"},
                                               {"System.ex§", "exit"}}) {
            QVERIFY2(offers(unruled, kioskTest(statements, plain), name), name);
            QVERIFY2(!offers(ruled, kioskTest(statements, plain), name), name);
        }
        QVERIFY(offers(ruled, kioskTest("System.arr§", plain), "arraycopy"));
    }

    void acceptingWritesBracketsAndImports() {
        const EditorContext editing = editorContextFor(CodeKind::Test);
        QCOMPARE(afterAccepting(editing, kioskTest("new Kiosk().pr§")), kioskTest("new Kiosk().price(§)"));
        QCOMPARE(afterAccepting(editing, kioskTest("new Kiosk().na§")), kioskTest("new Kiosk().names()§"));
        QCOMPARE(afterAccepting(editing, kioskTest("new Kiosk().pr§(1);")), kioskTest("new Kiosk().price§(1);"));
        QCOMPARE(afterAccepting(editing, kioskTest("new ArrayL§")), kioskTest("new ArrayList<>(§)"));
        QCOMPARE(
            afterAccepting(editing, kioskTest("BigDec§")),
            replaced(kioskTest("BigDecimal§"), "import java.util", "import java.math.BigDecimal;\nimport java.util"));
        QCOMPARE(afterAccepting(editing, "import static org.junit.Assert.assertNu§\nclass T { }"),
                 "import static org.junit.Assert.assertNull§\nclass T { }");
    }

    void aTestInJUnit4GetsItsOwnAssertions() {
        const QString test =
            "package org.fair;\n%1import org.junit.Test;\npublic class T { @Test public void t() { %2 } }";
        QCOMPARE(afterAccepting(editorContextFor(CodeKind::Test), test.arg("", "assertEq§")),
                 test.arg("import static org.junit.Assert.assertEquals;\n", "assertEquals(§)"));
    }

    void aMutantThatMayNotImportGetsTheWholeName() {
        const QString marked = kioskWith("List.of(", "Collectio§");
        QCOMPARE(afterAccepting(editorContextFor(CodeKind::Mutant), marked),
                 kioskWith("List.of(", "java.util.Collection§"));
        QVERIFY(afterAccepting(editorContextFor(CodeKind::Mutant, {.rules = RuleLevel::Relaxed}), marked)
                    .contains("import java.util.Collection;\nimport java.util.List;"));
    }

    void callTipsFitTheArgumentsSoFar() {
        const JavaName price = overloadsIn("assertEquals(1, new Kiosk().price(Kiosk.Size.SMALL, §").at(0);
        QCOMPARE(price.parameters().join(", "), "Kiosk.Size size, int count");
        QVERIFY(price.comment.contains("The price in"));
        QCOMPARE(overloadsIn("assertEquals(5, §").at(0).parameters().join(", "), "int expected, int actual");
        QCOMPARE(overloadsIn("assertEquals(0.5, 0.5, §);").at(0).parameters().back(), "double delta");
        QCOMPARE(overloadsIn("new Kiosk().names().add(§").at(0).parameterTypes, QStringList{"java.lang.String"});
        QCOMPARE(overloadsIn("new Kiosk(§)").size(), 2U);
        QVERIFY(overloadsIn("new Kiosk().restock(§)").empty());
        QVERIFY(overloadsIn("unknown(§)").empty());
    }

    void declarationsAreFoundInTheTextTheClassAndItsHelpers() {
        const EditorContext editing = editorContextFor(CodeKind::Test);
        QCOMPARE(declarationIn(editing, kioskTest("new Kiosk().pri§ce(null, 1);")), "1 price(Size size, int count) {");
        QCOMPARE(declarationIn(editing, kioskTest("new Ki§osk(4);")), "1 Kiosk(int stock) { secret = stock; }");
        QCOMPARE(declarationIn(editing, kioskTest("new Kiosk().crate().§weight();")), "2 weight() { return 7; } }");
        QCOMPARE(declarationIn(editing, kioskTest("int n = 1;\nassertEquals(1, §n);")), "0 n = 1;");
        QCOMPARE(declarationIn(editing, kioskTest("\"a\".len§gth();")), "none");
        QCOMPARE(declarationIn(editorContextFor(CodeKind::Mutant), kioskWith("* count", "* §sold")), "0 sold;");
    }

    void noHalfTypedTextCostsTheWarmJvm() {
        const QString whole = kioskTest("var k = new Kiosk(3); int[] a = {1, k.sold}; "
                                        "assertThrows(Error.class, () -> k.sell(c -> { fail(\"x\" + c); }));");
        sharedWorker().start();
        const qint64 jvm = sharedWorker().processId();
        for (int caret = 0; caret <= whole.size(); caret += 7) {
            const QString text = whole.first(caret);
            if (const auto site = wordSiteAt(text, caret))
                assistant_.suggest(editorContextFor(CodeKind::Test), text, *site);
            if (const auto site = callSiteAt(text, caret))
                assistant_.overloads(editorContextFor(CodeKind::Test), text, *site);
            assistant_.review(editorContextFor(CodeKind::Test), text);
            QVERIFY2(sharedWorker().processId() == jvm, qPrintable(text));
        }
    }
};

DUEL_TEST(CompletionTest)

} // namespace duel::test

#include "completion_test.moc"
