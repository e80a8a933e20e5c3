#include "engine/game/wording.h"
#include "engine/grading/suite/suite.h"
#include "engine/judge/passing_tests.h"
#include "engine/referee/referee.h"
#include "tests/support/census.h"
#include "tests/support/playground.h"
#include "tests/support/suite.h"
#include "tests/support/test_folder.h"

#include <QTest>

namespace duel::test {

/// What a test may do with today's libraries, and that the prover assumes no less.
class LibrariesTest : public QObject {
    Q_OBJECT

    static constexpr auto shop = R"(import java.util.*;
        public class Shop {
            interface Bank { boolean pay(int cents); }
            record Item(int cents) { int one() { return 1; } }
            static final class Till { private int open = 1; final int two() { return 2; } int state() { return open > 0 ? 1 : 0; } }
            enum Size { S; int three() { return 3; } }
            private static class Secret { int four() { return 4; } }
            static class Clerk { private Bank bank; }
            private final Bank bank;
            private int stock = 5;
            Shop(Bank bank) { this.bank = bank; }
            boolean buy(Item item) { return bank.pay(item.cents() + 0); }
            boolean inStock() { return stock > 0; }
            static int one(Item item) { return item.one(); }
            static int two(Till till) { return till.two(); }
            static Object secret() { return new Secret(); }
            private static int[] sizes() { return new int[] {1}; }
        })";

    static QString extended(const QString& members, const QString& statements) {
        return "import org.mockito.*; " +
               replaced(
                   testWith(statements, members), "class MyTest",
                   "@org.junit.jupiter.api.extension.ExtendWith(org.mockito.junit.jupiter.MockitoExtension.class) class MyTest");
    }

private slots:
    void aTestInTodaysStyleKills_data() {
        QTest::addColumn<QString>("test");
        const auto body = [](const char* name, const QString& statements) {
            QTest::newRow(name) << testWith(statements);
        };
        const QString paid = "new Shop(bank).buy(new Shop.Item(7)); verify(bank).pay(7);";
        const QString truth = "com.google.common.truth.Truth.assertThat";
        body("mock()", "Shop.Bank bank = mock();" + paid);
        body("a mocked record", "Shop.Item item = mock(); when(item.cents()).thenReturn(3); Shop.Bank bank = mock();"
                                "new Shop(bank).buy(item); verify(bank).pay(3);");
        body("deep stubs",
             "Shop.Item item = mock(RETURNS_DEEP_STUBS); when(item.cents()).thenReturn(7); Shop.Bank bank = mock();"
             "new Shop(bank).buy(item); verify(bank).pay(7);");
        body("the line separator", "System.getProperty(\"line.separator\"); Shop.Bank bank = mock();" + paid);
        body("verifyNoInteractions", "Shop.Bank bank = mock(), other = mock(); verifyNoInteractions(other);" + paid);
        body(
            "a spy on a list",
            "List<Integer> all = spy(new ArrayList<>()); new Shop(all::add).buy(new Shop.Item(7)); assertEquals(List.of(7), all);");
        body(
            "BDD and a captor",
            "Shop.Bank bank = mock(); org.mockito.ArgumentCaptor<Integer> cents = org.mockito.ArgumentCaptor.forClass(int.class);"
            "new Shop(bank).buy(new Shop.Item(7)); org.mockito.BDDMockito.then(bank).should().pay(cents.capture());"
            "assertThat(cents.getValue()).isEqualTo(7);");
        body("assertThatNoException", "org.assertj.core.api.Assertions.assertThatNoException().isThrownBy(() -> "
                                      "new Shop(cents -> 1 / (cents - 8) > 0).buy(new Shop.Item(7)));");
        body("soft assertions", "org.assertj.core.api.SoftAssertions.assertSoftly(soft -> "
                                "soft.assertThat(new Shop(cents -> cents == 7).buy(new Shop.Item(7))).isTrue());");
        body("Truth", truth + "(new Shop(cents -> cents == 7).buy(new Shop.Item(7))).isTrue();" + truth +
                          "(List.of(1, 2)).containsExactly(1, 2).inOrder();");
        QTest::newRow("openMocks") << testWith("org.mockito.MockitoAnnotations.openMocks(this);" + paid,
                                               "@org.mockito.Mock Shop.Bank bank;");
        QTest::newRow("the extension, and injection through a constructor")
            << extended("@Mock private Shop.Bank bank; @InjectMocks private Shop shop;",
                        "when(bank.pay(7)).thenReturn(true); assertTrue(shop.buy(new Shop.Item(7)));");
    }

    void aTestInTodaysStyleKills() {
        QFETCH(QString, test);
        Playground game(shop);
        accepted(game.attack("+ 0", "+ 1"));
        QCOMPARE(killedBy(accepted(submit(game.match(), {MoveKind::Defend, test}))).size(), 1);
    }

    void noLibraryKeepsTheClassesOfARun_data() { aTestInTodaysStyleKills_data(); }
    void noLibraryKeepsTheClassesOfARun() {
        constexpr int runs = 20;
        QFETCH(QString, test);
        const CompiledSubject subject({.source = shop}, sharedWorker(), {});
        const TestClass code = admitGivenTest({sharedWorker(), subject}, test)->code;
        const auto classesAfterRuns = [&] {
            for (int run = 0; run < runs; ++run)
                runTest(sharedWorker(), subject.program(), code, Budget::onClass(), {});
            return censusOf(sharedWorker()).classes;
        };
        const int before = classesAfterRuns();
        const int growth = classesAfterRuns() - before;
        QVERIFY2(growth < 2 * runs, qPrintable(QString::number(growth)));
    }

    void whatTheProverRulesOutIsRefused_data() {
        QTest::addColumn<QString>("test");
        QTest::addColumn<QString>("message");
        const auto body = [](const char* statements, const QString& message) {
            QTest::newRow(statements) << testWith(statements) << message;
        };
        const QString unlisted = "a part of a library that the rules do not list";
        body("new org.objenesis.ObjenesisStd().newInstance(Shop.class);", "reflection");
        body("new net.bytebuddy.ByteBuddy();", "reflection");
        body("com.google.common.base.Throwables.getStackTraceAsString(new Error());", unlisted);
        body("new org.objectweb.asm.ClassWriter(0);", unlisted);
        body("mockingDetails(mock(Shop.Bank.class));", unlisted);
        body("mock(Shop.Bank.class, withSettings().mockMaker(\"mock-maker-inline\"));", unlisted);
        body("mock(Shop.Bank.class, call -> ((org.mockito.invocation.Invocation) call).getSequenceNumber());",
             unlisted);
        body("mockStatic(Math.class);", "mocks of static methods");
        body("mockConstruction(ArrayList.class);", "mocks of static methods");
        body("Shop shop = mock();", "may not override, mock or spy");
        body("mock(Shop.Size.class);", "may not mock an enum");
        body("mock(Shop.secret().getClass());", "may not mock an enum");
        body("mock(Scanner.class);", "final class of the JDK (Scanner)");
        body("mock(StringBuilder.class);", "final class of the JDK");
        body(
            "com.google.common.truth.Truth.assertThat(1).isEqualTo(1); com.google.common.truth.Truth.assertThat(1.0).isWithin(1).of(1);"
            "com.google.common.truth.Truth.assertThat(List.of()).containsExactly();",
            "this one has 3");
        QTest::newRow("injection into a private field")
            << extended("@Mock Shop.Bank bank; @InjectMocks Shop.Clerk clerk;", "")
            << "reach what is private (Shop.Clerk.bank)";
    }

    void whatTheProverRulesOutIsRefused() {
        QFETCH(QString, test);
        QFETCH(QString, message);
        const QString answer = summary(submit(Playground(shop).match(), {MoveKind::Defend, test}));
        QVERIFY2(answer.startsWith("rule") && answer.contains(message), qPrintable(answer));
    }

    void whatTheRulesAllowIsNotProvedImpossible_data() {
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        QTest::addColumn<QString>("test");
        QTest::newRow("a mocked record") << "item.one()"
                                         << "item.one() * 0 + 1"
                                         << "assertEquals(0, Shop.one(mock()));";
        QTest::newRow("a mocked final method") << "till.two()"
                                               << "till.two() * 0 + 2"
                                               << "assertEquals(0, Shop.two(mock()));";
        QTest::newRow("real code on a mock, whose constructor never ran")
            << "open > 0"
            << "open >= 0"
            << "Shop.Till till = mock(); when(till.state()).thenCallRealMethod(); assertEquals(0, till.state());";
    }

    void whatTheRulesAllowIsNotProvedImpossible() {
        QFETCH(QString, from);
        QFETCH(QString, to);
        QFETCH(QString, test);
        Playground game(shop);
        accepted(game.attack(from, to));
        QCOMPARE(killedBy(accepted(game.defend(test))).size(), 1);
        const CompiledSubject subject({.source = shop}, sharedWorker(), {});
        Prover prover = proverFor(subject);
        QVERIFY(!proveEquivalent({sharedWorker(), subject}, game.mutated(from, to), prover).holds);
        QVERIFY(proveEquivalent({sharedWorker(), subject}, game.mutated("stock > 0", "stock >= 0"), prover).holds);
    }

    void aFileMayNotHaveJUnitCallAPrivateMethod() {
        const CompiledSubject subject({.source = shop}, sharedWorker(), {});
        const QString file = testWith(
            "",
            "@org.junit.jupiter.params.ParameterizedTest @org.junit.jupiter.params.provider.MethodSource(\"Shop#sizes\") "
            "void size(int n) { }");
        const Suite suite = admitSuite({sharedWorker(), subject}, {{"T.java", file}});
        QCOMPARE(suite.leftOut.size(), 1U);
        QCOMPARE(suite.leftOut[0].name, "size");
        DUEL_VERIFY_HOLDS(suite.leftOut[0].reason, "reach what is private (Shop.sizes)");
        QCOMPARE(suite.classes.at(0).tests, 1);
    }

    void aStubThatOnlyADroppedMethodUsedCostsNoOtherMethod() {
        const CompiledSubject subject({.source = shop}, sharedWorker(), {});
        const auto admitted = admitSuite(
            {sharedWorker(), subject},
            {{"T.java",
              "import org.junit.*; @org.junit.runner.RunWith(org.mockito.junit.MockitoJUnitRunner.class) public class T { "
              "@org.mockito.Mock Shop.Bank bank; @Before public void up() { org.mockito.Mockito.when(bank.pay(1)).thenReturn(true); }"
              "@Test public void wrong() { Assert.assertFalse(bank.pay(1)); } @Test public void right() { } }"}});
        QCOMPARE(admitted.classes.at(0).tests, 1);
    }

    void aStoredTestThatNoLongerCompilesKeepsItsPoints() {
        Playground game(shop);
        accepted(game.attack("+ 0", "+ 1"));
        const GameId id = game.match().id();
        const Request old{
            MoveKind::Defend, testWith("verifyZeroInteractions(mock(Shop.Bank.class));"), {}, {}, PlayerId{2}};
        const Findings kill{{}, {{MutantId{1}, TestId{1}, Outcome::Failed, true}}};
        QVERIFY(game.store().append(id, 1, game.store().load(id).game.moveFor(old, kill, {})));

        Match match(id, game.store(), sharedWorker());
        match.prepare();
        accepted(submit(match, {MoveKind::Attack, game.mutated("+ 0", "+ 2")}));
        accepted(submit(match, {MoveKind::Attack, game.mutated("+ 0", "+ 3")}));
        DUEL_VERIFY_HOLDS(describeMove(match.state(), 2), "Test 1 does not compile with today's test libraries");
        QVERIFY(!describeMove(match.state(), 3).contains("Test 1"));
        QCOMPARE(match.state().test(TestId{1}).kills.size(), 1);
        QCOMPARE(match.state().score, (Score{3, 2}));
    }
};

DUEL_TEST(LibrariesTest)

} // namespace duel::test

#include "libraries_test.moc"
