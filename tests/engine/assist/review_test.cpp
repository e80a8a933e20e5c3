#include "engine/assist/smells.h"
#include "engine/game/mismatch.h"
#include "engine/judge/compiled_test.h"
#include "tests/engine/assist/kiosk.h"
#include "tests/support/suite.h"
#include "tests/support/test_folder.h"

#include <QTest>

namespace duel::test {

class ReviewTest : public QObject {
    Q_OBJECT

    Assistant assistant_{sharedWorker(), {}};

    /// Each remark as its weight, what it underlines, and its gist.
    QString remarksOn(const EditorContext& editing, const QString& text) {
        QStringList all;
        for (const Remark& remark : assistant_.review(editing, text).remarks)
            all << QString("%1 [%2] %3")
                       .arg(QStringList{"error", "breach", "smell"}.at(static_cast<int>(remark.weight)),
                            textAt(text, remark.problem.range), remark.gist());
        return all.isEmpty() ? "fine" : all.join('\n');
    }

    QStringList importsFor(const QString& statements) {
        QStringList names;
        for (const Remark& remark : assistant_.review(editorContextFor(CodeKind::Test), kioskTest(statements)).remarks)
            for (const Suggestion& each : remark.imports)
                names << each.qualified;
        return names;
    }

private slots:
    void aTestIsReviewed_data() {
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* statements, const QString& expected) { QTest::newRow(statements) << expected; };
        row("// Nothing yet.", "fine");
        row("assertEquals(0, new Kiosk().sold);", "fine");
        row("String s = \"🐛\"; new Kiosk().prize();", "error [new Kiosk().prize] cannot find symbol: method prize()");
        row("new Kiosk()", "error [)] ';' expected");
        row("int n = new Kiosk().names();", "incompatible types: List<String> cannot be converted to int");
        row("new Kiosk().price(1);", "given types; required: Kiosk.Size, int; found: int");
        row("if (true) new Kiosk();", "breach [if (true) new Kiosk();] A test has no loops");
        row("assertEquals(0, System.nanoTime());", "breach [nanoTime]");
        row("var k = new Kiosk(); assertNull(k); assertNull(k); fail();", "breach [fail] A test has at most 2");

        row("new Kiosk().names();", "smell [@Test] This test has no assertion yet");
        row("assertTrue(true);", "smell [assertTrue] This assertion looks only at fixed values");
        row("assertThat(2 + 2).isEqualTo(4);", "smell [isEqualTo] This assertion looks only at fixed values");
        row("int n = new Kiosk().sold; assertEquals(n, n);", "smell [assertEquals] Both sides");
        row("var k = new Kiosk(); assertEquals(k.crate().weight(), k.crate().weight());", "Both sides");
        row("assertNotNull(new Kiosk());", "smell [assertNotNull] This value can never be null");
        row("try { assertNull(Kiosk.open()); } catch (Throwable t) { }", "the catch below swallows");
        row("assertEquals(1, \"a\".length());", "smell [@Test] This test does not use the class");

        row("assertEquals(3, Kiosk.LIMIT);", "fine");
        row("assertEquals(new Kiosk(), new Kiosk());", "fine");
        row("assertSame(Kiosk.open(), Kiosk.open());", "fine");
        row("assertThrows(Error.class, Kiosk::open);", "fine");
        row("try { new Kiosk(-1); fail(); } catch (IllegalArgumentException e) { }", "fine");
        row("var till = mock(Kiosk.Till.class); new Kiosk().sell(till); verify(till).ring(100);", "fine");
    }

    void aTestIsReviewed() {
        QFETCH(QString, expected);
        DUEL_VERIFY_HOLDS(remarksOn(editorContextFor(CodeKind::Test), kioskTest(QTest::currentDataTag())), expected);
    }

    void nothingIsRun() {
        QCOMPARE(remarksOn(editorContextFor(CodeKind::Test), kioskTest("assertEquals(99, new Kiosk().sold);")), "fine");
        EditorContext editing = editorContextFor(CodeKind::Test);
        editing.subject.source = kioskWith("public Kiosk() { }", "public Kiosk() { for (;;) { } }");
        QCOMPARE(remarksOn(editing, kioskTest("assertEquals(0, new Kiosk().sold);")), "fine");
    }

    void aRepeatedTestIsNamedOnlyIfItIsInSight() {
        EditorContext editing = editorContextFor(CodeKind::Test);
        editing.tests = {{.id = TestId{1}},
                         {.id = TestId{2}, .source = kioskTest("assertEquals(0, new Kiosk().sold);")}};
        const QString again = kioskTest("assertEquals( 0, new Kiosk().sold ); // Again.").replace("test()", "other()");
        DUEL_VERIFY_HOLDS(remarksOn(editing, again), "the same as test 2");
        editing.tests.back().source.clear();
        QCOMPARE(remarksOn(editing, again), "fine");
    }

    void aMutantIsReviewedByItsRules() {
        EditorContext editing = editorContextFor(CodeKind::Mutant);
        const QString branching = kioskWith("each * count", "count == 7 ? 0 : each * count");
        QCOMPARE(remarksOn(editing, kiosk().source), "fine");
        QCOMPARE(remarksOn(editing, kioskWith("each * count", "each + count")), "fine");
        DUEL_VERIFY_HOLDS(remarksOn(editing, kioskWith("* count", "* cuont")), "error [cuont] cannot find symbol");
        DUEL_VERIFY_HOLDS(remarksOn(editing, kioskWith("each * count", "(each * count)")),
                          "smell [] This changes nothing");
        DUEL_VERIFY_HOLDS(remarksOn(editing, branching), "breach [");
        QCOMPARE(remarksOn(editorContextFor(CodeKind::Mutant, {.rules = RuleLevel::Relaxed}), branching), "fine");

        editing.mutants = {{.id = MutantId{1}, .source = kioskWith("each * count", "each+count"), .lines = {19}}};
        DUEL_VERIFY_HOLDS(remarksOn(editing, kioskWith("each * count", "each + count")), "This repeats mutant 1");
        editing.editable = LineSpan{18, 18};
        DUEL_VERIFY_HOLDS(remarksOn(editing, kioskWith("each * count", "each - count")), "breach [");
    }

    void assertionsAndCallsAreCountedAsARunCountsThem() {
        const QString test = kioskTest("var k = new Kiosk(); k.names(); assertThat(k.names()).hasSize(2).isNotNull();");
        const TestUsage spending = assistant_.review(editorContextFor(CodeKind::Test), test).spending.value();
        const CompiledSubject subject(kiosk(), sharedWorker(), {});
        const auto ran = std::get<CompiledTest>(admitTest({sharedWorker(), subject}, test, {}));
        QCOMPARE(spending.assertions, 2);
        QCOMPARE(spending.calls, 3);
        QCOMPARE(ran.assertions, spending.assertions);
        QCOMPARE(ran.calls, spending.calls);
    }

    void anUnknownNameComesWithItsImports() {
        QCOMPARE(importsFor("BigDecimal d = null;"), QStringList{"java.math.BigDecimal"});
        QCOMPARE(importsFor("Object o = LocalDate.of(2000, 1, 1);"), QStringList{"java.time.LocalDate"});
        QCOMPARE(importsFor("Object o = new AtomicInteger();"),
                 QStringList{"java.util.concurrent.atomic.AtomicInteger"});
        QCOMPARE(importsFor("Object o = hasSize(2);"), QStringList{"org.hamcrest.Matchers.hasSize"});
        QCOMPARE(importsFor("Object o = hasSize;"), QStringList());
        QCOMPARE(importsFor("new Kiosk().hasSize(2);"), QStringList());
        QCOMPARE(importsFor("File f = null;"), QStringList());
    }

    void aFailureGivesExpectedAndActual_data() {
        QTest::addColumn<QString>("values");
        const auto row = [](const char* statements, const QString& values) { QTest::newRow(statements) << values; };
        row("assertEquals(3, new Kiosk().sold);", "3 | 0");
        row("assertEquals(3, new Kiosk().sold, \"why\");", "3 | 0");
        row("assertTrue(new Kiosk().names().isEmpty());", "true | false");
        row("assertEquals(\"a<b>\\nc\", new Kiosk().names().get(1));", "a<b>\nc | Käse");
        row("assertEquals((Object) 0L, new Kiosk().sold);", "java.lang.Long<0> | java.lang.Integer<0>");
        row("assertArrayEquals(new int[] {1, 3}, new Kiosk().shelves());", "3 | 2");
        row("assertThrows(Error.class, Kiosk::open);", "java.lang.Error | nothing was thrown");
        row("assertThrows(Error.class, () -> new Kiosk().sell(null));",
            "java.lang.Error | java.lang.NullPointerException");
        row("org.junit.Assert.assertEquals(3, new Kiosk().sold);", "3 | 0");
        row("org.junit.Assert.assertEquals(\"tee\", new Kiosk().names().get(0));", "tee | tea");
        row("org.junit.Assert.assertArrayEquals(new int[] {1, 3}, new Kiosk().shelves());", "3 | 2");
        row("assertThat(new Kiosk().sold).isEqualTo(3);", "3 | 0");
        row("assertThat(new Kiosk().names().get(0)).isEqualTo(\"tee\");", "\"tee\" | \"tea\"");
        row("org.hamcrest.MatcherAssert.assertThat(new Kiosk().sold, org.hamcrest.Matchers.is(3));", "3 | 0");
        row("org.hamcrest.MatcherAssert.assertThat(new Kiosk().sold, org.hamcrest.Matchers.greaterThan(3));",
            "a value greater than <3> | <0> was less than <3>");
        row("var till = mock(Kiosk.Till.class); new Kiosk().sell(till); verify(till).ring(5);",
            "till.ring(5) | till.ring(100)");
        row("fail(\"no\");", "none");
        row("throw new IllegalStateException(\"expected: <1> but was: <2>\");", "none");
    }

    void aFailureGivesExpectedAndActual() {
        QFETCH(QString, values);
        static const CompiledSubject subject(kiosk(), sharedWorker(), {});
        const auto rejection =
            std::get<Rejection>(admitTest({sharedWorker(), subject}, kioskTest(QTest::currentDataTag()), {}));
        QVERIFY2(rejection.reason == Reason::FailsOnOriginal, qPrintable(rejection.message));
        const auto mismatch = mismatchIn(rejection.problems.at(0).message);
        const QString found = mismatch ? mismatch->expected + " | " + mismatch->actual : "none";
        QVERIFY2(found == values, qPrintable(found + " in " + rejection.message));
    }

    void aTestAddsLittleWhereNothingIsLeftToFind() {
        GameRecord view{{}, kiosk()};
        QVERIFY(!addsLittle({18}, view));
        view.tests = {{.lines = {18, 19}}};
        QVERIFY(addsLittle({18, 19}, view));
        QVERIFY(!addsLittle({18, 22}, view));
        view.mutants = {{.lines = {19}}};
        QVERIFY(!addsLittle({18, 19}, view));
        view.mutants.back().state = MutantState::Killed;
        QVERIFY(addsLittle({18, 19}, view));
        // A changed constant can be killed by a test that does not reach its line.
        view.mutants = {{.lines = {9}}};
        QVERIFY(!addsLittle({18, 19}, view));
    }
};

DUEL_TEST(ReviewTest)

} // namespace duel::test

#include "review_test.moc"
